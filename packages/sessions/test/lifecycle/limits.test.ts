import { existsSync } from 'node:fs';
import { RECORDER, scriptedAgent } from '@slipway/testkit';
import { refusalOf, test } from '../real-sessions.js';

const SECRET = 'made-up-secret-7f3a';
const PREFERENCES = {
  agents: { mine: { acp: scriptedAgent() }, plain: { command: RECORDER } },
  'agent-env-vars': { mine: [{ name: 'API_KEY', value: SECRET }] },
};

test('a turn is cut off, a request is denied, and the queue goes on', async ({ expect, open }) => {
  const { sessions, start, reply } = open(PREFERENCES);
  await start('mine', { dialogTimeout: '500ms' });
  await sessions.send('a', 'hang', { maxTime: '1s' });
  expect(await sessions.ask('a', 'ask execute')).toMatchObject({ outcome: 'ended', text: 'reject_once' });
  expect(await reply('hello')).toBe('hello');
  expect((await sessions.history({ failed: true })).turns).toMatchObject([
    { text: 'hang', outcome: 'cut-off', cause: 'time' },
    { text: 'ask execute', denied: [{ request: expect.stringContaining('Touch the file'), by: 'timeout' }] },
  ]);
});

test('a denial names the sender or the policy', async ({ expect, open }) => {
  const { sessions, start } = open(PREFERENCES);
  await Promise.all([start('mine'), start('mine', { name: 'b', approve: 'none' })]);
  await sessions.ask('a', 'ask execute');
  await refusalOf(sessions.answer('a', 'deny', { dialogId: 'another' }));
  await sessions.answer('a', 'deny', { source: 'cli' });
  await sessions.wait('a');
  expect((await sessions.history({ session: 'a' })).turns).toMatchObject([{ denied: [{ by: 'cli' }] }]);
  expect((await sessions.ask('b', 'ask execute')).denied).toEqual([
    { request: 'Touch the file', by: 'policy' },
  ]);
});

test("a check's output goes back to the agent without its secrets, until the tries are spent", async ({
  expect,
  open,
}) => {
  const { home, sessions, start, messages } = open(PREFERENCES);
  await start('mine', {
    check: 'echo "red $API_KEY" >&2; test -e tried || { touch tried; exit 3; }',
    tries: 2,
  });
  expect(await sessions.ask('a', 'hello', { id: 'p' })).toMatchObject({
    outcome: 'ended',
    check: { passed: true, tries: 2 },
  });
  expect((await messages({ reveal: true }))[2]).toMatch(/exited with status 3[^]*red \[redacted\]/);
  expect(
    await sessions.ask('a', 'again', { check: 'sleep 30', checkTimeout: '200ms', tries: 1 }),
  ).toMatchObject({
    outcome: 'check-failed',
    error: 'The check did not finish in 0.2 s',
  });
  expect((await sessions.ask('a', 'unchecked', { check: '' })).check).toBeUndefined();
  expect((await sessions.history()).turns.map(({ text }) => text)).toEqual(['hello', 'again', 'unchecked']);
  expect(home.filesHolding(SECRET)).toHaveLength(1);
});

test('a stop puts a check off, and an interrupt ends it', async ({ expect, open }) => {
  const { home, sessions, start, status, states } = open(PREFERENCES);
  await start('mine', { check: 'touch began; until test -e go; do sleep 0.05; done' });
  await sessions.send('a', 'one');
  await expect.poll(() => existsSync(home.path('began'))).toBe(true);
  expect(await sessions.interrupt('a')).toMatchObject({ interrupted: true });
  await sessions.send('a', 'two');
  await expect.poll(status).toMatchObject({ checking: true, queued: 0 });
  await sessions.stop('a');
  expect(await states()).toBe('a stopped');
  home.write('go', '');
  await sessions.restart('a');
  await sessions.wait('a');
  expect((await sessions.history()).turns).toMatchObject([
    { outcome: 'interrupted' },
    { outcome: 'ended', check: { tries: 1 } },
  ]);
});

test('a silent turn is stalled, and the firing that it keeps out is a failure', async ({ expect, open }) => {
  const { sessions, clock, start, status } = open(PREFERENCES);
  await start('mine');
  await sessions.send('a', 'hang');
  expect(await status()).toMatchObject({ turnSince: expect.any(String), stalled: undefined });
  await sessions.schedules.add({ session: 'a', name: 'tick', cron: '@yearly', text: 'tick', check: 'false' });
  for (const _ of [1, 2]) await sessions.schedules.run('tick');
  expect((await sessions.history({ failed: true })).events).toMatchObject([{ type: 'skipped' }]);
  clock.aheadMs = 16 * 60_000;
  expect(await status()).toMatchObject({ stalled: true });
  clock.aheadMs = 0;
  await sessions.interrupt('a', { keepQueue: true });
  await sessions.wait('a');
  expect((await sessions.schedules.list())[0]).toMatchObject({
    check: 'false',
    last: { outcome: 'check-failed' },
  });
});

test('a deny rule counts before the policy, and a bad one starts nothing', async ({ expect, open }) => {
  const { sessions, start } = open(PREFERENCES);
  expect(await refusalOf(start('mine', { allow: ['npm test'] }))).toContain('is no rule');
  await start('mine', { approve: 'all', deny: ['edit'] });
  expect(await sessions.ask('a', 'ask edit')).toMatchObject({
    text: 'reject_once',
    denied: [{ by: 'rule edit' }],
  });
  expect(await sessions.ask('a', 'ask read')).toMatchObject({ text: 'allow_once', denied: undefined });
});

test('what cannot hold is refused', async ({ expect, open }) => {
  const { start, states } = open(PREFERENCES);
  expect(await refusalOf(start('plain', { maxTime: '1m' }))).toContain('cannot follow the turns');
  expect(await refusalOf(start('mine', { maxTime: 'soon' }))).toContain('"soon" is no duration');
  expect(await refusalOf(start('mine', { tries: 2 }))).toContain('need a check');
  expect(await states()).toBe('');
});
