// `git gc` does not look into an administrative folder that was set aside, so a ref must hold all that the folder names.
import { copyFileSync, linkSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { orMissing, type RunGit } from '../comparison.js';
import { readIfThere } from './locate.js';
import { IDENTITY } from './merged.js';
import type { Subject } from './stakes.js';
import { splitLines, type GitIn } from './worktree.js';

const OBJECT_ID = /\b(?!0{40})(?:[\da-f]{64}|[\da-f]{40})\b/g;
// These name no commits of this repository, or are read through git.
const SKIPPED = /^(index|sharedindex\..*|slipway-.*|modules|reftable|lfs|FETCH_HEAD)$/;
// Within the shortest limit of a command line.
const MOST_ARGUMENTS = 500;

/** Points `<refs>/branch` at the branch, and `<refs>/state` at a commit that reaches every other object of the worktree. */
export async function pinObjects(subject: Subject, refs: string): Promise<void> {
  const { repository, branch, admin, nested, tip, gitIn } = subject;
  const git = gitIn(repository);
  const named = new Set(tip ? await readReflog(git, `refs/heads/${branch}`) : []);
  const trees: string[] = [];
  for (const { folder } of admin ? [admin, ...nested] : []) {
    const own = gitIn(repository, { GIT_DIR: folder });
    const texts = await Promise.all([
      own('rev-parse', '--verify', '--quiet', 'HEAD').catch(orMissing),
      own('for-each-ref', 'refs/worktree', 'refs/bisect', 'refs/rewritten').catch(orMissing),
      readReflog(own, 'HEAD'),
    ]);
    for (const [id] of [...texts.flat(), ...readTexts(folder)].join('\n').matchAll(OBJECT_ID)) named.add(id);
    trees.push(...(await writeIndexTrees(gitIn, repository, folder)));
  }

  let state: string | undefined;
  const commit = async (tree: string, parents: readonly string[]): Promise<void> => {
    const flags = [...(state ? [state] : []), ...parents].flatMap((parent) => ['-p', parent]);
    state = (await git(...IDENTITY, 'commit-tree', tree, ...flags, '-m', `Set aside ${subject.path}`)).trim();
  };
  for (const ids of inChunks([...named])) {
    // Not all that looks like an id is a commit that exists.
    const commits = splitLines(await git('rev-list', '--no-walk', '--ignore-missing', ...ids, '--'));
    if (commits.length > 0)
      await commit(
        trees.pop() ?? `${commits[0]}^{tree}`,
        splitLines(await git('merge-base', '--independent', ...commits)),
      );
  }
  for (const tree of trees) await commit(tree, []);
  if (state) await git('update-ref', `${refs}/state`, state);
  if (tip) await git('update-ref', `${refs}/branch`, tip);
}

export async function unpinObjects(git: RunGit, refs: string): Promise<void> {
  for (const ref of splitLines(await git('for-each-ref', '--format=%(refname)', `${refs}/`)))
    await git('update-ref', '-d', ref);
}

async function readReflog(git: RunGit, ref: string): Promise<string[]> {
  return splitLines(await git('rev-list', '--walk-reflogs', ref, '--').catch(orMissing));
}

/** Every file, and not a list of known ones, so that it holds for whatever git comes to store there. */
function readTexts(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (SKIPPED.test(entry.name)) return [];
    if (entry.isDirectory()) return readTexts(path);
    return entry.isFile() ? (readIfThere(path) ?? []) : [];
  });
}

/** Trees that hold what is staged. It works on a second index, since the agent's git may have the lock of the first. */
async function writeIndexTrees(gitIn: GitIn, repository: string, admin: string): Promise<string[]> {
  const index = join(admin, 'slipway-index');
  const run = gitIn(repository, { GIT_DIR: admin, GIT_INDEX_FILE: index });
  const git: RunGit = (...args) => run('-c', 'core.splitIndex=false', '-c', 'core.fsmonitor=false', ...args);
  const clear = (): void => [index, `${index}.lock`].forEach((file) => rmSync(file, { force: true }));
  const listBlobs = async (...args: string[]): Promise<string[]> =>
    [...((await git(...args).catch(orMissing)) ?? '').matchAll(/^1[02]\d{4} (?:blob )?(\w+)/gm)].map(
      ([, id = '']) => id,
    );
  try {
    clear();
    if (!duplicate(join(admin, 'index'), index)) return [];
    const whole = await git('write-tree').catch(orMissing);
    const merged = await git('rev-parse', '--verify', '--quiet', 'AUTO_MERGE^{tree}').catch(orMissing);
    const trees = [whole, merged].flatMap(splitLines);

    // An index with conflicts makes no tree, so its blobs go into a flat one.
    const committed = new Set(whole ? [] : await listBlobs('ls-tree', '-r', '--full-tree', 'HEAD'));
    const loose = (await listBlobs('ls-files', '--resolve-undo', ...(whole ? [] : ['--stage']))).filter(
      (id) => !committed.has(id),
    );
    if (loose.length === 0) return trees;
    clear();
    for (const ids of inChunks(loose))
      await git('update-index', '--add', ...ids.flatMap((id) => ['--cacheinfo', `100644,${id},${id}`]));
    return [...trees, (await git('write-tree')).trim()];
  } finally {
    clear();
  }
}

/** A link takes no room, and git replaces an index instead of writing into it. */
function duplicate(file: string, copy: string): boolean {
  try {
    linkSync(file, copy);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return false;
    copyFileSync(file, copy);
  }
  return true;
}

function inChunks(ids: readonly string[]): string[][] {
  return Array.from({ length: Math.ceil(ids.length / MOST_ARGUMENTS) }, (_, index) =>
    ids.slice(index * MOST_ARGUMENTS, (index + 1) * MOST_ARGUMENTS),
  );
}
