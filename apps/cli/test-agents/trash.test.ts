import { commit, git } from '@slipway/testkit';
import { expect, test } from 'vitest';
import { setUp } from './setup.js';

const TREE = '.slipway/worktrees/a';

test.for([
  ['in a terminal', ['--', '--permission-mode', 'default', '--allowedTools', 'Bash']],
  ['over ACP', ['--acp', '--approve', 'all']],
] as const)(
  'claude %s comes back from the trash with its work, conversation and queue',
  async ([, flags], context) => {
    const { home, cli, start, ask, asked, lastHistory } = await setUp(context, 'claude', flags);
    await commit(home, 'project');
    await start('a', '--worktree');
    await ask('a', '#apple $(echo staged > work && git add work && echo edited > work)');
    await cli('send', 'a', '#hold');
    await expect.poll(() => asked('#hold')).toBe(true);
    await cli('send', 'a', '#queued');

    expect([(await cli('rm', 'a')).exitCode, (await cli('rm', 'a', '--force')).exitCode]).toEqual([1, 0]);
    await git(home, 'project', 'gc', '--prune=now');
    await cli('trash', 'restore', 'a');
    await cli('restart', 'a');
    await expect.poll(() => asked('#queued'), { timeout: 60_000 }).toBe(true);
    expect([
      lastHistory().includes('#apple'),
      await git(home, TREE, 'show', ':work'),
      home.read(`${TREE}/work`),
    ]).toEqual([true, 'staged', 'edited\n']);
  },
);
