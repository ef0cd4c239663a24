import { openGit, type GitAccess } from '../access.js';
import type { RunGit } from '../comparison.js';

export interface Worktree {
  /** Any folder of the repository, outside the worktree. */
  readonly repository: string;
  readonly path: string;
  readonly branch: string;
}

/** One reason not to remove a worktree. */
export interface Stake {
  /** The last four keep it in its place even with `force`. More may be added. */
  readonly kind: 'changes' | 'commits' | 'operation' | 'submodule' | 'locked' | 'moved' | 'used' | 'foreign';
  readonly message: string;
  /** Every file or commit that it is about. */
  readonly items: readonly string[];
}

export class WorktreeError extends Error {
  override readonly name = 'WorktreeError';
  /** With the first two, removing it would take work away. Nothing was changed. */
  readonly code: 'UNCOMMITTED_WORK' | 'UNMERGED_WORK' | 'WORKTREE_IN_USE' | 'MOVE_FAILED' | 'INVALID_INPUT';
  readonly hint: string;
  /** All the reasons of a refused removal. */
  readonly stakes?: readonly Stake[];

  constructor(code: WorktreeError['code'], message: string, hint: string, stakes?: readonly Stake[]) {
    super(message);
    this.code = code;
    this.hint = hint;
    this.stakes = stakes;
  }
}

// A checkout may fetch large files.
const TIMEOUT_MS = 600_000;

export type GitIn = (cwd: string, variables?: Readonly<Record<string, string>>) => RunGit;

/** Gives a function that runs git in a folder of the repository or its worktrees. */
export async function connect(repository: string, access: GitAccess): Promise<GitIn> {
  const git = openGit(access);
  const { env } = await git.layerFor(repository);
  return (cwd, variables) =>
    (...args) =>
      git.runner.run(args, { cwd, env: { ...env, ...variables }, signal: git.signal, timeoutMs: TIMEOUT_MS });
}

export const splitLines = (output = ''): string[] => output.split('\n').filter(Boolean);
