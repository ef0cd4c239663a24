import { readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from '@slipway/testkit';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { checkCli, npm, ROOT, snapshot } from './workspace.js';

test('the CLI installs from a git URL', { timeout: 600_000 }, async () => {
  const home = scratch();
  const repository = await snapshot(home);
  await npm(
    home.home,
    'install',
    '-g',
    '--install-links',
    '--allow-git=root',
    '--prefix',
    home.path('global'),
    `git+file://${repository}`,
  );
  rmSync(repository, { recursive: true });
  await checkCli(home, home.path('global/bin/slipway'));
});

test('`changeset version` gives every package the next version and a changelog', async () => {
  const home = scratch({ 'repo/.changeset/test.md': "---\n'@slipway/store': patch\n---\n\nA change.\n" });
  const cwd = await snapshot(home);
  symlinkSync(join(ROOT, 'node_modules'), join(cwd, 'node_modules'));
  const folders = ['apps/cli', ...readdirSync(join(cwd, 'packages')).map((name) => `packages/${name}`)];
  const versions = () => [
    ...new Set(
      folders.map((folder) => JSON.parse(readFileSync(join(cwd, folder, 'package.json'), 'utf8')).version),
    ),
  ];
  const before = versions();
  await execa('changeset', ['version'], { cwd, preferLocal: true });
  expect(versions()).toHaveLength(1);
  expect(versions()).not.toEqual(before);
  expect(home.read('repo/packages/store/CHANGELOG.md')).toContain('A change.');
});
