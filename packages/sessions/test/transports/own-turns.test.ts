import { scriptedAgent } from '@slipway/testkit';
import { test } from '../real-sessions.js';

const AGENTS = { agents: { mine: { acp: scriptedAgent() } } };

test('a prompt waits for a turn that the agent has begun by itself', async ({ expect, open }) => {
  const { sessions, start, reply, status } = open(AGENTS);
  await start('mine');
  expect(await reply('background')).toBe('started');
  await expect.poll(status).toMatchObject({ turn: 'working' });
  expect(await reply('hello')).toBe('hello');
  expect((await sessions.history()).turns).toMatchObject([
    { source: 'api', reply: 'started' },
    { source: 'agent', outcome: 'ended', reply: 'notified' },
    { source: 'api', reply: 'hello' },
  ]);
});

test('a prompt that a hook blocks is undelivered, and can be sent again', async ({ expect, open }) => {
  const { sessions, start, reply } = open(AGENTS);
  await start('mine');
  const receipt = { receipt: 'failed', reason: 'A hook blocked the prompt: Not today' };
  expect(await sessions.ask('a', 'blocked')).toMatchObject({ outcome: 'undelivered', receipt });
  expect(await sessions.send('a', 'blocked')).toMatchObject(receipt);
  expect(await sessions.resend('a', { failed: true })).toHaveLength(2);
  expect(await reply('hello')).toBe('hello');
});
