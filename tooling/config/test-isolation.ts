import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';

/** What changes modules or the process in a way that test-reset.ts cannot undo. */
const LASTING_CHANGE =
  /\bvi\.(mock|doMock|resetModules)\(|\b(spyOn|defineProperty)\(process,|\bprocess\.(chdir\(|umask\(|env\.\w+ = )/;

/** The test files that need a process of their own. */
export function findIsolatedTests(root: string, patterns: readonly string[]): string[] {
  return globSync(patterns, { cwd: root, ignore: '**/node_modules/**' }).filter((file) =>
    LASTING_CHANGE.test(readFileSync(join(root, file), 'utf8')),
  );
}
