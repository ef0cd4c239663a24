import { existsSync, mkdirSync, realpathSync, rmSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { readRecord, updateRecord } from '@slipway/store';
import { createWorktree, locateCheckout, removeWorktree } from '@slipway/workspace';
import * as z from 'zod/mini';
import type { ManagedWorktree, Warning, WorktreeHome } from './home.js';
import { nameEntry } from './trash.js';

type Placed = ManagedWorktree & { readonly cwd: string };

export interface NewWorktree {
  /** The name of its folder. */
  readonly name: string;
  /** What `findCheckout` gives. */
  readonly checkout: string;
  /** A folder of the checkout. The result's `cwd` is the same folder of the worktree. Default: its top. */
  readonly cwd?: string;
  /** The main checkout, if `checkout` is itself a worktree, which may be removed before this one. */
  readonly repository?: string;
  /** Where a new branch begins. Default: HEAD. */
  readonly base?: string;
  /** New or existing. Default: a new `slipway/<name>`. */
  readonly branch?: string;
  /** If it throws, or this process is killed meanwhile, the worktree goes to the trash. */
  readonly setUp?: (placed: Placed) => Promise<void>;
}

const text = z.string();
const UNFINISHED = {
  version: 2,
  schema: z.object({
    worktree: z.optional(z.object({ repository: text, path: text, branch: text })),
    keepsBranch: z.optional(z.boolean()),
  }),
};

/** The top of the checkout that holds a folder, or the folder itself if it is a bare repository. */
export function findCheckout(folder: string): string | undefined {
  const real = realpathSync(folder);
  const isBare = ['HEAD', 'objects', 'refs'].every((entry) => existsSync(join(real, entry)));
  return isBare ? real : locateCheckout(real)?.root;
}

/** Makes a worktree and sets it up. A failure leaves nothing in its place. */
export async function createNamedWorktree(
  home: WorktreeHome,
  wanted: NewWorktree,
): Promise<{ placed: Placed; warnings: readonly Warning[] }> {
  const {
    name,
    checkout,
    cwd = checkout,
    repository = checkout,
    base,
    branch = `slipway/${name}`,
    setUp,
  } = wanted;
  // It stands for as long as a worktree is being set up, so that the next call can undo one whose maker was killed.
  const unfinished = join(home.state ?? home.root, 'unfinished', `${name}.json`);
  await discardWorktree(home, (await readRecord(unfinished, UNFINISHED).catch(() => undefined)) ?? {});
  const inside = relative(checkout, realpathSync(cwd));
  const {
    path,
    isReused,
    warnings = [],
  } = await createWorktree(
    {
      repository: checkout,
      path: join(home.root, 'worktrees', name),
      branch,
      base,
      reuseBranch: wanted.branch !== undefined,
    },
    (await home.gitAccess?.(checkout)) ?? { env: home.env, signal: home.signal },
  );
  const made = { worktree: { repository, path, branch }, keepsBranch: isReused };
  const placed = { ...made, copiedFrom: checkout, cwd: join(path, inside) };
  try {
    // The folder may hold only ignored files, or be missing from that branch.
    mkdirSync(placed.cwd, { recursive: true });
    if (setUp) {
      await updateRecord(unfinished, UNFINISHED, () => made);
      await setUp(placed);
    }
    return { placed, warnings };
  } catch (error) {
    await discardWorktree(home, made);
    throw error;
  } finally {
    rmSync(unfinished, { force: true });
  }
}

/** For one in which no agent has worked. Its setup may have, or its user since a start was killed, so it goes to the trash too. */
export async function discardWorktree(
  home: WorktreeHome,
  { worktree, keepsBranch }: ManagedWorktree,
): Promise<void> {
  if (!worktree) return;
  const setAside = { folder: nameEntry(home, basename(worktree.path)).folder };
  const discard = (): Promise<void> =>
    removeWorktree({ ...worktree, force: true, keepBranch: keepsBranch, setAside }, { env: home.env });
  await discard()
    .catch(async (error: unknown) => {
      // The setup may have failed because it filled the disk.
      if (await home.makeRoom?.(error, worktree.repository)) await discard();
    })
    .catch(() => {});
}
