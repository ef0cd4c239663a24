import { SlipwayError, type Advice } from '@slipway/errors';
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

/** With the first two codes, removing it would take work away. Nothing was changed. */
export class WorktreeError extends SlipwayError<
  'UNCOMMITTED_WORK' | 'UNMERGED_WORK' | 'WORKTREE_IN_USE' | 'MOVE_FAILED' | 'INVALID_INPUT'
> {
  override readonly name = 'WorktreeError';
  /** All the reasons of a refused removal. */
  readonly stakes?: readonly Stake[];

  constructor(code: WorktreeError['code'], message: string, advice: Advice, stakes?: readonly Stake[]) {
    super(code, message, advice);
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
