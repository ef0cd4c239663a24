// The two ends of a worktree that was set aside: it is put back, or deleted for good.
import { existsSync, mkdirSync, readdirSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { GitAccess } from '../access.js';
import { orMissing, type RunGit } from '../comparison.js';
import { findRepositories } from '../discover.js';
import { readIfThere } from './locate.js';
import { unpinObjects } from './pin.js';
import {
  deleteTree,
  manifestFileOf,
  moveAll,
  PARKED_GIT_FILE,
  readManifest,
  type Manifest,
  type Move,
} from './set-aside.js';
import { connect, WorktreeError, type Worktree } from './worktree.js';

export interface RecoveredWorktree extends Worktree {
  /** The commit that it is on, if a branch that had been kept has gone on without it. */
  readonly detachedAt?: string;
}

const KEPT_MS = 30 * 86_400_000;

/**
 * Puts back the worktree that `removeWorktree` has set aside in this folder, with its branch, index, submodules and any paused rebase.
 * @throws {GitError | WorktreeError} if its path or its branch's name has been taken since. Nothing is changed then.
 */
export async function recoverWorktree(folder: string, access: GitAccess): Promise<RecoveredWorktree> {
  const manifest = await readManifest(folder);
  if (!manifest)
    throw new WorktreeError(
      'INVALID_INPUT',
      `${folder} holds no worktree`,
      'Name the folder that the removal gave.',
    );
  const { repository, path, branch, head, files, gitFolder, refs } = manifest;
  const git = (await connect(repository, access))(repository);
  const find = async (ref: string): Promise<string | undefined> =>
    (await git('rev-parse', '--verify', '--quiet', ref).catch(orMissing))?.trim();
  const [tip, current] = await Promise.all([find(`${refs}/branch`), find(`refs/heads/${branch}`)]);

  // A removal that was killed has moved only some of them.
  const moves = files && existsSync(files) ? [{ from: files, to: path }] : [];
  const admins = manifest.admins.filter(({ to }) => existsSync(to));
  const refuse = (what: string, hint: string): never => {
    throw new WorktreeError('WORKTREE_IN_USE', what, `${hint} Then try again.`);
  };
  if (moves.length > 0 && existsSync(path)) refuse(`${path} exists again`, 'Remove it or move it away.');
  if (tip && current && current !== tip)
    refuse(`There is another branch called ${branch}`, 'Rename it with `git branch -m`.');
  const recreated = tip && !current ? `refs/heads/${branch}` : undefined;
  const detachedAt =
    head && admins[0] && (await hasBranchGoneOn(git, admins[0].to, head, recreated)) ? head : undefined;
  // What `git add --intent-to-add` stages is in no tree, so it may have been collected.
  await git('hash-object', '-w', '--no-filters', '/dev/null');

  const places = admins.map(({ from, to }) => ({ from: to, to: findFreeName(from), original: from }));
  for (const { to } of [...moves, ...places]) mkdirSync(dirname(to), { recursive: true });
  if (files && existsSync(join(files, PARKED_GIT_FILE)))
    moves.push({ from: join(path, PARKED_GIT_FILE), to: join(path, '.git') });
  const undo = moveAll([...places, ...moves]);
  try {
    if (tip && !current) await recreateBranch(git, manifest, tip);
    if (detachedAt) await git(`--git-dir=${places[0]?.to}`, 'update-ref', '--no-deref', 'HEAD', detachedAt);
  } catch (error) {
    undo();
    throw error;
  }
  for (const { original, to } of places) if (to !== original) await relink({ from: original, to });
  await unpinObjects(git, refs);
  rmSync(manifestFileOf(folder));
  for (const empty of [gitFolder, folder]) removeIfEmpty(empty);
  return { repository, path, branch, detachedAt };
}

/**
 * Whether the branch that it had checked out, and that outlived it, has moved, gone, or been checked out elsewhere.
 * A commit of the old files would then undo that work.
 */
async function hasBranchGoneOn(
  git: RunGit,
  admin: string,
  head: string,
  recreated?: string,
): Promise<boolean> {
  const ref = /^ref: (refs\/heads\/(?!\.invalid).*)/.exec(readIfThere(join(admin, 'HEAD')) ?? '')?.[1];
  if (!ref || ref === recreated) return false;
  return (await git('for-each-ref', '--format=%(objectname)%(worktreepath)', ref)).trim() !== head;
}

async function recreateBranch(git: RunGit, manifest: Manifest, tip: string): Promise<void> {
  const { branch, branchConfig, branchLog, gitFolder } = manifest;
  await git('update-ref', '-m', 'recovered', `refs/heads/${branch}`, tip, '');
  for (const [key, value] of branchConfig) await git('config', '--add', key, value);
  const log = join(gitFolder, '../../../logs/refs/heads', branch);
  const latest = readIfThere(log);
  if (branchLog && latest) writeFileSync(log, `${branchLog}\n${latest}\n`);
}

function findFreeName(admin: string): string {
  for (let count = 0; ; count++) if (!existsSync(`${admin}${count || ''}`)) return `${admin}${count || ''}`;
}

/** Another worktree has taken the administrative folder's name, which the `.git` files of this one and its submodules hold. */
async function relink({ from, to }: Move): Promise<void> {
  const root = dirname(resolve(to, readIfThere(join(to, 'gitdir')) ?? ''));
  for (const repository of await findRepositories(root, 0)) {
    const file = join(repository, '.git');
    const parts = readIfThere(file)?.split('/') ?? [];
    const at = parts.findLastIndex(
      (part, index) => part === basename(from) && parts[index - 1] === 'worktrees',
    );
    if (at >= 0) writeFileSync(file, `${parts.with(at, basename(to)).join('/')}\n`);
  }
}

/**
 * Deletes for good the worktree that `removeWorktree` has set aside in this folder, its refs, and the folder.
 * @throws {GitError}
 */
export async function purgeWorktree(folder: string, access: GitAccess): Promise<void> {
  const manifest = await readManifest(folder);
  if (manifest) {
    const { repository, files, gitFolder, refs } = manifest;
    // The files first: on a full disk, git needs the room.
    for (const path of files ? [files, gitFolder] : [gitFolder]) await deleteTree(path);
    if (existsSync(repository))
      await unpinObjects((await connect(repository, access))(repository), refs).catch(
        (error: { code?: string }) => {
          if (error.code !== 'NOT_A_REPOSITORY') throw error;
        },
      );
  }
  await deleteTree(folder);
}

/** Each folder's name ends in the time of its removal. What cannot be deleted is tried again next time. */
export async function purgeExpired(parent: string, access: GitAccess): Promise<void> {
  for (const name of existsSync(parent) ? readdirSync(parent) : [])
    if (Date.now() - Number(/-(\d+)$/.exec(name)?.[1]) > KEPT_MS)
      await purgeWorktree(join(parent, name), access).catch(() => {});
}

export function removeIfEmpty(folder: string): void {
  try {
    rmdirSync(folder);
  } catch {
    // The caller keeps other things there.
  }
}
