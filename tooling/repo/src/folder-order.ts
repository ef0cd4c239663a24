// Has the linter check that the folders of `sessions` form one order. Imports of types count too.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const SOURCE = 'packages/sessions/src';

/** From the bottom up. A level imports only itself and those before it. */
const LEVELS: readonly (readonly string[])[] = [
  ['drainer.program.ts'],
  ['status'],
  ['delivery'],
  ['schedules'],
  ['lifecycle'],
  ['trash'],
  ['supervision'],
  ['sessions.ts', 'prompting.ts', 'hide-prompts.ts', 'terminals.ts', 'drainer.ts', 'index.ts'],
];

const isFile = (entry: string): boolean => entry.endsWith('.ts');

function forbid(entry: string, above: string): object {
  const toSource = isFile(entry) ? '\\./' : '(\\.\\./)+';
  return {
    regex: `^${toSource}${isFile(above) ? `${above.slice(0, -'.ts'.length)}\\.js$` : `${above}/`}`,
    message: `${above} is above ${entry}. The order is in tooling/repo/src/folder-order.ts.`,
  };
}

const overrides = LEVELS.slice(0, -1).flatMap((level, index) =>
  level.map((entry) => {
    const patterns = LEVELS.slice(index + 1).flatMap((higher) => higher.map((above) => forbid(entry, above)));
    return {
      files: [`**/${SOURCE}/${entry}${isFile(entry) ? '' : '/**'}`],
      rules: { 'no-restricted-imports': ['error', { patterns }] },
    };
  }),
);

const unplaced = readdirSync(SOURCE).filter((entry) => !LEVELS.flat().includes(entry));
for (const entry of unplaced)
  console.error(`${SOURCE}/${entry} has no place in tooling/repo/src/folder-order.ts`);

// A config of its own, since an override in the main one would replace that one's restrictions.
const folder = mkdtempSync(join(tmpdir(), 'folder-order-'));
const config = join(folder, 'oxlintrc.json');
writeFileSync(config, JSON.stringify({ plugins: [], categories: { correctness: 'off' }, overrides }));
const { status } = spawnSync('oxlint', ['--config', config, ...process.argv.slice(2), SOURCE], {
  stdio: 'inherit',
});
rmSync(folder, { recursive: true });
if (status !== 0 || unplaced.length > 0) process.exitCode = 1;
