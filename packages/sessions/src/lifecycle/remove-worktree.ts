import * as worktrees from '@slipway/managed-worktrees';
import type { Context, Removed, TrashEntry } from '@slipway/session-core';
import { findRecord, listNames, type SessionRecord } from '@slipway/session-store';
import { worktreeHomeOf } from './worktree.js';

interface Options {
  readonly force: boolean;
  readonly entry: TrashEntry;
  /** Called once nothing is left that could refuse the removal, whether or not there is a worktree. */
  endAgent(): Promise<void>;
}

/** Moves the session's worktree to its entry in the trash. With `force`, one that may not be moved stays, with a warning. */
export async function trashWorktree(
  context: Context,
  record: SessionRecord,
  { force, entry, endAgent }: Options,
): Promise<Pick<Removed, 'kept' | 'warnings'>> {
  const users = [];
  for (const name of record.worktree ? await listNames(context) : []) {
    const other = name === record.name ? undefined : await findRecord(context, name).catch(() => undefined);
    if (other) users.push({ label: `the session ${name}`, cwd: other.cwd });
  }
  return worktrees.trashWorktree(worktreeHomeOf(context), record, {
    force,
    entry,
    users,
    beforeMove: endAgent,
  });
}
