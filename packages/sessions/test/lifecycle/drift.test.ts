import { rmSync } from 'node:fs';
import { scriptedAgent } from '@slipway/testkit';
import { test, type Open } from '../real-sessions.js';

function setUp(open: Open) {
  const real = open({}, { files: { vault: 'made-up-first' } });
  const program = real.home.script('agent', `exec ${scriptedAgent().join(' ')}`);
  const setKey = (value: string): string =>
    real.home.preferences({
      agents: { mine: { acp: [program] }, other: { acp: scriptedAgent() } },
      'agent-env-vars': {
        mine: [
          { name: 'KEY', value },
          { name: 'TOKEN', command: 'echo >> ~/unlocks; cat ~/vault' },
        ],
      },
    });
  setKey('made-up-old');
  return { ...real, rotate: () => setKey('made-up-new') };
}

test('drift names what a restart would change, and nothing in an untouched home', async ({
  expect,
  open,
}) => {
  const { home, sessions, start } = setUp(open);
  const warnings = async () => (await sessions.planExec('a', { command: ['true'] })).warnings;
  await start('mine');
  expect([await sessions.drift(), await warnings()]).toEqual([[{ name: 'a', changes: [] }], []]);

  home.write('vault', 'made-up-second');
  home.script('agent', 'true');
  expect(await sessions.drift('a')).toEqual([
    { name: 'a', program: true, changes: [{ name: 'TOKEN', change: 'changed', layer: 'agent' }] },
  ]);
  expect(await warnings()).toMatchObject([
    { message: expect.stringContaining('newer than that of the agent') },
  ]);
});

test('a changed row is reported at no cost, and `whenIdle` restarts just that session after its dialog', async ({
  expect,
  open,
}) => {
  const { home, sessions, start, rotate } = setUp(open);
  const [, other] = await Promise.all([start('mine'), start('other', { name: 'b' })]);
  await sessions.ask('a', 'ask execute');
  rotate();
  expect(await sessions.listStaleRows()).toEqual([{ name: 'a', rows: ['KEY'] }]);
  expect([await sessions.list(), home.read('unlocks')]).toMatchObject([
    [{ stale: true }, { stale: false }],
    '\n',
  ]);

  expect(await sessions.restartStale({ whenIdle: true, timeoutMs: 1 })).toMatchObject([
    { error: { message: expect.stringContaining('still waiting') } },
  ]);
  const restarting = sessions.restartStale({ whenIdle: true });
  await sessions.answer('a', 'allow');
  expect(await restarting).toMatchObject([{ name: 'a', started: { launched: true } }]);
  expect(await sessions.list()).toMatchObject([
    { stale: false, last: { outcome: 'ended' } },
    { pid: other.session.pid },
  ]);
  expect((await sessions.ask('a', 'env KEY', { reveal: true })).text).toBe('made-up-new');
});

test('a supervisor restarts a session that is held for its key when that changes', async ({
  expect,
  open,
}) => {
  const { home, sessions, start, status, supervise, rotate } = setUp(open);
  await start('mine');
  supervise();
  home.write('api-error', '401 no');
  for (const text of ['one', 'two']) await sessions.send('a', text);
  await expect.poll(status).toMatchObject({ held: { cause: 'auth' } });
  rmSync(home.path('api-error'));
  rotate();
  await expect
    .poll(() => sessions.history())
    .toMatchObject({ turns: [{ outcome: 'ended' }, { outcome: 'ended' }] });
});

test('a stricter policy from `ensure` shows as drift, and a restart of the stale applies it', async ({
  expect,
  open,
}) => {
  const { sessions, start, status, reply } = setUp(open);
  await start('other', { approve: 'all', model: 'large' });
  await start('other', { ensure: true, approve: 'none' });
  expect(await sessions.drift()).toEqual([{ name: 'a', changes: [], settings: ['approve'] }]);
  expect((await status()).stale).toBe(true);
  expect(await sessions.restartStale()).toMatchObject([{ name: 'a', started: { launched: true } }]);
  expect(await reply('ask execute')).toBe('reject_once');
  expect(await reply('state')).toContain('"model":"large"');
  expect((await status()).stale).toBe(false);
});
