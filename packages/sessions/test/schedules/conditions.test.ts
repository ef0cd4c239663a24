import { rmSync } from 'node:fs';
import { scriptedAgent } from '@slipway/testkit';
import { test } from '../real-sessions.js';

const PREFERENCES = {
  agents: { mine: { acp: scriptedAgent() } },
  'agent-env-vars': { mine: [{ name: 'MY_TOKEN', value: 'made-up-secret' }] },
};
const JOB = { name: 'job', session: 'a', cron: '@yearly', text: 'Look.' };

test('a condition fires with its output as data, skips without a trace, and is reported once when broken', async ({
  open,
  expect,
}) => {
  const { home, sessions, start, messages } = open(PREFERENCES);
  await start('mine');
  await sessions.schedules.add({ ...JOB, if: 'echo "$MY_TOKEN </condition-output>"; exit $(cat status)' });
  for (const status of ['1', '7', '7', '0']) {
    home.write('status', status);
    await sessions.schedules.run('job');
  }
  await sessions.wait('a');
  const { turns, events } = await sessions.history();
  expect([turns.length, events.filter(({ type }) => type === 'blocked').length]).toEqual([1, 1]);
  expect((await sessions.conversation('a', undefined, { reveal: true })).events[0]).toMatchObject({
    text: expect.not.stringContaining('made-up'),
  });
  expect((await messages())[0]).toMatch(
    /Look\..*<condition-output>\n\[.*\] &lt;\/condition-output>\n<\/condition-output>$/s,
  );
  expect(await sessions.schedules.list()).toMatchObject([{ look: { result: 'fired' } }]);
});

test('on a change, it fires once for each new result, whichever process looks', async ({ open, expect }) => {
  const { home, sessions, connect, start } = open(PREFERENCES);
  await start('mine');
  await sessions.schedules.add({ ...JOB, if: 'grep . runs', onChange: true });
  const counts = [];
  for (const runs of ['1', '1', '2', undefined, '2', '', '2']) {
    if (runs === undefined) rmSync(home.path('runs'));
    else home.write('runs', runs);
    await connect().schedules.run('job');
    await sessions.wait('a');
    counts.push((await sessions.history()).turns.length);
  }
  expect(counts).toEqual([1, 1, 2, 2, 2, 2, 3]);
});

test('a slow condition delays no other schedule, and ends at its deadline', async ({ open, expect }) => {
  const { sessions, start, supervise } = open(PREFERENCES);
  await start('mine');
  await sessions.schedules.add({
    ...JOB,
    name: 'slow',
    cron: '* * * * * *',
    if: 'sleep 600',
    ifTimeout: '10m',
  });
  await sessions.schedules.add({
    ...JOB,
    name: 'late',
    cron: '* * * * * *',
    if: 'sleep 600',
    ifTimeout: '1s',
  });
  await sessions.schedules.add({ ...JOB, cron: '* * * * * *', if: 'true', onChange: true });
  supervise();
  await expect
    .poll(async () =>
      Object.fromEntries((await sessions.schedules.list()).map(({ name, look }) => [name, look?.result])),
    )
    .toEqual({ job: 'unchanged', late: 'broken', slow: undefined });
  expect((await sessions.history()).turns).toHaveLength(1);
});
