import { advise } from '@slipway/errors';
import { eventEntry } from '@slipway/history';
import { closeRun, noteEvents, observeKnownSession, type Context } from '@slipway/session-core';
import {
  isWriteFailure,
  loadRecord,
  patchRecord,
  recordFileOf,
  releaseReserve,
  SessionError,
} from '@slipway/session-store';
import { overwriteInPlace } from '@slipway/store';

export async function stop(context: Context, name: string): Promise<void> {
  await loadRecord(context, name);
  await context
    .withSessionLock(name, () => stopWhileLocked(context, name))
    .catch((error: unknown) => {
      if (!isWriteFailure(error)) throw error;
      return stopWithoutRoom(context, name);
    });
}

export async function stopWhileLocked(context: Context, name: string): Promise<void> {
  const observation = await observeKnownSession(context, name);
  await closeRun(context, observation);
  try {
    // First, so that nothing takes the exit for a crash.
    await patchRecord(context, observation.record, {
      desired: 'stopped',
      ...(observation.record.desired === 'stopped' && { stoppedAgainAt: Date.now() }),
    });
  } catch (error) {
    if (!isWriteFailure(error)) throw error;
    return stopWithoutRoom(context, name);
  }
  await context.transportOf(observation.record).end(observation);
  // A stopped session's pane is of no account, so a full disk may leave it in the record.
  await patchRecord(context, observation.record, { pane: undefined }).catch((error: unknown) => {
    if (!isWriteFailure(error)) throw error;
  });
  if (observation.state !== 'stopped')
    await noteEvents(context, observation.record, [eventEntry(name, 'stopped', `${name} was stopped`)]);
}

// A start that held the lock before the disk filled may still replace the record and the agent.
const MOST_ROUNDS = 3;

/** For a disk on which no lock can be taken and no file replaced. The agent is ended whatever becomes of the record. */
export async function stopWithoutRoom(context: Context, name: string): Promise<void> {
  // The two words have the same length, so this needs no room.
  const markStopped = (): Promise<boolean> =>
    overwriteInPlace(recordFileOf(context, name), '\n    "desired": "running"', '\n    "desired": "stopped"');

  let failure: unknown = new Error('it was started again meanwhile');
  let wasRunning = false;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    wasRunning = (await markStopped().catch(() => true)) || wasRunning;
    const observation = await observeKnownSession(context, name);
    await context.transportOf(observation.record).end(observation);

    const { record, state } = await observeKnownSession(context, name);
    if (state === 'stopped') {
      if (wasRunning) await noteEvents(context, record, [eventEntry(name, 'stopped', `${name} was stopped`)]);
      return;
    }
    // A file system that copies on write needs room even to overwrite.
    await releaseReserve(context);
    await patchRecord(context, record, { desired: 'stopped' }).catch((error: unknown) => (failure = error));
  }
  throw new SessionError(
    'DISK_FULL',
    `The agent of ${name} was ended, but the stop could not be written down: ${(failure as Error).message}`,
    advise`Make room, and use ${{ action: 'stop-session', session: name }} again. Until then a restore may start it.`,
  );
}
