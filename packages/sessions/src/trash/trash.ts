import { emptyTrash, listEntries, withWorktree } from '@slipway/managed-worktrees';
import type { Context, Recovered, TrashEntry } from '@slipway/session-core';
import { worktreeHomeOf } from '../lifecycle/worktree.js';
import { recover } from './recover.js';

export interface Trash {
  /** The oldest first. */
  list(): Promise<TrashEntry[]>;
  /** Undoes a removal: the one with this id, or the latest of this name. The session comes back stopped. */
  restore(nameOrId: string): Promise<Recovered>;
  /** Deletes for good the entries with these ids, or all. It works on a full disk. */
  empty(ids?: readonly string[]): Promise<void>;
}

export function openTrash(context: Context): Trash {
  return {
    list: async () => Promise.all((await listEntries(context.home)).map(withWorktree)),
    restore: (nameOrId) => recover(context, nameOrId),
    empty: (ids) => emptyTrash(worktreeHomeOf(context), ids),
  };
}
