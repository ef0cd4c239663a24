import { existsSync, rmSync, statSync, utimesSync } from 'node:fs';
import { commit, git, gitServer, need, readEnvOutput, scratch, type Scratch } from '@slipway/testkit';
import { expect, test } from 'vitest';
import { createWorktree, openWorkspace, removeWorktree, type Worktree } from '../src/index.js';

test('reports the branch, changed files and distance, and leaves the index alone', async () => {
  const home = scratch();
  await commit(home, 'origin');
  await git(home, '', 'clone', 'origin', 'app');
  await git(home, 'app', 'switch', '-c', 'feature');
  await commit(home, 'app', 'old name');
  await git(home, 'app', 'mv', 'old name', 'new\nname');
  home.write('app/? é', '');
  utimesSync(home.path('app/README'), 1, 1);
  const index = statSync(home.path('app/.git/index')).ino;

  const workspace = await openWorkspace({ root: home.path('app'), env: home.env });
  const files = [
    { path: 'new\nname', status: 'R.', from: 'old name' },
    { path: '? é', status: '??' },
  ];
  expect(await workspace.poll()).toMatchObject([
    { kind: 'root', branch: 'feature', files, target: 'origin/main', ahead: 1, behind: 0 },
  ]);
  expect(statSync(home.path('app/.git/index')).ino).toBe(index);

  await commit(home, 'origin', 'more');
  await git(home, 'app', 'fetch');
  expect(await workspace.poll()).toMatchObject([{ ahead: 1, behind: 1 }]);
});

test('an empty, a detached and a broken repository spoil no other', async () => {
  const home = scratch({ 'root/broken/.git/junk': '', 'root/empty/file': '' });
  await commit(home, 'root');
  await git(home, 'root', 'switch', '--detach');
  await git(home, 'root/empty', 'init');
  expect(
    await (await openWorkspace({ root: home.path('root'), env: home.env, target: '--nope' })).poll(),
  ).toMatchObject([
    { branch: null, target: '--nope', ahead: null },
    { error: { code: 'NOT_A_REPOSITORY' } },
    { branch: 'main', head: null },
  ]);
});

test('the target is fetched with the managed credential, and without it the status remains', async () => {
  const home = scratch();
  await commit(home, 'origin');
  await git(home, '', 'clone', 'origin', 'app');
  await commit(home, 'origin', 'more');
  const { url } = await gitServer(home, 'bot:made-up-token');
  await git(home, 'app', 'remote', 'set-url', 'origin', `${url}/origin`);
  const options = { root: home.path('app'), env: home.env };

  expect(await (await openWorkspace(options)).poll({ fetch: true })).toMatchObject([
    { behind: 0, error: { code: 'AUTH_FAILED' } },
  ]);
  const managed = await openWorkspace({
    ...options,
    credentials: [{ url, username: 'bot', token: 'made-up-token' }],
  });
  expect(await managed.poll({ fetch: true })).toMatchObject([{ behind: 1 }]);
});

test('every kind of tracker gets the same environment, which no later change reaches', async (context) => {
  const home = scratch();
  home.script(
    'bin/git',
    `[ "$1" = status ] && /usr/bin/env -0 > "$HOME/saw-\${PWD##*/}"; exec ${need(context, 'git')} "$@"`,
  );
  for (const folder of ['library', 'root', 'root/nested']) await commit(home, folder);
  await git(home, 'root', 'submodule', 'add', home.path('library'), 'a/b/c/d/e/module');

  const env = { ...home.env, PATH: `${home.path('bin')}:/usr/bin:/bin`, MINE: 'before', GIT_DIR: '/hook' };
  const workspace = await openWorkspace({
    root: home.path('root'),
    env,
    credentials: [{ url: 'https://example.invalid', token: 'made-up' }],
  });
  env.MINE = 'after';
  for (const folder of ['root/rescanned', 'root/node_modules/lazy']) await commit(home, folder);
  await workspace.rescan();
  expect(workspace.trackerFor('node_modules/lazy/README')?.path).toBe(home.path('root/node_modules/lazy'));
  expect(workspace.trackerFor('../library')).toBeUndefined();

  expect((await workspace.poll()).map(({ kind, branch }) => `${kind} ${branch}`)).toEqual([
    'root main',
    'submodule main',
    'nested main',
    'nested main',
    'nested main',
  ]);
  for (const name of ['root', 'module', 'nested', 'lazy', 'rescanned']) {
    const saw = readEnvOutput(home.read(`saw-${name}`));
    expect(saw).toMatchObject({
      MINE: 'before',
      GIT_OPTIONAL_LOCKS: '0',
      GIT_TERMINAL_PROMPT: '0',
      GIT_SSH_COMMAND: 'ssh -oBatchMode=yes',
      GIT_CONFIG_COUNT: '2',
    });
    expect([saw.GIT_DIR, Object.values(saw).includes('made-up')]).toEqual([undefined, true]);
  }

  rmSync(home.path('root/nested'), { recursive: true });
  await workspace.rescan();
  expect(workspace.trackers).toHaveLength(4);
});

async function withWorktree(): Promise<{ home: Scratch; tree: Worktree }> {
  const home = scratch();
  return {
    home,
    tree: await createWorktree(
      { repository: await commit(home, 'app'), path: home.path('tree'), branch: 'agent/a' },
      home,
    ),
  };
}

test.for<[string, string, (home: Scratch) => unknown]>([
  ['an untracked file', 'UNCOMMITTED_WORK', (home) => home.write('tree/new', '')],
  ['a commit', 'UNMERGED_WORK', (home) => commit(home, 'tree', 'new')],
  [
    'a pushed commit',
    'UNMERGED_WORK',
    (home) =>
      commit(home, 'tree', 'new').then(() =>
        git(home, 'tree', 'update-ref', 'refs/remotes/origin/agent/a', 'HEAD'),
      ),
  ],
  [
    'a detached commit',
    'UNMERGED_WORK',
    (home) => git(home, 'tree', 'switch', '--detach').then(() => commit(home, 'tree', 'new')),
  ],
])('a worktree with %s is removed only by force', async ([, code, work]) => {
  const { home, tree } = await withWorktree();
  await work(home);
  await expect(removeWorktree(tree, home)).rejects.toMatchObject({ code });
  expect(existsSync(home.path('tree/new'))).toBe(true);
  await removeWorktree({ ...tree, force: true }, home);
  expect(existsSync(tree.path)).toBe(false);
});

test('a merged worktree is removed with its branch, and a failed one leaves none', async () => {
  const { home, tree } = await withWorktree();
  await expect(createWorktree({ ...tree, branch: 'other' }, home)).rejects.toThrow('already exists');
  await commit(home, 'tree', 'new');
  await git(home, 'app', 'merge', 'agent/a');
  await removeWorktree(tree, home);
  await removeWorktree(tree, home);
  expect([existsSync(tree.path), await git(home, 'app', 'branch')]).toEqual([false, '* main']);
});
