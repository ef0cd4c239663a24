import { existsSync } from 'node:fs';
import { rm, rmdir } from 'node:fs/promises';
import { join } from 'node:path';
import { adviceOf, advise } from '@slipway/errors';
import { eventEntry } from '@slipway/history';
import { nameEntry, withWorktree } from '@slipway/managed-worktrees';
import {
  closeRun,
  dropQueued,
  noteEvents,
  observeSession,
  removeFingerprints,
  removeLaunchDigest,
  type Context,
  type Removed,
} from '@slipway/session-core';
import {
  changeQueue,
  diskFull,
  findFullDisk,
  forgetSessionFiles,
  isDamage,
  listNames,
  loadRecord,
  patchRecord,
  queueFileOf,
  readQueue,
  recordFileOf,
  releaseReserve,
  saveLinks,
  saveRecord,
  saveSessionFiles,
  SessionError,
  setQueueAside,
  setRecordAside,
  type SessionRecord,
} from '@slipway/session-store';
import { describeUnrecorded, listRunning } from '../status/unrecorded.js';
import { cutLinks } from './links.js';
import { trashWorktree } from './remove-worktree.js';
import { stopWhileLocked, stopWithoutRoom } from './stop.js';

/** Moves a session to the trash. A failure changes nothing, except that on a full disk `force` ends the agent in any case. */
export async function remove(
  context: Context,
  name: string,
  { force = false }: { readonly force?: boolean } = {},
): Promise<Removed> {
  const record = await findRemovable(context, name, force);
  const { repository, path } = record?.worktree ?? {};
  const places = [context.home.state, context.home.root, repository, path].filter(
    (place) => place !== undefined,
  );
  try {
    return await removeUnderLock(context, name, force);
  } catch (error) {
    const disk = findFullDisk(error, places);
    if (disk === undefined) throw error;
    // A running agent would take the room that the reserve gives.
    if (!force && (await loadRecord(context, name)).desired !== 'stopped')
      throw diskFull(
        disk,
        `${name} is as it was`,
        advise`Use ${{ action: 'stop-session', session: name }}, which needs no room, and try again.`,
      );
  }

  await (record ? stopWithoutRoom(context, name) : endUnrecorded(context, name));
  await releaseReserve(context);
  return removeUnderLock(context, name, force).catch((error: unknown) => {
    const disk = findFullDisk(error, places);
    if (disk === undefined) throw error;
    const hint = advise`Make some room, and try again. ${{ action: 'run-doctor', checks: ['disk', 'trash'] }} shows what Slipway holds.`;
    throw diskFull(disk, `The agent of ${name} has been ended, but nothing is removed`, hint);
  });
}

/** The lock is held from the stop until the record is gone, so that no restart comes in between. */
function removeUnderLock(context: Context, name: string, force: boolean): Promise<Removed> {
  return context.withSessionLock(name, async () => {
    const record = await findRemovable(context, name, force);
    return record ? removeRecorded(context, record, force) : removeUnrecorded(context, name);
  });
}

/** Nothing, if `force` allows the removal of a damaged record or of an agent that has none. */
async function findRemovable(
  context: Context,
  name: string,
  force: boolean,
): Promise<SessionRecord | undefined> {
  try {
    return await loadRecord(context, name);
  } catch (error) {
    if (force && isDamage(error)) return undefined;
    const pid =
      error instanceof SessionError && error.code === 'NO_SUCH_SESSION'
        ? (await listRunning(context)).get(name)
        : undefined;
    if (pid === undefined) throw error;
    if (force) return undefined;
    const problem = describeUnrecorded(name, pid);
    throw new SessionError('NO_SUCH_SESSION', problem.message, adviceOf(problem));
  }
}

async function removeRecorded(context: Context, record: SessionRecord, force: boolean): Promise<Removed> {
  const { name } = record;
  await readQueue(context, name).catch((error: unknown) => {
    if (!force || !isDamage(error)) throw error;
  });

  const entry = nameEntry(context.home, name);
  const setAside: string[] = [];
  let hasStopped = false;
  async function endAgent(): Promise<void> {
    // Once before the stop, to know that the record can be changed and the trash can take it.
    await patchRecord(context, record, {});
    await saveSessionFiles(context, entry);
    await stopWhileLocked(context, name);
    hasStopped = record.desired === 'running';
    const damaged = await setQueueAside(context, name);
    if (damaged) setAside.push(damaged);
    await saveSessionFiles(context, entry);
  }
  const { kept, warnings } = await trashWorktree(context, record, { force, entry, endAgent }).catch(
    async (error: unknown) => {
      await forgetSessionFiles(entry);
      await rmdir(entry.folder).catch(() => {});
      // All was tried before the stop, so this takes a change in between, such as a disk that has filled.
      if (hasStopped && error instanceof Error)
        error.message += `. ${name} has been stopped, and nothing is removed`;
      throw error;
    },
  );

  // All of it is in the trash now, so the rest goes on whether or not there is room to write.
  const links = await cutLinks(context, name);
  await saveLinks(entry, links).catch(() => {});
  const dropped = await dropQueued(context, record, 'the session was removed').catch(() => []);
  await observeSession(context, name).then(
    (observation) => closeRun(context, observation),
    () => {},
  );
  await context
    .transportOf(record)
    .discard?.(record)
    .catch(() => {});
  // The record first, so that no look at the session writes its queue again.
  await saveRecord(context, name, null).catch(() => rm(recordFileOf(context, name), { force: true }));
  await changeQueue(context, name, () => null).catch(() => rm(queueFileOf(context, name), { force: true }));
  await noteEvents(context, record, [eventEntry(name, 'removed', `${name} was removed`)]);
  context.history.prune(await listNames(context));
  await Promise.allSettled([removeFingerprints(context, name), removeLaunchDigest(context, name)]);
  const trash = await withWorktree(entry);
  return { dropped, kept, ...links, setAside, trash, warnings: [...warnings, ...links.warnings] };
}

async function endUnrecorded(context: Context, name: string): Promise<void> {
  for (const transport of Object.values(context.transports)) await transport.endUnrecorded?.(name);
}

/** Without a record nothing is known of its work, so nothing is deleted. */
async function removeUnrecorded(context: Context, name: string): Promise<Removed> {
  await endUnrecorded(context, name);
  const { warnings, ...links } = await cutLinks(context, name);
  const setAside = [
    await setQueueAside(context, name, { evenIfSound: true }),
    await setRecordAside(context, name),
  ];
  await Promise.allSettled([removeFingerprints(context, name), removeLaunchDigest(context, name)]);

  const worktree = join(context.home.root, 'worktrees', name);
  if (existsSync(worktree))
    warnings.push({
      code: 'WORKTREE_KEPT',
      message: `${worktree} is kept`,
      hint: 'Remove it with `git worktree remove` once its work is merged.',
    });
  return {
    dropped: [],
    kept: [],
    ...links,
    setAside: setAside.filter((path) => path !== undefined),
    warnings,
  };
}
