import type { Warning } from '@slipway/launch';
import { findRecord, listNames, type SessionRecord } from '@slipway/session-store';
import { Survey, type SurveyOptions } from '@slipway/transports';
import pMap from 'p-map';
import type { Context } from '../context.js';
import { observeRecord } from '../records/observe.js';
import type { SessionStatus } from '../types.js';
import { describeFailure, describeSession } from './describe.js';
import { describeUnrecorded, findUnrecorded } from './unrecorded.js';

// Enough to fill one call that captures many screens, and few enough for a low limit of open files.
const AT_ONCE = { concurrency: 100 };

/** Every session, by name. Whatever is wrong with one hides no other. */
export async function listSessions(context: Context, options: SurveyOptions): Promise<SessionStatus[]> {
  const broken =
    (name: string) =>
    (error: unknown): SessionStatus => {
      context.options.signal?.throwIfAborted();
      return describeUnknown(name, describeFailure(error));
    };
  const names = await listNames(context);
  const records = await pMap(names, (name) => findRecord(context, name).catch(broken(name)), AT_ONCE);

  const survey = new Survey({ ...options, isOfAll: true, beganAt: context.now() });
  const describe = async (record: SessionRecord): Promise<SessionStatus> =>
    describeSession(context, await observeRecord(context, record, survey), survey);
  const statuses = await pMap(
    records.filter((record) => record !== undefined),
    (record) => ('desired' in record ? describe(record).catch(broken(record.name)) : record),
    AT_ONCE,
  );
  const unrecorded = [...(await findUnrecorded(context, survey, names))];
  return [
    ...statuses,
    ...unrecorded.map(([name, pid]) => ({ ...describeUnknown(name, describeUnrecorded(name, pid)), pid })),
  ];
}

function describeUnknown(name: string, problem: Warning): SessionStatus {
  const never = new Date(0).toISOString();
  return {
    name,
    agent: '',
    transport: 'terminal',
    state: 'unknown',
    turn: 'unknown',
    cwd: '',
    createdAt: never,
    startedAt: never,
    queued: 0,
    problem,
  };
}
