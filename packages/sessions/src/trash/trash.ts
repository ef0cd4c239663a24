import type { Context } from '../context.js';
import type { Recovered, TrashEntry } from '../types.js';
import { listEntries, withWorktree } from './entries.js';
import { purgeEntry } from './purge.js';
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
    list: async () => Promise.all((await listEntries(context)).map(withWorktree)),
    restore: (nameOrId) => recover(context, nameOrId),
    async empty(ids) {
      const failures: unknown[] = [];
      // One that cannot be deleted must not keep the others' room.
      for (const entry of await listEntries(context))
        if (ids?.includes(entry.id) ?? true)
          await purgeEntry(context, entry).catch((error: unknown) => failures.push(error));
      if (failures.length > 0) throw failures[0];
    },
  };
}
