import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, resolve, sep } from 'node:path';
import type { Env } from './layers.js';

/** Every executable file called `name` on `env`'s PATH, in order. A name with a slash is taken from `cwd`. */
export function findExecutables(name: string, env: Env, cwd: string): string[] {
  const windows = process.platform === 'win32';
  const read = (wanted: string): string | undefined =>
    windows ? Object.entries(env).find(([key]) => key.toUpperCase() === wanted)?.[1] : env[wanted];

  const folders =
    name.includes('/') || name.includes(sep) ? [cwd] : (read('PATH') ?? '').split(delimiter).filter(Boolean);
  const endings = windows ? ['.exe', '.com', ''] : [''];
  const candidates = folders.flatMap((folder) =>
    endings.map((ending) => resolve(cwd, folder, name + ending)),
  );
  return [...new Set(candidates)].filter(isExecutable);
}

function isExecutable(path: string): boolean {
  try {
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
