import { statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { scratch } from '@slipway/testkit';
import { expect, test } from 'vitest';
import { openPage } from '../src/index.js';

const LINK = 'http://127.0.0.1:1/#ticket=made-up';

test('a browser gets the link in a private file, and not in its argv', async () => {
  const home = scratch();
  const BROWSER = home.script('browser', 'printf %s "$*" > "$HOME/argv"');
  expect(await openPage({ ...home.env, BROWSER }, LINK)).toBe(true);
  await expect.poll(() => home.read('argv')).toMatch(/^file:/);
  expect(home.filesHolding('made-up')).toEqual(['.slipway/run/sign-in.html']);
  expect(statSync(fileURLToPath(home.read('argv'))).mode & 0o777).toBe(0o600);
});

test('a browser that fails has not taken the link', async () => {
  expect(await openPage({ ...scratch().env, BROWSER: '/usr/bin/false' }, LINK)).toBe(false);
});
