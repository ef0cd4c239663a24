import { readFileSync } from 'node:fs';
import { runModule, type Scratch } from '@slipway/testkit';
import { expect } from 'vitest';

/** Runs the first example in the README of the package that is installed in `home`, and compares it with its `// →` comments. */
export async function checkExample(home: Scratch, name: string): Promise<void> {
  const readme = readFileSync(home.path('node_modules/@slipway', name, 'README.md'), 'utf8');
  const [, code = ''] = /```js\n(.*?)```/s.exec(readme) ?? [];
  const expected = [...code.matchAll(/\/\/ → (.*)/g)].map(([, line]) => `${line}\n`);
  expect(expected).not.toEqual([]);
  expect(await runModule(home, code)).toMatchObject({ stdout: expected.join(''), stderr: '', exitCode: 0 });
}
