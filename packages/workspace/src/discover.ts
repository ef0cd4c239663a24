import { existsSync, readFileSync, statSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { dirname, join, resolve, sep } from 'node:path';

const SKIPPED = new Set(['.git', 'node_modules', '.venv', '.cache']);

/** The repository that holds `path`, which need not exist. */
export function findRepository(path: string): string | undefined {
  if (existsSync(join(path, '.git'))) return path;
  return path === dirname(path) ? undefined : findRepository(dirname(path));
}

/** The repositories in and under `folder`. Links are not followed; submodules are found at any depth. */
export async function findRepositories(folder: string, depth: number): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  const isRepository = entries.some(({ name }) => name === '.git');
  const children =
    depth > 0
      ? entries
          .filter((entry) => entry.isDirectory() && !SKIPPED.has(entry.name))
          .map(({ name }) => join(folder, name))
      : [];
  const below = await Promise.all([
    ...children.map((child) => findRepositories(child, depth - 1)),
    ...(isRepository ? submodulesOf(folder) : []).map((path) => findRepositories(path, 0)),
  ]);
  return [...new Set([...(isRepository ? [folder] : []), ...below.flat()])];
}

/** The repository that holds a folder, and its branch. It reads two files and starts no git, for lists of many folders. */
export function locateCheckout(folder: string): { root: string; branch?: string } | undefined {
  const root = findRepository(resolve(folder));
  if (!root) return undefined;
  try {
    const entry = join(root, '.git');
    const gitFolder = statSync(entry).isDirectory()
      ? entry
      : resolve(
          root,
          readFileSync(entry, 'utf8')
            .replace(/^gitdir: /, '')
            .trim(),
        );
    // With reftable, HEAD is a placeholder.
    return {
      root,
      branch: /^ref: refs\/heads\/(?!\.invalid)(.+)/.exec(readFileSync(join(gitFolder, 'HEAD'), 'utf8'))?.[1],
    };
  } catch {
    return { root };
  }
}

export function isSubmodule(path: string): boolean {
  const parent = findRepository(dirname(path));
  return parent !== undefined && submodulesOf(parent).includes(path);
}

function submodulesOf(repository: string): string[] {
  try {
    const lines = readFileSync(join(repository, '.gitmodules'), 'utf8').matchAll(
      /^\s*path\s*=\s*"?(.*?)"?\s*$/gm,
    );
    return [...lines]
      .map(([, path = '']) => resolve(repository, path))
      .filter((path) => path.startsWith(repository + sep));
  } catch {
    return [];
  }
}
