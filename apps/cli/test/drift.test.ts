import { rmSync } from 'node:fs';
import { need, scratch, scriptedAgent, slipway, startDaemon } from '@slipway/testkit';
import { expect, test, type TestContext } from 'vitest';

async function setUp(context: TestContext, ...names: string[]) {
  need(context, 'tmux');
  const home = scratch({ vault: 'made-up-first' });
  const program = home.script('agent', `exec ${scriptedAgent().join(' ')}`);
  home.preferences({
    agents: { mine: { acp: [program] }, other: { acp: scriptedAgent() } },
    'agent-env-vars': {
      mine: [
        { name: 'KEY', value: 'made-up-old' },
        { name: 'TOKEN', command: 'echo >> ~/unlocks; cat ~/vault' },
      ],
    },
  });
  const cli = (...args: string[]) => slipway(home, args);
  const json = async (...args: string[]) => JSON.parse((await cli(...args, '--json')).stdout);
  for (const name of names) await cli('start', name, '--name', name);
  return {
    home,
    cli,
    json,
    rotate: () => slipway(home, ['vars', 'set', 'mine', 'KEY'], { input: 'made-up-new' }),
  };
}

test('drift names what a restart would change, and nothing in an untouched home', async (context) => {
  const { home, cli, json } = await setUp(context, 'mine');
  expect(await json('drift')).toEqual({ sessions: [{ name: 'mine', changes: [] }] });
  expect((await cli('exec', '--session', 'mine', '--', 'true')).stderr).toBe('');

  home.write('vault', 'made-up-second');
  home.script('agent', 'true');
  expect((await json('drift', 'mine')).sessions).toEqual([
    { name: 'mine', program: true, changes: [{ name: 'TOKEN', change: 'changed', layer: 'agent' }] },
  ]);
  expect((await cli('exec', '--session', 'mine', '--', 'true')).stderr).toContain(
    'newer than that of the agent',
  );
});

test('a changed row is reported at no cost, and --when-idle restarts just that session after its dialog', async (context) => {
  const { home, cli, json, rotate } = await setUp(context, 'mine', 'other');
  await cli('send', 'mine', 'ask execute');
  expect((await rotate()).stderr).toContain('mine still has the old KEY');
  const before = (await json('ls')).sessions;
  expect([before, home.read('unlocks')]).toMatchObject([[{ stale: true }, { stale: false }], '\n']);
  expect(JSON.stringify(await json('doctor', 'sessions'))).toContain('mine is stale');

  expect(await cli('restart', '--stale', '--when-idle', '--timeout', '1s')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('still waiting'),
  });
  const restarting = json('restart', '--stale', '--when-idle');
  await cli('answer', 'mine', 'allow');
  expect((await restarting).restarted).toMatchObject([{ name: 'mine' }]);
  expect((await json('ls')).sessions).toMatchObject([
    { stale: false, last: { outcome: 'ended' } },
    { pid: before[1].pid },
  ]);
  expect((await cli('send', 'mine', 'env KEY', '--wait', '--reveal')).stdout).toBe('made-up-new\n');
});

test('the daemon restarts a session that is held for its key when that changes', async (context) => {
  const { home, cli, json, rotate } = await setUp(context, 'mine');
  await startDaemon(home);
  home.write('api-error', '401 no');
  for (const text of ['one', 'two']) await cli('send', 'mine', text);
  await expect.poll(() => json('ls')).toMatchObject({ sessions: [{ held: { cause: 'auth' } }] });
  rmSync(home.path('api-error'));
  await rotate();
  await expect
    .poll(() => json('history'))
    .toMatchObject({ turns: [{ outcome: 'error' }, { outcome: 'ended' }] });
});
