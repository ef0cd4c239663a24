import { expect, test } from 'vitest';
import { openFakeSessions } from '../fake-transport.js';

test('an idle agent gets a prompt at once, and an id is sent only once', async () => {
  const { sessions, agent } = await openFakeSessions();
  const first = await sessions.send('a', 'one', { id: 'x' });
  agent.reply('done');
  expect(first).toMatchObject({ id: 'x', receipt: 'confirmed' });
  expect(await sessions.send('a', 'another text', { id: 'x' })).toEqual(first);
  expect(agent.prompts).toEqual(['one']);
});

test("a refusal's fix is data, and no command is stored with the prompt", async () => {
  const { sessions, agent } = await openFakeSessions();
  agent.exit(0);
  expect(await sessions.send('a', 'one')).toMatchObject({ fix: { action: 'restart-session', session: 'a' } });
  expect(JSON.stringify(await sessions.history())).not.toContain('slipway restart');
});

test.for([
  ['running', 'working', {}, 'queued', 'a is working'],
  ['running', 'waiting', {}, 'queued', 'a is waiting at a dialog'],
  ['running', 'waiting', { now: true }, 'queued', 'a is waiting at a dialog'],
  ['running', 'working', { now: true }, 'confirmed', undefined],
  ['starting', 'unknown', { timeoutMs: 0 }, 'queued', 'a is still starting'],
  ['lost', 'unknown', { hold: true }, 'queued', 'a is lost, since its tmux is gone'],
  ['exited', 'unknown', {}, 'failed', 'a has exited'],
] as const)('%s and %s, with %j, gives %s', async ([state, turn, options, receipt, reason]) => {
  const { sessions, agent } = await openFakeSessions();
  Object.assign(agent, { state, turn });
  expect(await sessions.send('a', 'one', options)).toMatchObject({ receipt, reason });
  expect(agent.prompts).toEqual(receipt === 'confirmed' ? ['one'] : []);
});

test('a queue drains in order, a turn at a time, without what was removed or has expired', async () => {
  const { sessions, agent, receipts, inBackground } = await openFakeSessions();
  for (const id of ['1', '2', 'removed', 'expired', '3'])
    await sessions.send('a', id, { id, ttlMs: id === 'expired' ? 1 : undefined });
  await sessions.unqueue('a', ['removed']);
  inBackground(sessions.drain('a'));
  for (const prompts of [['1'], ['1', '2'], ['1', '2', '3']]) {
    await expect.poll(() => agent.prompts).toEqual(prompts);
    agent.reply('done');
  }
  await expect
    .poll(receipts)
    .toEqual(['1 confirmed', 'expired failed', 'removed failed', '2 confirmed', '3 confirmed']);
});

test('an interrupt drops the queue, and a stop keeps it', async () => {
  const { sessions, agent } = await openFakeSessions();
  for (const text of ['one', 'dropped']) await sessions.send('a', text);
  expect(await sessions.interrupt('a')).toMatchObject({ interrupted: true, dropped: [{ text: 'dropped' }] });
  for (const text of ['two', 'kept']) await sessions.send('a', text);
  await sessions.stop('a');
  await sessions.drain('a');
  await sessions.restart('a');
  await sessions.drain('a');
  expect(agent.prompts).toEqual(['one', 'two', 'kept']);
});

test('ask gives the reply to its own prompt, from behind another', async () => {
  const { sessions, agent, inBackground } = await openFakeSessions();
  await sessions.send('a', 'first');
  const reply = sessions.ask('a', 'second');
  await expect.poll(() => sessions.queue('a')).toHaveLength(1);
  inBackground(sessions.drain('a'));
  agent.reply('to the first');
  await expect.poll(() => agent.prompts).toHaveLength(2);
  agent.write({ type: 'text', text: 'to the' });
  agent.reply('second');
  expect(await reply).toMatchObject({ outcome: 'ended', text: 'to the\n\nsecond' });
});

test('ask and wait end at a dialog, at their deadline, and when the agent does', async () => {
  const { sessions, agent } = await openFakeSessions();
  await expect(sessions.ask('a', 'one', { timeoutMs: 50 })).rejects.toMatchObject({ code: 'TIMEOUT' });
  agent.turn = 'waiting';
  expect(await sessions.ask('a', 'two')).toMatchObject({ outcome: 'waiting', dialog: { text: 'Go on?' } });
  agent.exit(1);
  await expect(sessions.wait('a')).rejects.toMatchObject({ code: 'NOT_RUNNING' });
});
