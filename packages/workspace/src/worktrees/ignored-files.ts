import { existsSync, lstatSync, readFileSync, realpathSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { dirname, join, sep } from 'node:path';
import { orMissing, type RunGit } from '../comparison.js';

const INCLUDE_FILE = '.worktreeinclude';
export const ENV_FILE: RegExp = /(^|\/)(\.env(rc)?(\.[\w.-]+)?|\.?mise(\.[\w.-]+)?\.toml)$/;

const splitPaths = (output = ''): string[] => output.split('\0').filter(Boolean);

/** A folder that is ignored as a whole is one entry, ending in a slash. A bare repository has none. */
export async function listIgnored(git: RunGit): Promise<string[]> {
  return splitPaths(
    await git('ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory').catch(
      orMissing,
    ),
  );
}

/** Copies the ignored files that `.worktreeinclude` names, and warns of environment files that stay behind. */
export async function copyIncluded(
  git: RunGit,
  checkout: string,
  worktree: string,
): Promise<{ code: string; message: string; hint: string }[]> {
  const ignored = await listIgnored(git);
  const patterns = join(checkout, INCLUDE_FILE);
  const hasPatterns = ignored.length > 0 && existsSync(patterns);
  const matching = hasPatterns
    ? splitPaths(await git('ls-files', '-z', '--others', '--ignored', `--exclude-from=${patterns}`))
    : [];
  // A pattern such as `.env` is not meant for the files of dependencies.
  const wantsPackages = hasPatterns && readFileSync(patterns, 'utf8').includes('node_modules');
  const folders = ignored.filter((path) => path.endsWith('/'));

  for (const path of matching) {
    const isIgnored = ignored.includes(path) || folders.some((folder) => path.startsWith(folder));
    if (!isIgnored || (path.includes('node_modules/') && !wantsPackages) || !staysInside(worktree, path))
      continue;
    await cp(join(checkout, path), join(worktree, path), {
      recursive: true,
      force: false,
      verbatimSymlinks: true,
    });
  }

  const left = ignored.filter(
    (path) => ENV_FILE.test(path) && !lstatSync(join(worktree, path), { throwIfNoEntry: false }),
  );
  const message = `Git ignores ${left.join(', ')}, so the new worktree does not have ${left.length > 1 ? 'them' : 'it'}`;
  return left.length > 0
    ? [
        {
          code: 'ENV_FILE_LEFT_BEHIND',
          message,
          hint: `What ${patterns} names is copied into each new worktree.`,
        },
      ]
    : [];
}

/** The branch may have a link where the checkout has a folder. */
function staysInside(worktree: string, path: string): boolean {
  let parent = dirname(join(worktree, path));
  while (!existsSync(parent)) parent = dirname(parent);
  return (realpathSync(parent) + sep).startsWith(realpathSync(worktree) + sep);
}
