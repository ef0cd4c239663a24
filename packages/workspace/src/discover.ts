import { existsSync, readFileSync } from 'node:fs';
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
