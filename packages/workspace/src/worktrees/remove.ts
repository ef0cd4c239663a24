import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, rmSync, statSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import type { GitAccess } from '../access.js';
import { orMissing, type RunGit } from '../comparison.js';
import { locateWorktree, readIfThere } from './locate.js';
import { pinObjects, unpinObjects } from './pin.js';
import { purgeExpired, removeIfEmpty } from './recover.js';
import {
  deleteTree,
  manifestFileOf,
  moveAll,
  PARKED_GIT_FILE,
  writeManifest,
  type Manifest,
  type Move,
} from './set-aside.js';
import { keepFile, sortIgnored, type SortedFiles } from './sort-ignored.js';
import { findObstacles, findWork, refusalOf, type Subject } from './stakes.js';
import { connect, type Worktree } from './worktree.js';

export interface Removal extends Worktree {
  readonly force?: boolean;
  /** Only checks. */
  readonly dryRun?: boolean;
  readonly keepBranch?: boolean;
  /** Who else works in it. That is refused, even with `force`. */
  readonly usedBy?: readonly string[];
  readonly setAside?: {
    /** A folder for this worktree alone, which is yours to purge. Default: one in the repository's `.git/slipway/removed`, for 30 days. */
    readonly folder?: string;
    /** Gets the folder, unless there was nothing to remove. */
    readonly onSetAside?: (folder: string) => void;
  };
  /** Called once the removal is sure to work, to end whatever runs in the worktree. If it throws, nothing is removed. */
  readonly beforeMove?: () => Promise<void>;
  /** Gets what the user should know of a removal that has worked. */
  readonly onWarning?: (warning: { code: string; message: string; hint: string }) => void;
  /** Where to keep the ignored files that are neither build output nor plain copies, for good. */
  readonly keepIgnored?: {
    readonly folder: string;
    /** The checkout from which files were copied. Default: `repository`. */
    readonly copiedFrom?: string;
    readonly onKept?: (paths: string[]) => void;
  };
}

const NO_FILES: SortedFiles = { rebuilt: [], handwritten: [] };

/**
 * Removes a worktree and its branch, and sets both aside for `recoverWorktree`. It deletes only ignored `node_modules`
 * and ignored folders with a CACHEDIR.TAG. It is safe to repeat, and a failure changes nothing.
 * @throws {WorktreeError} if it is locked, moved or in use, and without `force` if it has work that is nowhere else.
 */
export async function removeWorktree(removal: Removal, access: GitAccess): Promise<void> {
  const { force, dryRun, usedBy = [], setAside, beforeMove } = removal;
  const subject = await examine(removal, access);
  const obstacles = findObstacles(subject, usedBy);
  const work = force ? [] : await findWork(subject);
  if (work.length + obstacles.length > 0) throw refusalOf(work, obstacles);
  if (dryRun) return;
  if (!subject.admin && !subject.tip) return beforeMove?.();

  const usualParent = join(subject.common, 'slipway', 'removed');
  await purgeExpired(usualParent, access);
  const id = `${basename(subject.path).replace(/[^\w-]/g, '_')}-${randomBytes(3).toString('hex')}-${Date.now()}`;
  const folder = resolve(setAside?.folder ?? join(usualParent, id));
  const [gitFolder, refs] = [join(subject.common, 'slipway', 'trash', id), `refs/slipway/trash/${id}`];
  // An abort must stop neither the way back nor a removal that has begun.
  const steady = { ...access, signal: undefined };
  const git = (await connect(subject.repository, steady))(subject.repository);

  async function prepare(current: Subject): Promise<Manifest> {
    for (const path of [folder, gitFolder]) mkdirSync(path, { recursive: true, mode: 0o700 });
    const manifest = await describe(current, git, { folder, gitFolder, refs });
    await writeManifest(folder, manifest);
    await pinObjects(current, refs);
    return manifest;
  }

  let [last, manifest, ignored]: [Subject, Manifest?, (SortedFiles | Error)?] = [subject];
  try {
    manifest = await prepare(subject);
    if (beforeMove) {
      // There and back: nothing else shows for sure that the renames will work.
      moveAll(movesOf(manifest))();
      await beforeMove();
      // An agent may commit or stage until its last moment.
      last = await examine(removal, steady);
      manifest = await prepare(last);
    }
    const checkout = removal.keepIgnored?.copiedFrom ?? subject.repository;
    if (manifest.files) ignored = await sortIgnored(last, checkout).catch((error: Error) => error);
    moveAll(movesOf(manifest));
  } catch (error) {
    // Unless the way back has failed too, and the record is needed to find them.
    if (!manifest || !movesOf(manifest).some(({ to }) => existsSync(to))) {
      await unpinObjects(git, refs).catch(() => {});
      if (existsSync(manifestFileOf(folder))) rmSync(manifestFileOf(folder));
      for (const path of [folder, gitFolder]) removeIfEmpty(path);
    }
    throw error;
  }
  setAside?.onSetAside?.(folder);
  await finish(removal, last, git, manifest, ignored);
}

async function examine({ branch, keepBranch, ...given }: Removal, access: GitAccess): Promise<Subject> {
  const [repository, path] = [resolve(given.repository), resolve(given.path)];
  const gitIn = await connect(repository, access);
  const git = gitIn(repository);
  const [location, tip] = await Promise.all([
    locateWorktree(git, path),
    keepBranch ? undefined : git('rev-parse', '--verify', '--quiet', `refs/heads/${branch}`).catch(orMissing),
  ]);
  const head =
    location.admin &&
    (await git(`--git-dir=${location.admin.folder}`, 'rev-parse', '--verify', '--quiet', 'HEAD').catch(
      orMissing,
    ));
  return { repository, path, branch, gitIn, ...location, tip: tip?.trim(), head: head?.trim() };
}

async function describe(
  { repository, path, branch, common, admin, nested, tip, head }: Subject,
  git: RunGit,
  { folder, gitFolder, refs }: Record<'folder' | 'gitFolder' | 'refs', string>,
): Promise<Manifest> {
  // A rename cannot cross file systems, and a copy needs time and room. So git's folders stay in the repository, and the files on their disk.
  const placeForFiles = (): string =>
    statSync(dirname(path)).dev === statSync(folder).dev
      ? join(folder, 'files')
      : join(dirname(path), `.${basename(gitFolder)}`);
  const config = tip ? (await git('config', '--local', '--list', '-z')).split('\0') : [];
  return {
    repository,
    path,
    branch,
    files: existsSync(path) ? placeForFiles() : undefined,
    gitFolder,
    refs,
    admins: (admin ? [admin, ...nested] : []).map(({ folder: from }) => ({
      from,
      to: join(gitFolder, basename(from)),
    })),
    head,
    branchConfig: config.flatMap((entry) => {
      const [key = '', ...value] = entry.split('\n');
      return key.replace(/\.[^.]*$/, '') === `branch.${branch}` ? [[key, value.join('\n')] as const] : [];
    }),
    branchLog: tip && readIfThere(join(common, 'logs/refs/heads', branch)),
  };
}

function movesOf({ path, files, admins }: Manifest): Move[] {
  return [...(files ? [{ from: path, to: files }] : []), ...admins];
}

/** The worktree is gone by now, so nothing here may fail the removal. */
async function finish(
  { keepIgnored, onWarning }: Removal,
  { path, branch, admin, tip }: Subject,
  git: RunGit,
  { files }: Manifest,
  ignored: SortedFiles | Error = NO_FILES,
): Promise<void> {
  const { rebuilt, handwritten } = ignored instanceof Error ? NO_FILES : ignored;
  const warn =
    (code: string, what: string, hint: string) =>
    ({ message }: Error): void =>
      onWarning?.({ code, message: `${what}: ${message}`, hint });

  if (files)
    await Promise.allSettled([
      // Git would follow it to the next worktree of that name.
      rename(join(files, '.git'), join(files, PARKED_GIT_FILE)),
      ...rebuilt.map((folder) => deleteTree(join(files, folder))),
    ]);
  else if (admin)
    onWarning?.({
      code: 'WORKTREE_MISSING',
      message: `${path} had been moved or deleted without git, so only its branch and git's folder for it are set aside`,
      hint: 'If it was moved, undo this removal and run `git worktree repair` in its new place.',
    });
  if (files && keepIgnored) {
    const kept: string[] = [];
    const keepAll = async (): Promise<void> => {
      if (ignored instanceof Error) throw ignored;
      for (const file of handwritten) {
        await keepFile(join(files, file), join(keepIgnored.folder, file));
        kept.push(file);
      }
    };
    await keepAll().catch(
      warn(
        'FILES_NOT_KEPT',
        'Not all hand-written ignored files could be kept for good',
        `Copy them from ${files}.`,
      ),
    );
    keepIgnored.onKept?.(kept);
  }
  if (tip)
    await git('branch', '-D', '--', branch).catch(
      warn('BRANCH_KEPT', `The branch ${branch} is still there`, 'Delete it with `git branch -D`.'),
    );
}
