import { lstatSync, readlinkSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import picomatch from 'picomatch';

const MOST_LINKS = 40;

/** Where a write to it would land, also if it does not exist yet or is a link to what does not. */
export function resolveLinks(path: string, linksLeft: number = MOST_LINKS): string {
  try {
    return realpathSync.native(path);
  } catch {
    const folder = dirname(path) === path ? path : resolveLinks(dirname(path), linksLeft);
    const target = linksLeft > 0 ? readLink(join(folder, basename(path))) : undefined;
    return target === undefined
      ? join(folder, basename(path))
      : resolveLinks(resolve(folder, target), linksLeft - 1);
  }
}

function readLink(path: string): string | undefined {
  try {
    return lstatSync(path).isSymbolicLink() ? readlinkSync(path) : undefined;
  } catch {
    return undefined;
  }
}

/** A glob that names a folder covers all that is in it. The part before its first pattern is a path, and never a pattern. */
export function matchesGlob(
  path: string,
  glob: string,
  { cwd, home, followsLinks }: { cwd: string; home: string; followsLinks: boolean },
): boolean {
  const { base, glob: pattern } = picomatch.scan(glob.replace(/^~(?=\/|$)/, '.'));
  const named = resolve(/^~(\/|$)/.test(glob) ? home : cwd, base);
  const folder = followsLinks ? resolveLinks(named) : named;
  if (path === folder) return pattern === '';
  const prefix = folder.endsWith('/') ? folder : `${folder}/`;
  return (
    path.startsWith(prefix) &&
    (pattern === '' ||
      picomatch.isMatch(path.slice(prefix.length), [pattern, `${pattern}/**`], { dot: true }))
  );
}
