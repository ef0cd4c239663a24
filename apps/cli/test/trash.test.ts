import { existsSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { openSessions } from '@slipway/sessions';
import { commit, git, need, recorded, RECORDER, scratch, slipway } from '@slipway/testkit';
import { expect, test, type TestContext } from 'vitest';

const TREE = '.slipway/worktrees/a';

async function setUp(context: TestContext) {
  need(context, 'tmux');
  const home = scratch();
  home.preferences({ agents: { rec: { command: RECORDER } }, slack: { channels: { C1: 'a' } } });
  await commit(home, 'app');
  const cli = (...args: string[]) => slipway(home, args);
  const json = async (...args: string[]) => JSON.parse((await cli(...args, '--json')).stdout);
  await cli('start', 'rec', '--name', 'a', '--cwd', 'app', '--worktree');
  return { home, cli, json };
}

test('a failed rm changes nothing, and a forced one is undone with its queue, schedule and channel', async (context) => {
  const { home, cli, json } = await setUp(context);
  await commit(home, TREE, 'work');
  home.write(`${TREE}/draft`, 'draft');
  await cli('schedule', 'add', 'a', '--name', 's', '--cron', '@yearly', 'text');
  const look = async () => [
    (await json('ls')).sessions.map(({ state, pid }: { state: string; pid: number }) => [state, pid]),
    (await json('schedule', 'ls')).schedules[0].paused,
    home.read('.slipway/preferences.json').includes('C1'),
    await git(home, 'app', 'for-each-ref'),
  ];
  const before = await look();
  expect((await cli('rm', 'a')).stderr).toMatch(
    /uncommitted changes, such as draft.*1 unmerged commit: \w+ work/s,
  );
  home.write('.slipway/trash', 'a file in its place');
  expect([(await cli('rm', 'a', '--force')).exitCode, await look()]).toEqual([1, before]);
  rmSync(home.path('.slipway/trash'));

  await cli('stop', 'a');
  const long = 'long '.repeat(300).trim();
  await openSessions({ env: home.env }).send('a', long, { hold: true });
  expect((await cli('rm', 'a', '--force')).stdout).toMatch(
    /trash\/a-\d+, with its worktree.*slipway trash restore a/,
  );
  await git(home, 'app', 'gc', '--prune=now');
  expect(await json('trash', 'restore', 'a')).toMatchObject({
    queued: 1,
    resumedSchedules: ['s'],
    linkedChannels: ['C1'],
  });
  await cli('restart', 'a');
  await expect.poll(() => recorded(home, 'a')).toEqual([long]);
  expect([
    home.read(`${TREE}/draft`),
    await git(home, 'app', 'for-each-ref'),
    readdirSync(home.path('.slipway/trash')),
  ]).toEqual(['draft', before[3], []]);
});

test('a worktree with another session in it stays, and the trash goes only when asked or after 30 days', async (context) => {
  const { home, cli, json } = await setUp(context);
  await cli('start', 'rec', '--name', 'b', '--cwd', TREE, '--worktree');
  await cli('start', 'rec', '--name', 'c', '--cwd', TREE);
  expect((await cli('rm', 'a')).stderr).toContain('is in use by the session c');
  expect(await json('rm', 'a', '--force')).toMatchObject({ warnings: [{ code: 'WORKTREE_KEPT' }] });
  const { trash } = await json('rm', 'b');

  const { checks } = await json('doctor', 'trash');
  expect(checks).toMatchObject([{ summary: expect.stringMatching(/kB from 2 removals/) }]);
  // With no terminal to ask at, each fix is shown and declined.
  expect((await cli('doctor', '--fix')).stderr).not.toContain('trash');
  expect([existsSync(home.path(TREE)), existsSync(trash.folder)]).toEqual([true, true]);

  renameSync(trash.folder, home.path(`.slipway/trash/b-${Date.now() - 31 * 86_400_000}`));
  await cli('stop', 'c');
  expect([
    await git(home, 'app', 'for-each-ref', 'refs/slipway'),
    (await json('trash', 'ls')).trash,
  ]).toMatchObject(['', [{ name: 'a' }]]);
  await cli('doctor', 'trash', '--fix', '--yes');
  expect(readdirSync(home.path('.slipway/trash'))).toEqual([]);
});

test('of two sessions that share a commit and are removed at once, one is refused', async (context) => {
  const { home, cli } = await setUp(context);
  await commit(home, TREE, 'shared');
  await cli('start', 'rec', '--name', 'b', '--cwd', 'app', '--worktree', '--base', 'slipway/a');
  const results = await Promise.all([cli('rm', 'a'), cli('rm', 'b')]);
  expect(results.filter(({ stderr }) => stderr.includes('1 unmerged commit'))).toHaveLength(1);
});
