import type { Warning } from '@slipway/launch';
import type { QueueState } from '@slipway/prompt-queue';
import { observeRecord, type Context, type SessionStatus } from '@slipway/session-core';
import { findRecord, listNames, readActiveQueue, type SessionRecord } from '@slipway/session-store';
import { Survey, type SurveyOptions } from '@slipway/transports';
import pMap from 'p-map';
import { describeFailure, describeSession } from './describe.js';
import { areAllPanes, describeUnrecorded, findUnrecorded } from './unrecorded.js';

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

  const at = Date.now();
  const survey = new Survey({ ...options, isOfAll: true, needsPane: false, beganAt: context.now() });
  const describe = (record: SessionRecord): Promise<SessionStatus> =>
    survey.useCache && survey.stateOnly
      ? describeUnlessAtRest(context, record, survey, at)
      : describeNow(context, record, survey);
  const statuses = await pMap(
    records.filter((record) => record !== undefined),
    (record) => ('desired' in record ? describe(record).catch(broken(record.name)) : record),
    AT_ONCE,
  );
  const pids = statuses.flatMap(({ pid }) => pid ?? []);
  const unrecorded = areAllPanes(pids) ? [] : [...(await findUnrecorded(context, survey, names))];
  return [
    ...statuses,
    ...unrecorded.map(([name, pid]) => ({ ...describeUnknown(name, describeUnrecorded(name, pid)), pid })),
  ];
}

async function describeNow(context: Context, record: SessionRecord, survey: Survey): Promise<SessionStatus> {
  return describeSession(context, await observeRecord(context, record, survey), survey);
}

// A record and a queue stay the same objects for as long as their files do.
const atRest = new WeakMap<SessionRecord, { status: SessionStatus; queue: QueueState; at: number }>();
// For what draws nothing, such as a folder that is deleted.
const REST_TRUSTED_MS = 60_000;

/** An idle agent that has drawn nothing is as it was, which spares a poll most of its work. `at` is from before the survey. */
async function describeUnlessAtRest(
  context: Context,
  record: SessionRecord,
  survey: Survey,
  at: number,
): Promise<SessionStatus> {
  const known = atRest.get(record);
  const queue = await readActiveQueue(context, record.name).catch(() => undefined);
  const isSame = known && known.queue === queue && Math.abs(at - known.at) < REST_TRUSTED_MS;
  if (isSame && (await context.transportOf(record).isQuietSince?.(record, known.at, survey)))
    return known.status;
  const status = await describeNow(context, record, survey);
  const isAtRest = queue?.prompts.length === 0 && status.turn === 'idle' && !status.held && !status.problem;
  if (isAtRest) atRest.set(record, { status, queue, at });
  else atRest.delete(record);
  return status;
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
