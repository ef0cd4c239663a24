import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { toProblem } from '@slipway/errors';
import type { Warning } from '@slipway/launch';
import { listEntries } from '@slipway/managed-worktrees';
import { listWaiting } from '@slipway/prompt-queue';
import type { Context, Recovered, TrashEntry } from '@slipway/session-core';
import {
  bringSessionFilesBack,
  changeQueue,
  findRecord,
  holdsSession,
  listNames,
  loadRecord,
  patchRecord,
  readCreationTime,
  readLinks,
  SessionError,
  setQueueAside,
} from '@slipway/session-store';
import { withLock } from '@slipway/store';
import { readSetAside, recoverWorktree } from '@slipway/workspace';
import { mendLinks } from '../lifecycle/links.js';
import { localGitAccess } from '../lifecycle/worktree.js';

/** Undoes a removal. The session comes back stopped. */
export async function recover(context: Context, nameOrId: string): Promise<Recovered> {
  const { id, name } = await findEntry(context, nameOrId);
  // The lock of a start, which would take the same name.
  return withLock(
    join(context.home.run, `start-${name}`),
    () => context.withSessionLock(name, async () => recoverEntry(context, await findEntry(context, id))),
    { signal: context.options.signal },
  );
}

/** A name means its latest session, before the worktree of any start that has failed since. */
async function findEntry(context: Context, nameOrId: string): Promise<TrashEntry> {
  const entries = await listEntries(context.home);
  const named = entries.filter(({ name }) => name === nameOrId);
  const entry = entries.find(({ id }) => id === nameOrId) ?? named.findLast(holdsSession) ?? named.at(-1);
  if (entry) return { ...entry, worktree: await readSetAside(entry.folder) };
  throw new SessionError(
    'NO_SUCH_SESSION',
    `The trash has nothing called ${nameOrId}`,
    entries.length > 0 ? `It has ${entries.map(({ id }) => id).join(', ')}.` : 'It is empty.',
  );
}

async function recoverEntry(context: Context, entry: TrashEntry): Promise<Recovered> {
  const { id, name, folder, worktree } = entry;
  const hasSession = holdsSession(entry);
  const existing = await findRecord(context, name);
  // A removal that was killed has left the very session, and only its worktree is missing.
  if (hasSession && existing && existing.createdAt !== (await readCreationTime(entry)))
    throw new SessionError(
      'SESSION_EXISTS',
      `There is another session called ${name}`,
      `Remove that one first, which can be undone too. Then restore ${id}.`,
    );
  const recovered =
    worktree && (await recoverWorktree(folder, await localGitAccess(context, worktree.repository)));

  const warnings: Warning[] = [];
  if (recovered?.detachedAt)
    warnings.push({
      code: 'HEAD_DETACHED',
      message: `${recovered.path} is on no branch, since its own has changed or been checked out elsewhere`,
      hint: 'Its files and commits are as they were. `git switch -c NAME` gives it a new branch.',
    });
  const warn = (error: unknown): undefined =>
    void warnings.push({ ...toProblem(error), code: 'NOT_ALL_RECOVERED' });
  let queued = 0;
  if (hasSession && !existing) {
    await setQueueAside(context, name, { evenIfSound: true });
    await bringSessionFilesBack(context, entry);
    await giveUpTakenPort(context, name).catch(warn);
    queued = (await renewQueue(context, name).catch(warn)) ?? 0;
  }
  const links = await readLinks(entry)
    .then((cut) => cut && mendLinks(context, name, cut))
    .catch(warn);
  await rm(folder, { recursive: true, force: true });
  return {
    name,
    hasSession,
    worktree: worktree?.path,
    queued,
    resumedSchedules: [],
    linkedChannels: [],
    ...links,
    warnings,
  };
}

/** Its next start then finds a free one. */
async function giveUpTakenPort(context: Context, name: string): Promise<void> {
  const record = await loadRecord(context, name);
  const { SLIPWAY_PORT: port, ...env } = record.env;
  for (const other of await listNames(context)) {
    const { SLIPWAY_PORT } = (await findRecord(context, other).catch(() => undefined))?.env ?? {};
    if (other !== name && port !== undefined && SLIPWAY_PORT === port)
      await patchRecord(context, record, { env });
  }
}

/** Under new ids, since the removal has told their senders and the history that the old ones failed. */
async function renewQueue(context: Context, name: string): Promise<number> {
  let queued = 0;
  await changeQueue(context, name, (state) => {
    queued = listWaiting(state).length;
    const prompts = state.prompts.map((prompt) =>
      prompt.phase === 'queued' ? { ...prompt, id: `${prompt.id}-again` } : prompt,
    );
    return queued > 0 ? { ...state, prompts } : undefined;
  });
  return queued;
}
