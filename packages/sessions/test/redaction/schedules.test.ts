import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openSessionsWithRows, OTHER, ROW, VAULT } from './set-up.js';

const DAILY = { session: 'b', cron: '@daily' };

test("no answer about a schedule shows a row's value, and the agent gets it whole", async () => {
  const { sessions, agentOf } = await openSessionsWithRows();
  const { schedules } = sessions;
  const text = `use ${ROW} and ${VAULT}`;
  const answers = [
    await schedules.add({ ...DAILY, name: 'n', text }),
    await schedules.pause('n'),
    await schedules.resume('n'),
    await schedules.run('n'),
    ...(await schedules.list()),
  ];
  expect(new Set(answers.map((answer) => answer.text))).toEqual(new Set(['use [redacted] and [redacted]']));
  expect(agentOf('b').prompts).toEqual([text]);
});

test('a value stays hidden when its row has changed and its session is gone', async () => {
  const { sessions, home, setRow } = await openSessionsWithRows();
  // The session was never started with this one.
  setRow(OTHER);
  await sessions.schedules.add({ ...DAILY, name: 'n', text: `${ROW} ${OTHER} ${VAULT}` });
  setRow('made-up-third');
  await sessions.remove('b');
  expect(await sessions.schedules.list()).toMatchObject([{ text: '[redacted] [redacted] [redacted]' }]);
  await sessions.schedules.remove('n');
  expect(existsSync(home.path('.slipway/state/fingerprints/b.json'))).toBe(false);
});

test('an edit keeps the values behind its marks, also under a new name', async () => {
  const [text, sent] = ['first b [redacted], then a [redacted]', `first b ${VAULT}, then a ${ROW}`];
  const { sessions, agentOf } = await openSessionsWithRows();
  await sessions.schedules.add({ ...DAILY, name: 'n', text: `a ${ROW} b ${VAULT} c` });
  await sessions.schedules.add({ ...DAILY, name: 'renamed', replaces: 'n', text });
  expect(await sessions.schedules.list()).toMatchObject([{ name: 'renamed', text }]);
  await sessions.schedules.run('renamed');
  expect(agentOf('b').prompts).toEqual([sent]);
});

test('a mark whose value is in doubt is refused, and a listed schedule can be added again', async () => {
  const { sessions, agentOf } = await openSessionsWithRows();
  const text = `a ${ROW} b ${VAULT} c [redacted]`;
  const shown = await sessions.schedules.add({ ...DAILY, name: 'n', text });
  await expect(sessions.schedules.add({ ...DAILY, name: 'n', text: 'x [redacted] y' })).rejects.toMatchObject(
    {
      code: 'INVALID_INPUT',
    },
  );
  await sessions.schedules.add({ ...DAILY, name: 'copy', text: shown.text });
  for (const name of ['n', 'copy']) {
    await sessions.schedules.run(name);
    agentOf('b').reply('done');
  }
  expect(agentOf('b').prompts).toEqual([text, text]);
});

test('the history shows no part of a value that is longer than what it keeps of a prompt', async () => {
  const { sessions, agentOf, setRow } = await openSessionsWithRows();
  const long = Array.from({ length: 1000 }, (_, index) => `madeUp${index}`).join('');
  setRow(long);
  await sessions.restart('b');
  await sessions.send('b', `use ${long}`);
  agentOf('b').reply(`used ${long}`);
  expect(JSON.stringify(await sessions.history())).not.toContain('madeUp');
});
