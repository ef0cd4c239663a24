// The reasons to refuse a removal. They spare the user a surprise, and need not be complete: whatever is removed is set aside.
import { existsSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { advise } from '@slipway/errors';
import { orMissing, type RunGit } from '../comparison.js';
import { findRepositories } from '../discover.js';
import { parseStatus, STATUS_ARGS } from '../porcelain.js';
import { readIfThere, type Location } from './locate.js';
import { listUnmerged } from './merged.js';
import { splitLines, WorktreeError, type GitIn, type Stake, type Worktree } from './worktree.js';

export interface Subject extends Worktree, Location {
  readonly gitIn: GitIn;
  /** Of the branch, if that is to be deleted. */
  readonly tip?: string;
  /** The commit that is checked out. */
  readonly head?: string;
}

const MOST_NAMED = 10;
const OPERATIONS: Readonly<Record<string, string>> = {
  'rebase-merge': 'rebase',
  'rebase-apply': 'rebase or am',
  MERGE_HEAD: 'merge',
  MERGE_AUTOSTASH: 'merge',
  CHERRY_PICK_HEAD: 'cherry-pick',
  REVERT_HEAD: 'revert',
  sequencer: 'series of picks or reverts',
};
const AUTOSTASHES = ['rebase-merge/autostash', 'rebase-apply/autostash', 'MERGE_AUTOSTASH'];

function nameSome(items: readonly string[]): string {
  const more = items.length - MOST_NAMED;
  return `${items.slice(0, MOST_NAMED).join(', ')}${more > 0 ? ` and ${more} more` : ''}`;
}

/** What keeps it in its place even with `force`. */
export function findObstacles(subject: Subject, usedBy: readonly string[]): Stake[] {
  const { path, branch, admin, nested, others, tip } = subject;
  const stakes: Stake[] = [];
  for (const { folder, worktree } of admin ? [admin, ...nested] : []) {
    const reason = readIfThere(join(folder, 'locked'));
    if (reason !== undefined)
      stakes.push({
        kind: 'locked',
        message: `${worktree} is locked${reason && ` (${reason})`}`,
        items: [worktree],
      });
  }
  if (!admin && existsSync(path))
    stakes.push({
      kind: 'foreign',
      message: `${path} is not a worktree of ${subject.repository}`,
      items: [path],
    });

  // `git worktree move` keeps the administrative folder's name, which was taken from the path.
  const moved = others.find(
    ({ folder }) =>
      readIfThere(join(folder, 'HEAD')) === `ref: refs/heads/${branch}` ||
      (tip !== undefined && basename(folder) === basename(path)),
  );
  if (!admin && moved)
    stakes.push({
      kind: 'moved',
      message: `${path} was moved to ${moved.worktree}`,
      items: [moved.worktree],
    });
  if (usedBy.length > 0)
    stakes.push({ kind: 'used', message: `${path} is in use by ${usedBy.join(', ')}`, items: usedBy });
  return stakes;
}

export async function findWork(subject: Subject): Promise<Stake[]> {
  const { path, admin, gitIn } = subject;
  const hasFiles = admin && existsSync(path);
  const stakes = await Promise.all([
    hasFiles ? findChanges(gitIn(path, { GIT_DIR: admin.folder, GIT_WORK_TREE: path }), path) : [],
    findCommits(subject),
    hasFiles ? findSubmoduleCommits(gitIn, path) : [],
  ]);
  return [...stakes.flat(), ...(admin ? findOperation(admin.folder, path) : [])];
}

async function findChanges(git: RunGit, path: string): Promise<Stake[]> {
  const items = parseStatus(await git(...STATUS_ARGS, '--ignore-submodules=none')).files.map(
    (file) => file.path,
  );
  const message = `${path} has uncommitted changes, such as ${nameSome(items)}`;
  return items.length > 0 ? [{ kind: 'changes', message, items }] : [];
}

function findOperation(admin: string, path: string): Stake[] {
  const [, name] = Object.entries(OPERATIONS).find(([file]) => existsSync(join(admin, file))) ?? [];
  const items = AUTOSTASHES.flatMap((file) => readIfThere(join(admin, file)) ?? []);
  const stashed = items.length > 0 ? ', and its autostash holds uncommitted changes' : '';
  return name
    ? [{ kind: 'operation', message: `${path} is in the middle of a ${name}${stashed}`, items }]
    : [];
}

async function findCommits({ repository, path, branch, tip, head, gitIn }: Subject): Promise<Stake[]> {
  const git = gitIn(repository);
  // HEAD too, which may be detached.
  const commits = new Set<string>();
  for (const commit of new Set([tip, head]))
    for (const line of commit ? await listUnmerged(git, commit, tip && branch) : []) commits.add(line);
  const items = [...commits];
  const message = `${path} has ${items.length} unmerged ${items.length === 1 ? 'commit' : 'commits'}: ${nameSome(items)}`;
  return items.length > 0 ? [{ kind: 'commits', message, items }] : [];
}

/** Each worktree has its own clones of its submodules, which go with it. */
async function findSubmoduleCommits(gitIn: GitIn, path: string): Promise<Stake[]> {
  const stakes: Stake[] = [];
  for (const submodule of (await findRepositories(path, 0)).filter((folder) => folder !== path)) {
    const list = async (...args: string[]): Promise<string[]> =>
      splitLines(await gitIn(submodule)(...args).catch(orMissing));
    // A tag may have come with the clone, so it counts as pushed unless its commit was made here.
    const untagged = await list('rev-list', '--oneline', '--all', '--not', '--remotes', '--tags');
    const madeHere = (await list('log', '-g', '--all', '--format=%h %gs')).flatMap(
      (line) => /^(\w+) (?!clone|checkout|reset|fetch)\w/.exec(line)?.[1] ?? [],
    );
    const items = (await list('rev-list', '--oneline', '--all', '--not', '--remotes')).filter(
      (line) => untagged.includes(line) || madeHere.some((id) => line.startsWith(id)),
    );
    const message = `The submodule ${relative(path, submodule)} in ${path} has commits that were not pushed: ${nameSome(items)}`;
    if (items.length > 0) stakes.push({ kind: 'submodule', message, items });
  }
  return stakes;
}

const REMEDIES: Readonly<Record<Stake['kind'], string>> = {
  changes: 'commit and merge the changes',
  operation: 'finish or abort what is paused',
  commits: 'merge the commits',
  submodule: "push the submodule's commits",
  locked: 'unlock it with `git worktree unlock`',
  moved: 'move it back with `git worktree move`',
  used: 'remove what uses it first',
  foreign: 'mend it with `git worktree repair`',
};

export function refusalOf(work: readonly Stake[], obstacles: readonly Stake[]): WorktreeError {
  const stakes = [...work, ...obstacles];
  const isUncommitted = work.some(({ kind }) => kind === 'changes' || kind === 'operation');
  const code = isUncommitted ? 'UNCOMMITTED_WORK' : work.length > 0 ? 'UNMERGED_WORK' : 'WORKTREE_IN_USE';
  const remedies = [...new Set(stakes.map(({ kind }) => REMEDIES[kind]))]
    .join(', and ')
    .replace(/^./, (first) => first.toUpperCase());
  const forced = obstacles.length > 0 ? 'leaves the worktree where it is' : 'sets it all aside';
  return new WorktreeError(
    code,
    stakes.map(({ message }) => message).join('.\n'),
    advise`${remedies}. Or use ${{ action: 'set-option', option: 'force' }}, which ${forced}.`,
    stakes,
  );
}
