import { commit, run, slipway } from '@slipway/testkit';
import { expect, test } from 'vitest';
import { setUp } from './setup.js';

test.for([
  ['claude', '--terminal'],
  ['codex', '--acp'],
] as const)(
  "%s %s gets its repository's row in a worktree, and a new value after a restart in the same conversation",
  async ([agent, transport], context) => {
    const { home, cli, json, ask, start, lastHistory } = await setUp(context, agent, [transport]);
    const app = await commit(home, 'project');
    const setClient = (input: string) =>
      slipway(home, ['vars', 'set', '--folder', app, '--plain', 'CLIENT'], { input });
    const seenBy = async (pid: number) =>
      (await run(home, ['cat', `/proc/${pid}/environ`])).stdout.split('\0');
    await setClient('acme');
    await start('a', '--worktree', '--setup', 'echo "$CLIENT $SLIPWAY_PORT" > ~/setup-saw');
    if ((await cli('wait', 'a')).exitCode === 3) await cli('answer', 'a', 'trust');
    expect([await ask('a', '#apple'), home.read('setup-saw')]).toEqual([
      're:apple\n',
      expect.stringMatching(/^acme \d+\n$/),
    ]);
    expect(await json('drift')).toEqual({ sessions: [{ name: 'a', changes: [] }] });

    expect((await setClient('globex')).stderr).toContain('a still has the old CLIENT');
    expect((await json('drift')).sessions[0].changes).toEqual([
      { name: 'CLIENT', change: 'changed', layer: 'folder' },
    ]);
    expect((await cli('restart', '--stale', '--when-idle')).exitCode).toBe(0);
    expect([await ask('a', '#banana'), lastHistory()]).toEqual([
      're:banana\n',
      expect.stringContaining('#apple'),
    ]);
    expect(await seenBy((await json('ls')).sessions[0].pid)).toContain('CLIENT=globex');
  },
);
