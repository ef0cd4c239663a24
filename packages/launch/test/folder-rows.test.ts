import { symlinkSync } from 'node:fs';
import { commit, git, scratch, type Scratch } from '@slipway/testkit';
import { expect, test } from 'vitest';
import { createResolver } from '../src/index.js';

const key = (value: string) => [{ name: 'KEY', value }];

async function keyOf(home: Scratch, agent: string, folder: string): Promise<string | undefined> {
  const resolver = await createResolver({ env: home.env, cwd: home.path(folder), terminal: false });
  return (await resolver.resolve({ agent })).env.KEY;
}

test("shared rows lose to an agent's, and those to a folder's, the deeper winning", async () => {
  const home = scratch({ 'acme/app/src/.keep': '', 'acme-labs/.keep': '' });
  home.preferences({
    'shared-env-vars': [{ name: 'KEY', command: 'echo >> ~/ran; echo shared' }],
    'agent-env-vars': { claude: key('claude') },
    'folder-env-vars': {
      [home.path('acme/app')]: { '*': key('deep') },
      [home.path('acme')]: { claude: key('acme for claude'), '*': key('acme') },
    },
  });
  const launches = [
    ['claude', 'acme-labs', 'claude'],
    ['codex', 'acme', 'acme'],
    ['claude', 'acme', 'acme for claude'],
    ['claude', 'acme/app/src', 'deep'],
    ['codex', '.', 'shared'],
  ] as const;
  for (const [agent, folder, value] of launches) expect(await keyOf(home, agent, folder)).toBe(value);
  expect(home.read('ran')).toBe('\n');
});

test('a worktree counts as its repository and a link as its target, but a forged worktree does not', async () => {
  const home = scratch({ 'acme/app/src/.keep': '' });
  await commit(home, 'acme/app');
  await git(home, 'acme/app', 'worktree', 'add', '../../tree');
  symlinkSync(home.path('acme'), home.path('link'));
  home.write('forged/.git', home.read('tree/.git'));
  home.preferences({ 'folder-env-vars': { [home.path('link/app')]: { '*': key('acme') } } });
  const folders = ['acme/app', 'link/app/src', 'tree', 'forged'];
  expect(await Promise.all(folders.map((folder) => keyOf(home, 'claude', folder)))).toEqual([
    'acme',
    'acme',
    'acme',
    undefined,
  ]);
});
