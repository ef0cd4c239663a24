// The record of a worktree that was set aside. It is written before anything moves.
import { renameSync } from 'node:fs';
import { chmod, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { readRecord, updateRecord, type RecordFormat } from '@slipway/store';
import * as z from 'zod/mini';
import { WorktreeError, type Worktree } from './worktree.js';

export interface Move {
  readonly from: string;
  readonly to: string;
}

export interface SetAsideWorktree extends Worktree {
  /** Where its files are. Absent if its folder had been deleted. */
  readonly files?: string;
  /** The folder in the repository that holds git's folders for it, with its index and submodules. */
  readonly gitFolder: string;
  /** The prefix of the refs that hold its commits. `<refs>/branch` is its branch, if that was deleted. */
  readonly refs: string;
}

export interface Manifest extends SetAsideWorktree {
  /** Git's administrative folders, the worktree's own first. */
  readonly admins: readonly Move[];
  /** The commit that was checked out. */
  readonly head?: string;
  /** What `git branch -D` takes with it. */
  readonly branchConfig: readonly (readonly [string, string])[];
  readonly branchLog?: string;
}

export const PARKED_GIT_FILE = '.git.set-aside';

const text = z.string();
const FORMAT: RecordFormat<Manifest> = {
  version: 1,
  schema: z.object({
    repository: text,
    path: text,
    branch: text,
    files: z.optional(text),
    gitFolder: text,
    refs: text.check(z.startsWith('refs/slipway/trash/')),
    admins: z.array(z.object({ from: text, to: text })),
    branchConfig: z.array(z.tuple([text, text])),
    head: z.optional(text),
    branchLog: z.optional(text),
  }),
};

export const manifestFileOf = (folder: string): string => join(folder, 'worktree.json');

export function readManifest(folder: string): Promise<Manifest | undefined> {
  return readRecord(manifestFileOf(folder), FORMAT);
}

export async function writeManifest(folder: string, manifest: Manifest): Promise<void> {
  await updateRecord(manifestFileOf(folder), FORMAT, () => manifest);
}

/** The worktree that `removeWorktree` has set aside in this folder, if any. */
export async function readSetAside(folder: string): Promise<SetAsideWorktree | undefined> {
  const manifest = await readManifest(folder);
  if (!manifest) return undefined;
  const { repository, path, branch, files, gitFolder, refs } = manifest;
  return { repository, path, branch, files, gitFolder, refs };
}

/** All or none. It gives the function that takes them back. */
export function moveAll(moves: readonly Move[]): () => void {
  const done: Move[] = [];
  const undo = (): void => done.forEach(({ from, to }) => renameSync(to, from));
  for (const move of moves) {
    try {
      renameSync(move.from, move.to);
    } catch (error) {
      undo();
      const message = `Cannot move ${move.from}: ${(error as Error).message}`;
      throw new WorktreeError('MOVE_FAILED', message, "Check the folder's permissions, and try again.");
    }
    done.unshift(move);
  }
  return undo;
}

/** Also through read-only folders, such as Go's module cache has. */
export async function deleteTree(path: string): Promise<void> {
  const remove = (): Promise<void> => rm(path, { recursive: true, force: true });
  await remove().catch(() => makeWritable(path).then(remove));
}

async function makeWritable(folder: string): Promise<void> {
  await chmod(folder, 0o700);
  for (const entry of await readdir(folder, { withFileTypes: true }))
    if (entry.isDirectory()) await makeWritable(join(folder, entry.name));
}
