import { expect, test } from 'vitest';
import { openFakeSessions } from '../fake-transport.js';

async function setUp() {
  const fake = await openFakeSessions();
  const notices: string[] = [];
  let rounds = 0;
  fake.inBackground(
    fake.sessions.supervise({
      intervalMs: 10,
      onPoll: () => rounds++,
      onNotice: ({ type, session }) => notices.push(`${type} ${session}`),
    }),
  );
  const letRoundsPass = () => expect.poll(() => rounds).toBeGreaterThan(rounds + 5);
  return { ...fake, notices, letRoundsPass };
}

test('a crashed session is started again, and gets its queue', async () => {
  const { sessions, agent, notices } = await setUp();
  for (const text of ['one', 'two']) await sessions.send('a', text);
  agent.exit(3);
  await expect.poll(() => agent.prompts).toEqual(['one', 'two']);
  await expect.poll(() => notices).toEqual(['crashed a', 'restarted a']);
  expect(await sessions.status('a')).toMatchObject({ state: 'running', restarts: 1 });
});

test('a session that was quit, or whose state is unknown, is left alone', async () => {
  const { agent, agentOf, start, notices, letRoundsPass } = await setUp();
  await start('b');
  agent.exit(0);
  agentOf('b').state = 'unknown';
  await letRoundsPass();
  expect([agent.launches, agentOf('b').launches, notices]).toEqual([1, 1, ['unknown b']]);
});

test('a start that fails is noted, and tried until it works', async () => {
  const { sessions, agent, notices } = await setUp();
  agent.launchError = Object.assign(new Error('The vault is locked'), { code: 'VALUE_COMMAND_FAILED' });
  agent.exit(3);
  await expect.poll(() => notices).toContain('blocked a');
  expect((await sessions.list())[0]).toMatchObject({ problem: { message: 'The vault is locked' } });
  agent.launchError = undefined;
  await expect.poll(() => sessions.status('a')).toMatchObject({ state: 'running', problem: undefined });
});
