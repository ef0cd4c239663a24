import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { commit, isRunning, processesOf, scriptedAgent } from '@slipway/testkit';
import { refusalOf, test } from '../real-sessions.js';

const PREFERENCES = {
  agents: { mine: { acp: scriptedAgent() }, plain: { command: ['sh', '-c', 'echo up; exec sleep 100'] } },
  slack: { channels: { C0123ABCD: 'a' } },
};

test('a removal that races with starts leaves no agent without a record', async ({ expect, open }) => {
  const { home, connect, sessions } = open(PREFERENCES);
  const ensure = () => connect().start({ name: 'a', agent: 'plain', cwd: home.home, ensure: true });
  for (let round = 0; round < 3; round++) {
    await ensure();
    await Promise.allSettled([connect().remove('a'), connect().restart('a'), ensure()]);
    const agents = processesOf(home.home).filter(({ argv }) => argv.startsWith('sleep 100'));
    expect((await sessions.list()).map(({ agent }) => agent)).toEqual(agents.map(() => 'plain'));
  }
});

test.for([
  ['sessions', 'it is empty', 'mine'],
  ['sessions', 'it is a folder', 'plain'],
  ['sessions', 'it is the record of another session', 'plain'],
  ['queues', 'it is a folder', 'mine'],
] as const)(
  'a file in %s of which "%s" is true costs only its session',
  async ([folder, why, agent], { expect, open }) => {
    const { home, sessions, start } = open(PREFERENCES);
    const [{ session }] = await Promise.all([start(agent), start('plain', { name: 'b' })]);
    const file = `.slipway/state/${folder}/a.json`;
    rmSync(home.path(file), { force: true });
    if (why === 'it is a folder') mkdirSync(home.path(file), { recursive: true });
    else home.write(file, why === 'it is empty' ? '' : home.read('.slipway/state/sessions/b.json'));

    const sound = { name: 'b', state: 'running' };
    for (const quick of [false, true])
      expect(await sessions.list({ quick })).toMatchObject([
        { name: 'a', problem: { code: 'CORRUPT', message: expect.stringContaining(why) } },
        sound,
      ]);
    expect(await sessions.findDamage()).toMatchObject([{ file: home.path(file) }]);
    expect([await refusalOf(sessions.remove('a')), isRunning(session.pid!)]).toEqual([
      expect.stringContaining(why),
      true,
    ]);

    const { setAside } = await sessions.remove('a', { force: true });
    expect([setAside.length > 0, setAside.every(existsSync), isRunning(session.pid!)]).toEqual([
      true,
      true,
      false,
    ]);
    expect([await sessions.list(), await sessions.findDamage()]).toMatchObject([[sound], []]);
  },
);

test('repairs set damaged files aside and bring a deleted worktree back', async ({ expect, open }) => {
  const { home, sessions, start, reply } = open(PREFERENCES);
  const cwd = await commit(home, 'app');
  await Promise.all([start('mine'), start('plain', { name: 'w', worktree: true, cwd })]);
  await sessions.schedules.add({ session: 'a', cron: '@daily', text: 'hello' });
  rmSync(home.path('.slipway/worktrees/w'), { recursive: true });
  for (const file of ['queues/a', 'firings', 'tmux']) home.write(`.slipway/state/${file}.json`, '{"kept');
  expect(await sessions.list()).toMatchObject([{ state: 'running' }, { problem: { code: 'BAD_FOLDER' } }]);

  const damage = await sessions.findDamage();
  expect(damage.map(({ message }) => message).join()).toMatch(/queues.a\.json.*worktrees.w.*firings\.json/);
  for (const { repair } of damage) await repair?.run();
  expect(await sessions.findDamage()).toEqual([]);
  expect(home.filesHolding('{"kept')).toEqual(Array(3).fill(expect.stringContaining('.damaged-')));
  expect([(await sessions.restart('w')).session.state, await reply('hello')]).toEqual(['running', 'hello']);
});

test('agents whose sockets were removed are not started a second time', async ({ expect, open }) => {
  const { home, sessions, start } = open(PREFERENCES);
  const { pid } = (await start('mine')).session;
  rmSync(home.path('.slipway/run'), { recursive: true });
  for await (const result of sessions.restoreAll())
    expect(result).not.toHaveProperty('started.launched', true);
  await expect.poll(() => sessions.list(), { interval: 200 }).toMatchObject([{ state: 'running', pid }]);
});

test('an agent that no record names is reported, and is not replaced in silence', async ({
  expect,
  open,
}) => {
  const { home, sessions, start } = open(PREFERENCES);
  const { pid } = (await start('mine')).session;
  rmSync(home.path('.slipway/state/sessions/a.json'));
  expect(await sessions.list()).toMatchObject([{ name: 'a', pid, problem: { code: 'NO_RECORD' } }]);
  expect(await refusalOf(start('mine'))).toContain('slipway rm a --force');
  await sessions.remove('a', { force: true });
  expect([await sessions.list(), isRunning(pid!)]).toEqual([[], false]);
});

test("a removed session's schedules and channel do not reach the next of its name", async ({
  expect,
  open,
}) => {
  const { home, sessions, start } = open(PREFERENCES);
  await start('plain');
  await sessions.schedules.add({ session: 'a', name: 'tick', cron: '* * * * * *', text: 'hello' });
  expect(await sessions.remove('a')).toMatchObject({
    pausedSchedules: ['tick'],
    unlinkedChannels: ['C0123ABCD'],
  });
  expect(home.read('.slipway/preferences.json')).not.toContain('C0123ABCD');
  await start('plain');
  expect(await sessions.schedules.list()).toMatchObject([{ paused: true }]);
  expect(await sessions.schedules.resume('tick')).toMatchObject({ nextAt: expect.any(String) });
});

test('long prompts wait in files of their own, and one that is lost costs no other', async ({
  expect,
  open,
}) => {
  const { home, sessions, start, receipts } = open(PREFERENCES);
  await start('mine');
  const texts = ['one', 'two'].map((word) => `${word} `.repeat(1000));
  await sessions.ask('a', 'ask execute');
  for (const text of texts) await sessions.send('a', text);
  expect(await sessions.queue('a')).toMatchObject(texts.map((text) => ({ text })));
  expect(home.read('.slipway/state/queues/a.json').length).toBeLessThan(3000);

  rmSync(home.path(home.filesHolding('one one').find((file) => file.includes('/a.d/'))!));
  await sessions.answer('a', 'allow');
  await sessions.wait('a');
  expect(await receipts()).toEqual(['confirmed', 'failed', 'confirmed']);
  expect(readdirSync(home.path('.slipway/state/queues/a.d'))).toEqual([]);
});
