import { symlinkSync } from 'node:fs';
import { scratch, slipway } from '@slipway/testkit';
import { expect, test } from 'vitest';

function setUp() {
  const home = scratch({ 'acme/app/src/.keep': '' });
  const cli = (...args: string[]) => slipway(home, args);
  return {
    home,
    cli,
    set: async (value: string, ...args: string[]) =>
      expect((await slipway(home, ['vars', 'set', ...args], { input: value })).stderr).toBe(''),
    get: async (agent: string, cwd: string): Promise<string> =>
      (await cli('exec', '--agent', agent, '--cwd', cwd, '--', 'printenv', 'KEY')).stdout.trim(),
  };
}

test("a folder's rows are set, also through a link, and explained, disabled and removed", async () => {
  const { home, cli, set, get } = setUp();
  await set('deep', '--folder', 'acme/app', 'KEY');
  await set('acme for claude', 'claude', '--folder', 'acme', 'KEY');
  symlinkSync(home.path('acme'), home.path('link'));
  await set('acme', '--folder', 'link', 'KEY');
  expect(await get('claude', 'acme/app/src')).toBe('deep');

  expect(
    JSON.parse((await cli('explain', 'KEY', '--agent', 'claude', '--cwd', 'acme', '--json')).stdout),
  ).toMatchObject({
    layer: 'folder',
    masked: true,
    row: { agent: 'claude', folder: home.path('acme'), index: 0 },
  });
  await cli('vars', 'disable', '--folder', 'acme/app', 'KEY');
  await cli('vars', 'remove', 'claude', '--folder', 'acme', '--index', '0');
  expect(await get('claude', 'acme/app')).toBe('acme');
});

test("a folder's row does not follow a nested launch out of it, and only a plain row is shown", async () => {
  const { home, cli, set } = setUp();
  await set('made-up-acme', '--folder', 'acme', 'KEY');
  await set('http://proxy.example', '--all', '--plain', 'HTTPS_PROXY');
  const nested = await cli(
    'exec',
    '--agent',
    'claude',
    '--cwd',
    'acme',
    '--',
    home.path('.slipway/bin/slipway'),
    'env',
    '--cwd',
    home.home,
    '--reveal',
  );
  for (const { stdout } of [nested, await cli('env', '--cwd', 'acme'), await cli('vars', 'list')])
    expect([stdout.includes('made-up'), stdout.includes('http://proxy.example')]).toEqual([false, true]);
});
