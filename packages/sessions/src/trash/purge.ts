import { purgeWorktree } from '@slipway/workspace';
import type { Context } from '../context.js';
import { localGitAccess } from '../lifecycle/worktree.js';
import type { TrashEntry } from '../types.js';
import { listEntries, withWorktree } from './entries.js';

/** Deletes it for good, with its refs. It takes no lock, so that it frees a full disk. */
export async function purgeEntry(context: Context, entry: TrashEntry): Promise<void> {
  const { worktree } = await withWorktree(entry);
  await purgeWorktree(
    entry.folder,
    worktree ? await localGitAccess(context, worktree.repository) : { env: {} },
  );
}

/** What cannot be deleted is tried again next time. */
export async function purgeExpired(context: Context): Promise<void> {
  for (const entry of await listEntries(context))
    if (Date.parse(entry.expiresAt) < Date.now()) await purgeEntry(context, entry).catch(() => {});
}
