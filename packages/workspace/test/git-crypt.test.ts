import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { need, run, scratch } from '@slipway/testkit';
import { expect, test, type TestContext } from 'vitest';
import { createWorktree, purgeWorktree, recoverWorktree, removeWorktree } from '../src/index.js';

async function setUp(context: TestContext) {
  const PATH = `${dirname(need(context, 'git-crypt'))}:/usr/bin:/bin`;
  const made = scratch({ '.gitconfig': '[user]\nname=a\nemail=a@b\n' });
  const home = { ...made, env: { ...made.env, PATH } };
  async function sh(folder: string, script: string): Promise<string> {
    const { stdout, stderr, exitCode } = await run(home, ['sh', '-ec', script], { cwd: home.path(folder) });
    if (exitCode !== 0) throw new Error(`${script}: ${stderr}`);
    return stdout;
  }
  await sh(
    '',
    `git init app; cd app; git-crypt init; git-crypt init -k team
printf 'secret filter=git-crypt diff=git-crypt\\nshared filter=git-crypt-team diff=git-crypt-team\\n' > .gitattributes
echo one > secret; echo two > shared; git add .; git commit -m first`,
  );
  const add = (name: string, from = 'app') =>
    createWorktree({ repository: home.path(from), path: home.path(name), branch: name }, home);
  const keyFiles = (): Promise<string> => sh('', 'find . -type f -path "*git-crypt/keys/*" | sort');
  return { home, sh, add, keyFiles };
}

test('a worktree of an unlocked repository is decrypted, also after the trash, and no key is copied', async (context) => {
  const { home, sh, add, keyFiles } = await setUp(context);
  const keys = await keyFiles();
  home.write('app/.git/hooks/post-checkout', '#!/bin/sh\necho "$1 $3 $(cat secret)" > ~/hook\n');
  chmodSync(home.path('app/.git/hooks/post-checkout'), 0o755);

  const worktree = await add('tree');
  expect(worktree.warnings).toBeUndefined();
  expect(readFileSync(home.path('hook'), 'utf8')).toMatch(/^0{40} 1 one\n/);
  expect(await sh('tree', 'cat secret shared; git status --porcelain')).toBe('one\ntwo\n');
  await add('second', 'tree');
  expect(await sh('tree', 'echo new > secret; git commit -qam new; git cat-file blob HEAD:secret')).toContain(
    'GITCRYPT',
  );
  await sh('tree', 'echo staged > secret; git add secret; echo loose > shared');

  const setAside = { folder: home.path('trash') };
  await expect(removeWorktree({ ...worktree, setAside }, home)).rejects.toMatchObject({
    code: 'UNCOMMITTED_WORK',
  });
  await removeWorktree({ ...worktree, setAside, force: true }, home);
  expect(await keyFiles()).toBe(keys);
  expect(await sh('second', 'touch secret; git status --porcelain; cat secret')).toBe('one\n');

  await recoverWorktree(setAside.folder, home);
  expect(await sh('tree', 'git status --porcelain; git checkout -q .; cat secret')).toBe(
    'M  secret\n M shared\nstaged\n',
  );

  await removeWorktree({ ...worktree, setAside, force: true }, home);
  await purgeWorktree(setAside.folder, home);
  expect(await keyFiles()).toBe(keys);
});

test('locking the repository leaves no key, and its worktrees are then made encrypted', async (context) => {
  const { home, sh, add, keyFiles } = await setUp(context);
  await add('tree');
  await sh('app', 'git-crypt lock --all');
  expect(await keyFiles()).toBe('');
  await add('locked', 'tree');
  expect(readFileSync(home.path('locked/secret'), 'latin1')).toContain('GITCRYPT');
});

test("locking a worktree keeps the repository's keys, and a failed checkout leaves nothing", async (context) => {
  const { home, sh, add, keyFiles } = await setUp(context);
  const keys = await keyFiles();
  await add('tree');
  await sh('tree', 'git-crypt lock');
  expect(await keyFiles()).toBe(keys);

  await sh('app', 'git config filter.git-crypt-team.smudge false');
  await expect(add('broken')).rejects.toMatchObject({ code: 'GIT_FAILED' });
  expect(existsSync(home.path('broken'))).toBe(false);
  expect(await sh('app', 'git branch --list broken; ls .git/worktrees')).toBe('tree\n');
});
