import { rmSync } from 'node:fs';
import { scriptedAgent } from '@slipway/testkit';
import { refusalOf, test, type Open } from '../real-sessions.js';

const KEYED = { acp: scriptedAgent('keyed') };
const FETCHED = [{ name: 'API_KEY', command: 'echo >> ~/runs; cat ~/token' }];
const fixed = (value: string) => [{ name: 'API_KEY', value }];

/** The agent `x` and its fallback `y`. The scripted agent fails while there is a file `refuses-KEY`. */
function setUp(open: Open, rows: object[], files: Record<string, string> = {}) {
  const opened = open(
    { agents: { x: KEYED, y: KEYED }, 'agent-env-vars': { x: rows, y: fixed('other-key') } },
    { files: { token: 'first-key', ...files } },
  );
  const turns = (name = 'a'): string[] => opened.home.read(`turns-${name}`).split('\0').slice(0, -1);
  return { ...opened, turns, runs: () => opened.home.read('runs').length };
}

test('sessions share one run of the command that renews their token, and each prompt goes on', async ({
  open,
  expect,
}) => {
  const { home, sessions, start, turns, runs } = setUp(open, FETCHED, { 'elsewhere/.keep': '' });
  await Promise.all([start('x'), start('x', { name: 'b', cwd: home.path('elsewhere') })]);
  home.write('refuses-first-key', '401 invalid x-api-key');
  home.write('token', 'second-key');
  const before = runs();
  const replies = await Promise.all([sessions.ask('a', 'hello'), sessions.ask('b', 'work')]);
  expect([replies.map(({ outcome }) => outcome), runs() - before]).toEqual([['ended', 'ended'], 1]);
  expect(turns()).toEqual(['first-key hello', 'second-key hello']);
  expect(turns('b')).toEqual(['first-key work', expect.stringMatching(/^second-key .*Continue where/)]);
  expect((await sessions.history({ failed: true })).events).toEqual([]);
  expect(home.filesHolding('second-key').filter((file) => file.startsWith('.slipway'))).toEqual([]);
});

test('a prompt waits out a locked password manager, which is not asked in a loop', async ({
  open,
  expect,
}) => {
  const { home, sessions, start, status, clock, turns, runs } = setUp(open, FETCHED);
  await start('x');
  home.write('refuses-first-key', '401 invalid x-api-key');
  rmSync(home.path('token'));
  const reply = sessions.ask('a', 'hello');
  await expect.poll(status).toMatchObject({ held: { cause: 'auth' }, queued: 1, problem: undefined });
  expect((await sessions.history({ failed: true })).events.map(({ type }) => type).sort()).toEqual([
    'blocked',
    'held',
  ]);
  home.write('token', 'second-key');
  clock.aheadMs += 20_000;
  expect([(await reply).outcome, turns(), runs()]).toEqual([
    'ended',
    ['first-key hello', 'second-key hello'],
    3,
  ]);
});

test('a key from a start-up file is renewed too, and one that stays the same fails its prompt', async ({
  open,
  expect,
}) => {
  const { home, sessions, start } = setUp(open, [], { '.bash_profile': 'export API_KEY=$(cat ~/token)' });
  await start('x');
  home.write('refuses-first-key', '401 invalid x-api-key');
  home.write('token', 'second-key');
  expect(await sessions.ask('a', 'one')).toMatchObject({ outcome: 'ended' });
  home.write('refuses-second-key', '401 invalid x-api-key');
  expect(await sessions.ask('a', 'two')).toMatchObject({ outcome: 'error', cause: 'auth' });
});

test('a row with an interval is fetched again between turns', async ({ open, expect }) => {
  const { home, start, status, clock, reply, turns } = setUp(open, [{ ...FETCHED[0], refresh: '50m' }]);
  const { session } = await start('x');
  home.write('token', 'second-key');
  await reply('early');
  clock.aheadMs += 3_000_000;
  await reply('late');
  expect(turns()).toEqual(['first-key early', 'second-key late']);
  expect((await status()).conversationId).toBe(session.conversationId);
});

test('a limit moves a session, is known to the next, and ends with a return', async ({ open, expect }) => {
  const { home, sessions, start, status, clock, reply, turns } = setUp(open, fixed('first-key'));
  await Promise.all([start('x', { fallback: ['y'] }), start('x', { name: 'b', fallback: ['y'] })]);
  await reply('env API_KEY');
  home.write('refuses-first-key', '429 rate limit');
  await reply('hello');
  expect(await status()).toMatchObject({ agent: 'y', preferredAgent: 'x', held: undefined });
  expect(turns().at(-1)).toMatch(
    /^other-key You take over.*User: env API_KEY\nAgent: \[redacted].* logs a --conversation s\d+\n\nThe request:\nhello$/s,
  );
  await reply('hello', 'b');
  expect(turns('b')).toEqual(['other-key hello']);
  expect((await start('x', { ensure: true })).launched).toBe(false);

  rmSync(home.path('refuses-first-key'));
  clock.aheadMs += 16 * 60_000;
  await reply('again');
  expect(turns().at(-1)).toMatch(/^first-key You take over.*\nagain$/s);
  const { events } = await sessions.history({ session: 'a' });
  expect(events.filter(({ type }) => type === 'moved').map(({ message }) => message)).toEqual([
    'a has moved from x to y (limit: 429 rate limit)',
    'a has moved from y back to x',
  ]);
});

test('a fallback that cannot start is passed over, and one that cannot keep the policy is refused', async ({
  open,
  expect,
}) => {
  const broken = { acp: scriptedAgent('logged-out') };
  const { home, start, status, reply } = open({
    agents: { x: KEYED, broken, y: KEYED, gone: { acp: ['no-such-program'] } },
    'agent-env-vars': { x: fixed('first-key') },
  });
  const refusalFor = (id: string, more = {}) => refusalOf(start('x', { fallback: [id], ...more }));
  expect(await refusalFor('pi')).toMatch(/pi cannot be a fallback.*ask/s);
  expect(await refusalFor('gone')).toContain('no-such-program');
  expect(await refusalFor('y', { mode: 'default' })).toContain('cannot keep the mode');
  expect(await refusalFor('x')).toContain('twice');
  await start('x', { fallback: ['broken', 'y'] });
  home.write('refuses-first-key', '429 rate limit');
  expect([await reply('hello'), (await status()).agent]).toEqual(['hello', 'y']);
});
