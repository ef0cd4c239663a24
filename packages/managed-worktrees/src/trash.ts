// Each removal has a folder in the home's `trash`, whose name says what was removed and when.
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { purgeWorktree, readSetAside, type SetAsideWorktree } from '@slipway/workspace';
import { localGitAccess, type WorktreeHome } from './home.js';

/** One removal. Its folder may hold the caller's own files too, which are deleted with it. */
export interface TrashEntry {
  readonly id: string;
  readonly name: string;
  readonly folder: string;
  /** ISO times. */
  readonly removedAt: string;
  readonly expiresAt: string;
  readonly worktree?: SetAsideWorktree;
}

const KEPT_MS = 30 * 86_400_000;
const ID = /^(.+)-(\d{13})$/;

export function nameEntry(
  home: Pick<WorktreeHome, 'root'>,
  name: string,
  at: number = Date.now(),
): TrashEntry {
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
export async function listEntries(home: Pick<WorktreeHome, 'root'>): Promise<TrashEntry[]> {
  const ids = await readdir(join(home.root, 'trash')).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT' && error.code !== 'ENOTDIR') throw error;
    return [];
  });
  return ids
    .flatMap((id) => {
      const [, name, at] = ID.exec(id) ?? [];
      return name ? [nameEntry(home, name, Number(at))] : [];
    })
    .sort((a, b) => a.removedAt.localeCompare(b.removedAt));
}

export async function withWorktree(entry: TrashEntry): Promise<TrashEntry> {
  return { ...entry, worktree: await readSetAside(entry.folder).catch(() => undefined) };
}

/** Deletes for good the entries with these ids, or all. It takes no lock, so that it frees a full disk. */
export async function emptyTrash(home: WorktreeHome, ids?: readonly string[]): Promise<void> {
  const failures: unknown[] = [];
  // One that cannot be deleted must not keep the others' room.
  for (const entry of await listEntries(home))
    if (ids?.includes(entry.id) ?? true)
      await purgeEntry(home, entry).catch((error: unknown) => failures.push(error));
  if (failures.length > 0) throw failures[0];
}

/** What cannot be deleted is tried again next time. */
export async function purgeExpired(home: WorktreeHome, now: number = Date.now()): Promise<void> {
  for (const entry of await listEntries(home))
    if (Date.parse(entry.expiresAt) < now) await purgeEntry(home, entry).catch(() => {});
}

/** With its refs. */
async function purgeEntry(home: WorktreeHome, entry: TrashEntry): Promise<void> {
  const { worktree } = await withWorktree(entry);
  await purgeWorktree(entry.folder, worktree ? await localGitAccess(home, worktree.repository) : { env: {} });
}
