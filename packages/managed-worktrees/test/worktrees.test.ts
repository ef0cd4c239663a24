import { existsSync, readFileSync } from 'node:fs';
import { commit, git, scratch } from '@slipway/testkit';
import { expect, test } from 'vitest';
import {
  createNamedWorktree,
  emptyTrash,
  findCheckout,
  listEntries,
  nameEntry,
  purgeExpired,
  runSetup,
  trashWorktree,
  type ManagedWorktree,
  type NewWorktree,
  type Removal,
} from '../src/index.js';

const TREE = 'root/worktrees/a';

async function setUp() {
  const home = scratch();
  const checkout = await commit(home, 'app');
  const place = { root: home.path('root'), env: home.env };
  return {
    home,
    place,
    create: async (wanted?: Partial<NewWorktree>) =>
      (await createNamedWorktree(place, { name: 'a', checkout, ...wanted })).placed,
    trash: (made: ManagedWorktree, removal?: Partial<Removal>) =>
      trashWorktree(place, made, { entry: nameEntry(place, 'a'), ...removal }),
    branches: () => git(home, 'app', 'branch', '--format=%(refname:short)'),
    trashed: async () => (await listEntries(place)).map(({ name }) => name),
  };
}

test('a worktree has the same folder as its checkout, and a removal keeps what was written by hand', async () => {
  const { home, create, trash, branches } = await setUp();
  home.write('app/.git/info/exclude', '.env\n');
  home.write('app/sub/.env', 'ignored');
  expect([findCheckout(home.path('app/sub')), findCheckout(home.home)]).toEqual([
    home.path('app'),
    undefined,
  ]);
  const made = await create({ cwd: home.path('app/sub') });
  expect([made.cwd, existsSync(made.cwd), await branches()]).toEqual([
    home.path(TREE, 'sub'),
    true,
    'main\nslipway/a',
  ]);
  home.write(`${TREE}/.env`, 'by hand');
  expect((await trash(made)).kept.map((file) => readFileSync(file, 'utf8'))).toEqual(['by hand']);
});

test('a base begins a new branch, and an existing branch outlives its worktree', async () => {
  const { home, create, trash, branches } = await setUp();
  await commit(home, 'app', 'later');
  const first = await create({ base: 'HEAD~1', branch: 'feature' });
  expect(existsSync(home.path(TREE, 'later'))).toBe(false);
  await trash(first);
  await git(home, 'app', 'branch', 'mine');
  const second = await create({ branch: 'mine' });
  await commit(home, TREE, 'work');
  await trash(second);
  expect(await branches()).toBe('main\nmine');
});

test.for([
  ['squashed', ['merge', '--squash', 'slipway/a'], ['commit', '-m', 'squashed']],
  ['rebased', ['cherry-pick', 'main..slipway/a'], ['status']],
] as const)('a branch that was %s is safe to remove', async ([, ...commands]) => {
  const { home, create, trash, branches } = await setUp();
  const made = await create();
  for (const file of ['one', 'two']) await commit(home, TREE, file);
  await commit(home, 'app', 'meanwhile');
  await expect(trash(made)).rejects.toThrow('2 unmerged commits');
  for (const args of commands) await git(home, 'app', ...args);
  await trash(made);
  expect(await branches()).toBe('main');
});

test('a submodule is checked out and removed, unless it has commits of its own', async () => {
  const { home, create, trash } = await setUp();
  await git(home, 'app', 'submodule', 'add', await commit(home, 'lib', 'code'), 'lib');
  await git(home, 'app', 'commit', '-m', 'Add lib');
  const made = await create();
  const lib = `${TREE}/lib`;
  expect(existsSync(home.path(lib, 'code'))).toBe(true);
  await git(home, lib, 'branch', 'own', await git(home, lib, 'commit-tree', 'HEAD^{tree}', '-m', 'own'));
  await expect(trash(made)).rejects.toThrow('The submodule lib');
  await git(home, lib, 'branch', '-D', 'own');
  await trash(made);
  expect(existsSync(home.path(TREE))).toBe(false);
});

test('a worktree in which another works is refused, and stays even with force', async () => {
  const { create, trash } = await setUp();
  const made = await create();
  const users = [{ label: 'the session b', cwd: made.cwd }];
  await expect(trash(made, { users })).rejects.toThrow('the session b');
  expect((await trash(made, { users, force: true })).warnings).toMatchObject([{ code: 'WORKTREE_KEPT' }]);
  expect(existsSync(made.cwd)).toBe(true);
});

test('a set-up that fails or never ends goes to the trash, where it stays for 30 days', async () => {
  const { place, create, branches, trashed } = await setUp();
  await expect(create({ setUp: () => Promise.reject(new Error('no luck')) })).rejects.toThrow('no luck');
  expect(await branches()).toBe('main');
  await new Promise((reached) => void create({ setUp: () => new Promise(reached) }));
  await create();
  await purgeExpired(place, Date.now() + 29 * 86_400_000);
  expect(await trashed()).toEqual(['a', 'a']);
  await emptyTrash(place, [(await listEntries(place))[0]!.id]);
  expect(await trashed()).toEqual(['a']);
  await purgeExpired(place, Date.now() + 31 * 86_400_000);
  expect(await trashed()).toEqual([]);
});

test("a set-up's output is redacted by whole lines, and quoted where nobody gets it", async () => {
  const { home, env } = scratch();
  const setup = {
    command: '/bin/sh',
    args: ['-c', 'printf made; sleep 0.05; printf -- "-up\\nlast"; exit 2'],
    cwd: home,
    env,
    redact: (text: string) => text.replace('made-up', '[redacted]'),
  };
  let output = '';
  expect(await runSetup({ ...setup, onOutput: (text) => (output += text) })).toBe(
    'The setup command ended with status 2',
  );
  expect(output).toBe('[redacted]\nlast\n');
  expect(await runSetup(setup)).toBe('The setup command ended with status 2:\n[redacted]\nlast');
  expect(await runSetup({ ...setup, args: ['-c', 'true'] })).toBeUndefined();
});
