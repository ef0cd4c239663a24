import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { need, recorded, RECORDER, run, runDaemon, scratch, slipway } from '@slipway/testkit';
import { expect, test } from 'vitest';

test('after a reboot it restores, says what is blocked, and fires what was missed', async (context) => {
  const tmux = need(context, 'tmux');
  const home = scratch({ vault: 'made-up-secret-88d1', '.bash_profile': `PATH=$PATH:${dirname(tmux)}` });
  home.preferences({
    agents: { rec: { command: RECORDER }, locked: { command: RECORDER } },
    'agent-env-vars': { locked: [{ name: 'KEY', command: 'cat ~/vault' }] },
    notify: 'echo "$SLIPWAY_EVENT $SLIPWAY_SESSION" >> ~/notices',
  });
  const cli = (...args: string[]) => slipway(home, args);
  await cli('start', 'rec', '--name', 'a');
  await cli('start', 'locked', '--name', 'b');
  const added = await cli(
    'schedule',
    'add',
    'b',
    '--name',
    'tick',
    '--cron',
    '* * * * * *',
    '--tz',
    'Asia/Tokyo',
    'go',
  );
  expect([added.stdout, added.stderr]).toEqual([
    expect.stringContaining('Asia/Tokyo'),
    expect.stringContaining('only while the daemon runs'),
  ]);
  await run(home, [tmux, '-S', home.path('.slipway/run/tmux.sock'), 'kill-server']);
  home.write('vault', '');

  const { json } = await runDaemon(home);
  await expect.poll(() => existsSync(home.path('notices')) && home.read('notices')).toBe('blocked b\n');
  await expect
    .poll(async () => (await cli('ls')).stdout)
    .toMatch(/^a +rec +running[^]*^b is blocked on its credential: .* printed nothing/m);
  expect(await cli('doctor', 'sessions')).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining('b is blocked on its credential'),
  });
  expect(home.read('notices')).toBe('blocked b\n');
  expect((await cli('schedule', 'ls')).stdout).toMatch(/^tick +b +.* skipped /m);
  await cli('schedule', 'add', 'b', '--name', 'tick', '--cron', '0 0 29 2 *', 'later');

  home.write('vault', 'made-up-secret-88d1');
  await expect.poll(() => recorded(home, 'b'), { timeout: 40_000 }).toEqual(['go']);
  await expect
    .poll(async () => (await json('GET /schedules')).schedules)
    .toMatchObject([{ text: 'later', last: { receipt: 'pasted' } }]);
  expect((await cli('schedule', 'run', 'tick')).stdout).toBe('pasted\n');
  expect((await cli('schedule', 'rm', 'tick')).stdout).toBe('Removed tick.\n');
  expect(home.filesHolding('made-up-secret-88d1')).toEqual(['vault']);
});

test('a queue that the daemon was draining goes on without it', async (context) => {
  need(context, 'tmux');
  const home = scratch();
  const command = ['sh', '-c', 'printf "Trust it? (y/n)"; read word; clear; exec "$@"', 'sh', ...RECORDER];
  home.preferences({ agents: { asker: { command } } });
  const { json } = await runDaemon(home);
  await json('POST /sessions', { name: 'a', agent: 'asker' });
  expect(await json('POST /sessions/a/prompts', { text: 'kept' })).toMatchObject({ receipt: 'queued' });
  await slipway(home, ['daemon', 'stop']);
  await slipway(home, ['answer', 'a', 'yes']);
  await expect.poll(() => recorded(home, 'a')).toEqual(['kept']);
});
