import { expect, test } from 'vitest';
import { openSessionsWithRows, OTHER, ROW, VAULT } from './set-up.js';

test("no list of queued or dropped prompts shows a row's value, even after the row has changed", async () => {
  const { sessions, agentOf, setRow } = await openSessionsWithRows();
  const enqueue = (): Promise<unknown> => {
    agentOf('b').turn = 'working';
    return sessions.send('b', `${ROW} ${VAULT} ${OTHER}`);
  };
  const hidden = [{ text: '[redacted] [redacted] [redacted]' }];
  setRow(OTHER);
  await enqueue();
  setRow('made-up-third');
  expect(await sessions.queue('b')).toMatchObject(hidden);
  expect(await sessions.unqueue('b')).toMatchObject(hidden);
  await enqueue();
  expect((await sessions.interrupt('b')).dropped).toMatchObject(hidden);
  await enqueue();
  expect((await sessions.remove('b')).dropped).toMatchObject(hidden);
});

test('the agent gets a prompt whole, and a receipt does not quote a value', async () => {
  const { sessions, agentOf } = await openSessionsWithRows();
  agentOf('b').onSubmit = ({ text }) => ({ receipt: 'failed', reason: `refused: ${text.length} ${text}` });
  const failed = { reason: `refused: ${VAULT.length} [redacted]` };
  expect(await sessions.send('b', VAULT)).toMatchObject(failed);
  expect((await sessions.ask('b', VAULT)).receipt).toMatchObject(failed);
  expect(await sessions.receipts('b')).toMatchObject([failed, failed]);
  expect(JSON.stringify(await sessions.history())).not.toContain('made-up');
});
