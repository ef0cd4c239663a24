import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { SlipwayError } from '@slipway/errors';
import type { GitAccess } from '../access.js';
import type { RunGit } from '../comparison.js';
import { checkOutWithKeys, findGitCryptKeys, runCheckoutHook } from './git-crypt.js';
import { copyIncluded } from './ignored-files.js';
import { locateWorktree } from './locate.js';
import { removeWorktree, type Removal } from './remove.js';
import { connect, WorktreeError, type GitIn, type Worktree } from './worktree.js';

export interface NewWorktree extends Worktree {
  /** Where a new branch begins. Default: HEAD. */
  readonly base?: string;
  /** Take a branch of that name if there is one, here or on one remote. */
  readonly reuseBranch?: boolean;
}

export interface CreatedWorktree extends Worktree {
  /** The branch was there before. */
  readonly isReused?: boolean;
  /** What keeps it from being ready for work. */
  readonly warnings?: readonly { readonly code: string; readonly message: string; readonly hint?: string }[];
}

type Warnings = NonNullable<CreatedWorktree['warnings']>;

/**
 * Adds a worktree, with its submodules and the ignored files that `.worktreeinclude` names. A folder that exists is
 * refused, and so is a branch, unless `reuseBranch`. A failure leaves nothing.
 * @throws {GitError | WorktreeError}
 */
export async function createWorktree(wanted: NewWorktree, access: GitAccess): Promise<CreatedWorktree> {
  const worktree = {
    repository: resolve(wanted.repository),
    path: resolve(wanted.path),
    branch: wanted.branch,
  };
  const { repository, path, branch } = worktree;
  const gitIn = await connect(repository, access);
  const git = gitIn(repository);
  const existed = existsSync(join(path, '.git'));
  // Git's folder for a worktree that was moved or deleted may hold the only trace of its work.
  const wasListed = (await locateWorktree(git, path)).admin !== undefined;
  // Apart from the checkout, so that a failure there can take the branch back.
  const isReused = await findOrMakeBranch(git, wanted);
  try {
    const hookWarnings = await checkOut(gitIn, worktree, existed);
    const warnings = [
      ...hookWarnings,
      ...(await checkOutSubmodules(gitIn(path), path)),
      ...(await copyIncluded(git, repository, path)),
    ];
    return { ...worktree, ...(isReused && { isReused }), ...(warnings.length > 0 && { warnings }) };
  } catch (error) {
    // Also after an abort.
    const undo = (await connect(repository, { ...access, signal: undefined }))(repository);
    if (!existed && !wasListed)
      await undo('worktree', 'remove', '--force', '--force', '--', path).catch(() => {});
    if (!isReused) await undo('branch', '-D', '--', branch).catch(() => {});
    throw error;
  }
}

async function checkOut(
  gitIn: GitIn,
  { repository, path, branch }: Worktree,
  existed: boolean,
): Promise<Warnings> {
  const git = gitIn(repository);
  const add = (...flags: string[]): Promise<string> =>
    git('worktree', 'add', '--quiet', ...flags, '--', path, branch);
  const keys = await findGitCryptKeys(git, repository);
  if (keys.length > 0) {
    await add('--no-checkout');
    await checkOutWithKeys(gitIn(path), keys);
  }
  try {
    await (keys.length > 0 ? runCheckoutHook(gitIn(path), path) : add());
    return [];
  } catch (error) {
    const { code, message } = error as Error & { code?: string };
    // Git takes back a checkout that has failed, but not one whose hook has.
    if (existed || code !== 'GIT_FAILED' || !existsSync(join(path, '.git'))) throw error;
    return [
      {
        code: 'HOOK_FAILED',
        message: `The worktree was made, but its post-checkout hook failed. ${message}`,
      },
    ];
  }
}

/** Whether it was there already. */
async function findOrMakeBranch(git: RunGit, { branch, base, reuseBranch }: NewWorktree): Promise<boolean> {
  const find = async (pattern: string): Promise<string[]> =>
    reuseBranch
      ? (await git('for-each-ref', '--format=%(refname)', pattern))
          .split('\n')
          .filter((ref) => ref.endsWith(`/${branch}`))
      : [];
  if ((await find(`refs/heads/${branch}`)).length > 0) {
    if (base === undefined) return true;
    throw new WorktreeError(
      'INVALID_INPUT',
      `The branch ${branch} exists, and so cannot begin at ${base}`,
      'Leave out the base, or name a new branch.',
    );
  }
  const [remote, another] = base === undefined ? await find(`refs/remotes/*/${branch}`) : [];
  const isTracking = remote !== undefined && another === undefined;
  await git(
    'branch',
    isTracking ? '--track' : '--no-track',
    '--',
    branch,
    isTracking ? remote : (base ?? 'HEAD'),
  );
  return isTracking;
}

async function checkOutSubmodules(git: RunGit, path: string): Promise<Warnings> {
  if (!existsSync(join(path, '.gitmodules'))) return [];
  try {
    // Without --init, it takes only those that the user has set up, whose local paths can be trusted.
    await git('-c', 'protocol.file.allow=always', 'submodule', 'update', '--quiet');
    await git('submodule', 'update', '--quiet', '--init', '--recursive');
    return [];
  } catch (error) {
    if (!(error instanceof SlipwayError)) throw error;
    return [
      {
        code: 'SUBMODULES_MISSING',
        message: `Not all submodules could be checked out. ${error.message}`,
        hint: `Run \`git submodule update --init --recursive\` in ${path}.`,
      },
    ];
  }
}

/**
 * Checks the branch out again, in a worktree whose folder someone has deleted. What git still has of the old one is set aside.
 * @throws {GitError | WorktreeError}
 */
export async function restoreWorktree(
  { repository, path, branch, setAside }: Worktree & Pick<Removal, 'setAside'>,
  access: GitAccess,
): Promise<void> {
  // Git still has the old one on its list, and would refuse the path and the branch.
  if (!existsSync(path))
    await removeWorktree({ repository, path, branch, setAside, force: true, keepBranch: true }, access);
  await createWorktree({ repository, path, branch, reuseBranch: true }, access);
}
