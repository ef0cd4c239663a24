import { expect, test } from 'vitest';
import { openFakeSessions } from '../fake-transport.js';

const LONG = `${'many words '.repeat(300)}the end`;

test('what an interrupt drops can be read whole, and sent again once', async () => {
  const { sessions, agent, clock } = await openFakeSessions();
  await sessions.send('a', 'fails', { id: 'old' });
  agent.fail('Something else');
  await sessions.status('a');
  clock.aheadMs = 3_600_000;
  agent.turn = 'working';
  await sessions.send('a', LONG, { id: 'long' });
  await sessions.send('a', 'short');
  await sessions.interrupt('a');
  expect((await sessions.history({ session: 'a', id: 'long' })).turns).toMatchObject([
    { text: LONG, outcome: 'undelivered' },
  ]);

  expect(await sessions.resend('a', { failed: true, since: '90' })).toMatchObject([
    { receipt: 'queued' },
    { receipt: 'queued' },
  ]);
  expect(await sessions.resend('a', { failed: true, since: '30m' })).toEqual([]);
  await sessions.resend('a', { ids: ['old'] });
  expect((await sessions.queue('a')).map(({ text }) => text)).toEqual([LONG, 'short', 'fails']);
});

test('a prompt that cannot be sent again is named, and nothing is queued', async () => {
  const { sessions, agent } = await openFakeSessions();
  await sessions.send('a', LONG, { id: 'good' });
  agent.reply(LONG);
  await sessions.send('a', 'cut', { id: 'cut' });
  await sessions.interrupt('a');
  await expect(sessions.resend('a', { ids: ['cut', 'good'] })).rejects.toThrow('good cannot be sent again');
  await expect(sessions.resend('a', { ids: ['cut', 'typo'] })).rejects.toThrow(
    'no recent prompt has that id',
  );
  await expect(sessions.resend('a', {})).rejects.toMatchObject({ code: 'INVALID_INPUT' });
  expect(await sessions.queue('a')).toEqual([]);
  expect((await sessions.history({ session: 'a', id: 'good' })).turns).toMatchObject([
    { text: LONG, reply: LONG },
  ]);
});

test('an interrupt can keep the queue', async () => {
  const { sessions, agent } = await openFakeSessions();
  for (const text of ['one', 'two']) await sessions.send('a', text);
  expect(await sessions.interrupt('a', { keepQueue: true })).toEqual({ interrupted: true, dropped: [] });
  await sessions.drain('a');
  expect(agent.prompts).toEqual(['one', 'two']);
});
