import { statSync } from 'node:fs';
import { join } from 'node:path';
import { GitError } from '@slipway/git-env';

export type RunGit = (...args: string[]) => Promise<string>;
type Counts = { ahead: number; behind: number };

/** Counts commits against a ref. Git is asked again only when HEAD or a file that could hold the ref has changed. */
export function createComparison(git: RunGit): (head: string, target: string) => Promise<Counts | undefined> {
  let commonFolder: string | undefined;
  let last: { key: string; counts?: Counts } | undefined;

  return async (head, target) => {
    commonFolder ??= (await git('rev-parse', '--path-format=absolute', '--git-common-dir')).replace(
      /\n$/,
      '',
    );
    const folder = commonFolder;
    // Anything but a plain name, such as main~2, could change without these files.
    const files = ['', 'refs/', 'refs/heads/', 'refs/tags/', 'refs/remotes/'].map(
      (prefix) => prefix + target,
    );
    const stamps = [...files, 'packed-refs', 'reftable/tables.list'].map((file) => stamp(join(folder, file)));
    const key = [head, target, ...stamps].join();
    if (last?.key === key && !/[~^@:]|HEAD$/.test(target)) return last.counts;

    const output = await git(
      'rev-list',
      '--left-right',
      '--count',
      '--end-of-options',
      `${head}...${target}`,
      '--',
    ).catch(orMissing);
    const [ahead = 0, behind = 0] = output?.split('\t').map(Number) ?? [];
    last = { key, counts: output === undefined ? undefined : { ahead, behind } };
    return last.counts;
  };
}

/** For `.catch`: git's "no such ref" becomes `undefined`. */
export function orMissing(error: unknown): undefined {
  if (!(error instanceof GitError) || error.code !== 'GIT_FAILED') throw error;
}

function stamp(file: string): string {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    return stats ? `${stats.ino} ${stats.ctimeMs}` : '';
  } catch {
    return '';
  }
}
