import { orMissing, type RunGit } from '../comparison.js';
import { splitLines } from './worktree.js';

const MOST_TARGETS = 20;
export const IDENTITY: readonly string[] = [
  '-c',
  'user.name=Slipway',
  '-c',
  'user.email=slipway@invalid',
  '-c',
  'commit.gpgSign=false',
];

/** The commits that only `tip` and the branch `doomed` have, each with its subject. A pushed copy of that branch is not a merge. */
export async function listUnmerged(git: RunGit, tip: string, doomed?: string): Promise<string[]> {
  const others = doomed
    ? [`--exclude=${doomed}`, '--branches', `--exclude=*/${doomed}`, '--remotes', '--tags']
    : ['--branches', '--remotes', '--tags'];
  const commits = splitLines(await git('rev-list', '--oneline', tip, '--not', ...others));
  if (commits.length === 0) return [];

  const refs = (
    await git('for-each-ref', '--sort=-committerdate', '--format=%(refname)', 'refs/heads', 'refs/remotes')
  ).split('\n');
  const isMain = (ref: string): number => Number(/\/(HEAD|main|master|trunk|develop)$/.test(ref));
  const targets = refs
    .filter((ref) => ref && !ref.endsWith(`/${doomed}`))
    .sort((a, b) => isMain(b) - isMain(a));
  for (const target of targets.slice(0, MOST_TARGETS))
    if (await hasItsChanges(git, target, tip).catch(orMissing)) return [];
  return commits;
}

/** Whether `target` has got the same changes under other commits, by a rebase or a squash. */
async function hasItsChanges(git: RunGit, target: string, tip: string): Promise<boolean> {
  const ask = async (...args: string[]): Promise<string> => (await git(...args)).trim();
  const base = await ask('merge-base', target, tip);
  // Commits that undo each other would look merged into anything.
  if ((await ask('rev-parse', `${base}^{tree}`)) === (await ask('rev-parse', `${tip}^{tree}`))) return false;

  const hasEachPatch = async (commit: string): Promise<boolean> =>
    !(await ask('cherry', target, commit)).includes('+') && hasSameWhiteSpace(git, target, commit);
  if ((await ask('rev-list', '--merges', `${base}..${tip}`)) === '' && (await hasEachPatch(tip))) return true;
  if (
    await hasEachPatch(await ask(...IDENTITY, 'commit-tree', `${tip}^{tree}`, '-p', base, '-m', 'squashed'))
  )
    return true;
  // The lines round its changes were different there. This needs git 2.38.
  return (
    (await ask('merge-tree', '--write-tree', target, tip)) === (await ask('rev-parse', `${target}^{tree}`))
  );
}

/** `git cherry` ignores white space, which in Python, YAML or a Makefile is meaning. */
async function hasSameWhiteSpace(git: RunGit, target: string, tip: string): Promise<boolean> {
  const readPatch = async (commit: string): Promise<string> =>
    (await git('diff-tree', '-p', '-U0', '--root', '--no-commit-id', commit)).replace(
      /^(index|@@) .*\n/gm,
      '',
    );
  const twins = splitLines(await git('rev-list', '--left-only', '--cherry-mark', `${target}...${tip}`))
    .filter((line) => line.startsWith('='))
    .map((line) => line.slice(1));
  const theirs = new Set(await Promise.all(twins.map(readPatch)));
  const own = await Promise.all(splitLines(await git('rev-list', `${target}..${tip}`)).map(readPatch));
  return own.every((patch) => theirs.has(patch));
}
