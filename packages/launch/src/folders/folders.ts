// Which folders a launch is in or below. A symlink counts as its target, and a git worktree as its repository.
import { readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';

/** The path under which a folder's rows are kept. */
export function canonicalFolder(folder: string): string {
  const real = attempt(() => realpathSync.native(folder)) ?? resolve(folder);
  for (const root of ancestorsOf(real).reverse()) {
    const repository = findRepositoryOf(root);
    if (repository) return join(repository, relative(root, real));
  }
  return real;
}

/** Gives a function that says how deep a folder is, if `cwd` is in or below it. */
export function measureFolders(cwd: string, home: string): (folder: string) => number | undefined {
  const real = attempt(() => realpathSync.native(cwd)) ?? cwd;
  const chain = ancestorsOf(canonicalFolder(real));
  const depths = new Map<string | undefined, number>();
  for (const [depth, path] of chain.entries()) depths.set(path, depth).set(identify(path), depth);
  // A folder that is named by its path in the worktree is the same one.
  const own = ancestorsOf(real).reverse();
  const inWorktree = own.slice(0, own.findIndex((path) => findRepositoryOf(path)) + 1);
  for (const [height, path] of inWorktree.entries()) depths.set(identify(path), chain.length - 1 - height);
  depths.delete(undefined);

  return (folder) => {
    const path = folder.startsWith('~') ? home + folder.slice(1) : folder;
    return depths.get(path) ?? depths.get(identify(path));
  };
}

/** The root of the repository that `cwd` is in, and for a linked worktree that of its main checkout too. */
export function findRepositories(cwd: string): string[] {
  const root = ancestorsOf(attempt(() => realpathSync.native(cwd)) ?? cwd).findLast((folder) =>
    identify(join(folder, '.git')),
  );
  return root ? [root, findRepositoryOf(root) ?? []].flat() : [];
}

/** The repository of which `root` is a linked worktree. */
function findRepositoryOf(root: string): string | undefined {
  const entry = join(root, '.git');
  if (!attempt(() => statSync(entry, { throwIfNoEntry: false }))?.isFile()) return undefined;
  return attempt(() => {
    const read = (file: string): string => readFileSync(file, 'utf8').replace(/^gitdir: |\r?\n$/g, '');
    const own = resolve(root, read(entry));
    // The repository must name it too, or any unpacked archive could claim another folder's keys.
    if (identify(resolve(own, read(join(own, 'gitdir')))) !== identify(entry)) return undefined;
    const common = realpathSync.native(resolve(own, read(join(own, 'commondir'))));
    return basename(common) === '.git' ? dirname(common) : common;
  });
}

/** From the root down to the folder itself. */
function ancestorsOf(folder: string): string[] {
  return folder === dirname(folder) ? [folder] : [...ancestorsOf(dirname(folder)), folder];
}

/** The same for every spelling of a path. */
function identify(path: string): string | undefined {
  const stats = attempt(() => statSync(path, { throwIfNoEntry: false }));
  return stats && `${stats.dev} ${stats.ino}`;
}

function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
