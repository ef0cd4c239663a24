// Each removal has a folder in the home's `trash`, whose name says what was removed and when.
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { readSetAside } from '@slipway/workspace';
import type { Context } from '../context.js';
import type { TrashEntry } from '../types.js';

const KEPT_MS = 30 * 86_400_000;
const ID = /^(.+)-(\d{13})$/;

export function nameEntry({ home }: Context, name: string, at: number = Date.now()): TrashEntry {
  const id = `${name}-${at}`;
  return {
    id,
    name,
    folder: join(home.root, 'trash', id),
    removedAt: new Date(at).toISOString(),
    expiresAt: new Date(at + KEPT_MS).toISOString(),
  };
}

/** The oldest first, without their worktrees. */
export async function listEntries(context: Context): Promise<TrashEntry[]> {
  const ids = await readdir(join(context.home.root, 'trash')).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT' && error.code !== 'ENOTDIR') throw error;
    return [];
  });
  return ids
    .flatMap((id) => {
      const [, name, at] = ID.exec(id) ?? [];
      return name ? [nameEntry(context, name, Number(at))] : [];
    })
    .sort((a, b) => a.removedAt.localeCompare(b.removedAt));
}

export async function withWorktree(entry: TrashEntry): Promise<TrashEntry> {
  return { ...entry, worktree: await readSetAside(entry.folder).catch(() => undefined) };
}
