import type { Context } from '../context.js';
import { SessionError } from '../error.js';
import { closeRun } from '../history/catch-up.js';
import { eventEntry, noteEvents } from '../history/events.js';
import { loadRecord, patchRecord, type SessionRecord } from '../records/session.js';
import { listSessions } from '../status/list.js';
import { observeKnownSession } from '../status/observe.js';
import type { Observation } from '../transports/transport.js';
import type { Started } from '../types.js';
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
      relaunch(context, record, (seen) => seen.state === 'lost'),
    );
    yield await attempt.then(
      (started) => ({ name, started }),
      (error: Error) => ({ name, error }),
    );
  }
}

/** Starts a session again with its conversation, if `isDue` still holds once it is locked. A failure leaves the old agent, and is noted. */
export async function relaunch(
  context: Context,
  record: SessionRecord,
  isDue: (seen: Observation) => boolean,
  fields: Pick<SessionRecord, 'conversation' | 'crashes'> = {},
): Promise<Started> {
  const { name } = record;
  let prepared: Preparation | undefined;
  try {
    const wanted = isDue(await observeKnownSession(context, name))
      ? await withPort(context, record)
      : undefined;
    const ready = wanted && (await prepareLaunch(context, wanted));
    prepared =
      ready &&
      (await context.withSessionLock(name, async () => {
        const seen = await observeKnownSession(context, name);
        // It was removed and made anew meanwhile, and what was prepared is another session's.
        if (seen.record.createdAt !== record.createdAt)
          throw new SessionError(
            'NO_SUCH_SESSION',
            `${name} was removed while it was being started`,
            'Try again.',
          );
        if (!isDue(seen)) return undefined;
        await closeRun(context, seen);
        await context.transportOf(seen.record).end(seen);
        const isFresh = 'conversation' in fields;
        await launch(
          context,
          {
            ...seen.record,
            env: { ...wanted.env, ...seen.record.env },
            crashes: undefined,
            ...(isFresh && { ignoresConversationArgs: true }),
            ...fields,
          },
          ready,
        );
        const how = isFresh ? ', in a new conversation' : '';
        noteEvents(context, record, [eventEntry(name, 'restarted', `${name} was started again${how}`)]);
        return ready;
      }));
  } catch (error) {
    const { code = 'FAILED', message, hint } = error as Error & { code?: string; hint?: string };
    if (!context.options.signal?.aborted)
      await loadRecord(context, name)
        .then(
          async (now) =>
            now.createdAt === record.createdAt &&
            patchRecord(context, now, { problem: { code, message, hint } }),
        )
        .catch(() => {});
    throw error;
  }
  return reportStart(context, name, prepared);
}
