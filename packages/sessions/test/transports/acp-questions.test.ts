import { scriptedAgent } from '@slipway/testkit';
import { refusalOf, test } from '../real-sessions.js';

const PREFERENCES = { agents: { mine: { acp: scriptedAgent() } } };

test('a form is asked question by question, and takes only answers that fit', async ({ expect, open }) => {
  const { sessions, start, status, messages } = open(PREFERENCES);
  const lastMessage = async () => (await sessions.wait('a').then(messages)).at(-1);
  await start('mine');
  const { dialog } = await sessions.ask('a', 'form');
  expect(dialog).toMatchObject({ choices: ['Red', 'No'], accepts: ['choice', 'text'] });
  expect(await refusalOf(sessions.answer('a', '1,2'))).toContain('does not take several');
  expect(await refusalOf(sessions.answer('a', 'allow'))).toContain('No choice is known');
  await sessions.answer('a', { text: 'deny' });
  expect((await status()).dialog?.accepts).toEqual(['choice', 'choices']);
  expect(await refusalOf(sessions.answer('a', { text: 'Kiwi' }))).toContain('takes no text');
  expect(await refusalOf(sessions.answer('a', '1,4'))).toContain('no choice 4');
  expect(await sessions.answer('a', '3, 1')).toBe('Apple, Plum');
  expect(await refusalOf(sessions.answer('a', { text: '0' }))).toContain('at least 1');
  await sessions.answer('a', { text: '2' });
  expect(await lastMessage()).toContain(
    JSON.stringify({
      action: 'accept',
      content: { colour_custom: 'deny', fruits: ['Apple', 'Plum'], count: 2 },
    }),
  );

  await sessions.ask('a', 'form');
  expect(await sessions.answer('a', 'no')).toBe('No');
  await sessions.answer('a', 'deny');
  expect(await lastMessage()).toContain('{"action":"decline"}');

  await sessions.ask('a', 'form');
  await sessions.interrupt('a');
  expect(await status()).toMatchObject({ turn: 'idle', dialog: undefined });
});

test('under another policy a question is declined at once', async ({ expect, open }) => {
  const { start, reply } = open(PREFERENCES);
  await start('mine', { approve: 'all' });
  expect(await reply('form')).toBe('{"action":"decline"}');
});
