import { isDeepStrictEqual } from 'node:util';
import { toProblem } from '@slipway/errors';
import { eventEntry } from '@slipway/history';
import type { Resolver } from '@slipway/launch';
import { closeRun, noteEvents, observeKnownSession, type Context, type Started } from '@slipway/session-core';
import {
  launchChoicesOf,
  loadRecord,
  patchRecord,
  SessionError,
  type SessionRecord,
} from '@slipway/session-store';
import type { Observation } from '@slipway/transports';
import { listSessions } from '../status/list.js';
import { launch, prepareLaunch, reportStart, type Preparation } from './launch.js';
import { withPort } from './ports.js';

export async function restore(context: Context, name: string): Promise<Started> {
  return relaunch(
    context,
    await loadRecord(context, name),
    ({ state }) => state === 'lost' || state === 'exited',
  );
}

/** One after another. A session whose state is unknown is an error, and is left alone. */
export async function* restoreAll(
  context: Context,
): AsyncGenerator<{ name: string } & ({ started: Started } | { error: Error })> {
  for (const { name, state, problem } of await listSessions(context, { useCache: true, stateOnly: true })) {
    if ((state !== 'lost' && state !== 'unknown') || problem?.code === 'NO_RECORD') continue;
    context.options.signal?.throwIfAborted();
    const attempt = loadRecord(context, name).then((record) =>
      relaunch(context, record, (observation) => observation.state === 'lost'),
    );
    yield await attempt.then(
      (started) => ({ name, started }),
      (error: Error) => ({ name, error }),
    );
  }
}

interface RelaunchOptions {
  readonly resolver?: Resolver;
  /** For the history, in place of the usual words. `false` for none. */
  readonly note?: string | false;
  /** Its caller reports a failure and tries again, so that is not noted as the session's problem. */
  readonly isOwnRemedy?: boolean;
  /** Once the old agent has ended: the conversation that the new one is to resume. */
  readonly carry?: (prepared: Preparation) => Promise<SessionRecord['conversation']>;
}

/**
 * Starts a session again with its conversation, if `isDue` still holds once it is locked. `record` is what the caller
 * saw when it decided that, so a later stop wins. A failure leaves the old agent, and is noted.
 */
export async function relaunch(
  context: Context,
  record: SessionRecord,
  isDue: (observation: Observation) => boolean,
  fields: Partial<SessionRecord> = {},
  { resolver, note, isOwnRemedy, carry }: RelaunchOptions = {},
): Promise<Started> {
  const { name } = record;
  let prepared: Preparation | undefined;
  try {
    const first = await observeKnownSession(context, name);
    refuseIfStopped(record, first.record);
    const wanted = isDue(first) ? await withPort(context, first.record) : undefined;
    const ready = wanted && (await prepareLaunch(context, { ...wanted, ...fields }, resolver));
    prepared =
      ready &&
      (await context.withSessionLock(name, async () => {
        const observation = await observeKnownSession(context, name);
        // It was removed and made anew meanwhile, and what was prepared is another session's.
        if (observation.record.createdAt !== record.createdAt)
          throw new SessionError(
            'NO_SUCH_SESSION',
            `${name} was removed while it was being started`,
            'Try again.',
          );
        refuseIfStopped(record, observation.record);
        // What was prepared is for the agent that ran then.
        if (!isDue(observation) || observation.record.agent !== wanted.agent) return undefined;
        const hasNewChoices = !isDeepStrictEqual(
          launchChoicesOf(first.record),
          launchChoicesOf(observation.record),
        );
        await closeRun(context, observation);
        await context.transportOf(observation.record).end(observation);
        const isFresh = 'conversation' in fields;
        await launch(
          context,
          {
            ...observation.record,
            env: { ...wanted.env, ...observation.record.env },
            crashes: undefined,
            ...(isFresh && { ignoresConversationArgs: true }),
            ...fields,
            ...(carry && { conversation: await carry(ready) }),
          },
          ready,
        );
        // They were changed while this start was being prepared, so it has the old ones.
        if (hasNewChoices) {
          const run = await loadRecord(context, name);
          await patchRecord(context, run, {
            launchedWith: { run: run.startedAt, ...launchChoicesOf(wanted) },
            reloadAt: observation.record.reloadAt,
          });
        }
        const message = note ?? `${name} was started again${isFresh ? ', in a new conversation' : ''}`;
        if (message) await noteEvents(context, record, [eventEntry(name, 'restarted', message)]);
        return ready;
      }));
  } catch (error) {
    if (!context.options.signal?.aborted && !isOwnRemedy)
      await loadRecord(context, name)
        .then(
          async (now) =>
            now.createdAt === record.createdAt &&
            !wasStopped(record, now) &&
            patchRecord(context, now, { problem: toProblem(error, 'FAILED') }),
        )
        .catch(() => {});
    throw error;
  }
  return reportStart(context, name, prepared);
}

function wasStopped(before: SessionRecord, now: SessionRecord): boolean {
  const isSameStop =
    before.desired === 'stopped' &&
    before.startedAt === now.startedAt &&
    before.stoppedAgainAt === now.stoppedAgainAt;
  return now.desired === 'stopped' && !isSameStop;
}

function refuseIfStopped(before: SessionRecord, now: SessionRecord): void {
  if (wasStopped(before, now))
    throw new SessionError('NOT_RUNNING', `${now.name} was stopped meanwhile, and stays so`, {
      action: 'restart-session',
      session: now.name,
    });
}
