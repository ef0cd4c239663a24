import { existsSync, readdirSync } from 'node:fs';
import { commit, RECORDER } from '@slipway/testkit';
import { test } from 'vitest';
import { sessionHome } from './session-home.js';

const TREE = '.slipway/worktrees/a';

test("a worktree's flags reach it, rm says what it did, and the trash is emptied only when asked", async (context) => {
  const { expect, home, cli, out, json } = sessionHome(context, {
    agents: { rec: { command: RECORDER } },
    slack: { channels: { C0123ABCD: 'a' } },
  });
  await commit(home, 'app');
  await commit(home, 'app', 'later');
  const flags = '--cwd app --worktree --base HEAD~1 --branch feature';
  expect(await cli(`start rec --name a ${flags} --setup`, 'touch draft; echo made')).toMatchObject({
    exitCode: 0,
    stderr: expect.stringContaining('made\n'),
  });
  expect(existsSync(home.path(TREE, 'later'))).toBe(false);
  await cli('schedule add a --name tick --cron @yearly text');

  expect(await cli('rm a')).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('such as draft') });
  expect(await out('rm a --force')).toMatch(
    /Paused the schedule tick.*\nUnlinked the Slack channel C0123ABCD.*trash\/a-\d+, with its worktree.*slipway trash restore a/s,
  );
  expect(await json('trash restore a')).toMatchObject({
    resumedSchedules: ['tick'],
    linkedChannels: ['C0123ABCD'],
  });
  expect(await json('rm a --force')).toMatchObject({ name: 'a', trash: { worktree: { branch: 'feature' } } });

  expect(await json('doctor trash')).toMatchObject({
    checks: [{ summary: expect.stringMatching(/B from 1 removal/) }],
  });
  // With no terminal to ask at, each fix is shown and declined.
  expect((await cli('doctor --fix')).stderr).not.toContain('trash');
  expect(await json('trash ls')).toMatchObject({ trash: [{ name: 'a' }] });
  await cli('doctor trash --fix --yes');
  expect(readdirSync(home.path('.slipway/trash'))).toEqual([]);
});
