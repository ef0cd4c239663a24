import { expect, test } from 'vitest';
import { openFakeSessions } from '../fake-transport.js';

test('the same text twice gets its own reply', async () => {
  const { sessions, agent, inBackground } = await openFakeSessions();
  await sessions.send('a', 'again');
  const second = sessions.ask('a', 'again');
  await expect.poll(() => sessions.queue('a')).toHaveLength(1);
  agent.reply('first');
  inBackground(sessions.drain('a'));
  await expect.poll(() => agent.prompts).toHaveLength(2);
  agent.reply('second');
  expect(await second).toMatchObject({ outcome: 'ended', text: 'second' });
});

test("a turn that was killed does not get the next prompt's reply", async () => {
  const { sessions, agent, receipts } = await openFakeSessions();
  await sessions.send('a', 'killed', { id: 'one' });
  await expect.poll(receipts).toEqual(['one confirmed']);
  await sessions.restart('a');
  await sessions.send('a', 'next');
  agent.reply('to the next');
  expect(await sessions.ask('a', 'killed', { id: 'one' })).toMatchObject({
    outcome: 'interrupted',
    text: '',
  });
});

test.for(['/src/app.ts is slow', '/clear', 'plain'])(
  'ask and the history agree on %j, whose turn has no ending',
  async (text) => {
    const { sessions, agent } = await openFakeSessions();
    agent.onSubmit = (prompt) => {
      const submission = agent.take(prompt);
      agent.turn = 'idle';
      return submission;
    };
    const { outcome } = await sessions.ask('a', text);
    expect(outcome).toBe(text === '/clear' ? 'ended' : 'unknown');
    expect((await sessions.history()).turns).toMatchObject([{ outcome }]);
  },
);

test('ask and wait outlast a restart ahead of their prompt', async () => {
  const { sessions, agent, inBackground } = await openFakeSessions();
  await sessions.send('a', 'first');
  const [reply, waited] = [sessions.ask('a', 'second'), sessions.wait('a')];
  await expect.poll(() => sessions.queue('a')).toHaveLength(1);
  agent.beforeLaunch = () => new Promise((resolve) => setTimeout(resolve, 300));
  await sessions.restart('a');
  inBackground(sessions.drain('a'));
  await expect.poll(() => agent.prompts).toHaveLength(2);
  agent.reply('done');
  expect([await reply, await waited]).toMatchObject([{ outcome: 'ended', text: 'done' }, { queued: 0 }]);
});

test("ask outlasts another prompt's crash under a supervisor, and without one its error has the receipt", async () => {
  const { sessions, agent, inBackground } = await openFakeSessions();
  await sessions.send('a', 'crashes');
  const alone = sessions.ask('a', 'second', { id: 'two' }).catch((error: Error) => error);
  await expect.poll(() => sessions.queue('a')).toHaveLength(1);
  agent.exit(1);
  expect(await alone).toMatchObject({ code: 'NOT_RUNNING', receipt: { id: 'two', receipt: 'queued' } });

  agent.beforePrepare = () => new Promise((resolve) => setTimeout(resolve, 300));
  inBackground(sessions.supervise({ intervalMs: 20 }));
  const reply = sessions.ask('a', 'second', { id: 'two' });
  await expect.poll(() => agent.prompts).toEqual(['crashes', 'second']);
  agent.reply('done');
  expect(await reply).toMatchObject({ outcome: 'ended', text: 'done' });
});
