import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Where the test runner's own PATH has `name`. Nothing else of its environment reaches the product. */
export function findProgram(name: string): string | undefined {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];
  return folders.map((folder) => join(folder, name)).find(isExecutable);
}

/** The path of `name`. Without it the test is skipped, or fails under SLIPWAY_REQUIRE_ALL=1. */
export function need(context: { skip: (reason: string) => never }, name: string): string {
  const path = findProgram(name);
  if (path) return path;
  if (process.env.SLIPWAY_REQUIRE_ALL === '1') throw new Error(`${name} is not installed`);
  return context.skip(`${name} is not installed`);
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
