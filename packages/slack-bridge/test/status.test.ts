import { open } from 'node:fs/promises';
import { setTimeout as delay } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { nextEffect, reduce } from '../src/status/machine.js';
import type { Display } from '../src/status/types.js';
import { setUp } from './setup.js';

test.for([
  ['assistant', 'is working…'],
  ['agents', 'processing'],
] as const)(
  'by the %s method, the status stands on 👀, moves to the latest reply, and ends',
  async ([statusMethod, working]) => {
    const { slack, agent, record, shows } = await setUp({ statusMethod });
    slack.say('one');
    await shows(`👀 [${working}]`);
    slack.say('two');
    await expect.poll(() => agent.queue).toHaveLength(1);
    agent.write('first');
    await shows(`first [${working}]`);
    agent.write('second');
    agent.events.push({ type: 'tool', name: 'Bash', text: 'ls <x>' });
    await expect.poll(() => slack.messages.at(-1)).toMatchObject({ text: '*Bash* `ls &lt;x&gt;`' });
    expect(slack.messages.at(-1)?.thread_ts).toBe(slack.messages.at(-2)?.ts);
    await shows('first', `second [${working}]`);
    const changes = slack.calls
      .filter(({ method }) => method.startsWith('chat.'))
      .map(({ args }) => args.text ?? 'delete');
    expect(changes.slice(0, 3)).toEqual(['👀', 'delete', 'first']);

    agent.end();
    await shows('first', 'second', `👀 [${working}]`);
    agent.end();
    await shows('first', 'second');
    await expect.poll(() => Object.keys(record().display).sort()).toEqual(['last', 'outbox', 'root']);
    expect([slack.mostStatuses, slack.statuses.size]).toEqual([1, 0]);
  },
);

test('a restart decides from the turn, and posts what was written meanwhile', async () => {
  const { slack, agent, start, stop, shows } = await setUp();
  slack.say('one');
  await shows('👀 [is working…]');
  await stop();
  slack.statuses.clear();
  void start();
  await shows('👀 [is working…]');

  await stop();
  agent.write('done');
  agent.cut();
  const before = slack.calls.length;
  void start();
  await shows('done');
  expect(slack.calls.slice(before).filter(({ args }) => args.status)).toEqual([]);
});

test('stop, /stop, a crash and an unlinking each leave no status', async () => {
  const { home, slack, agent, start, stop, shows } = await setUp();
  const said: string[] = [];
  const endings: [() => unknown, ...string[]][] = [
    [() => slack.say(' Stop '), '⏹️ Stopped by name-U1.'],
    [
      () => slack.push('slash_commands', { command: '/stop', channel_id: 'C1', user_id: 'U1' }),
      '⏹️ Stopped by name-U1.',
    ],
    [
      () => agent.cut({ state: 'exited', turn: 'unknown', exit: { signal: '9' } }),
      '⚠️ a crashed with signal 9.',
    ],
  ];
  for (const [end, ...words] of endings) {
    slack.say('go');
    await shows(...said, '👀 [is working…]');
    end();
    said.push(...words);
    await shows(...said);
  }
  agent.set({ state: 'running', turn: 'working', exit: undefined, startedAt: '1' });
  await shows(...said, '👀 [is working…]', 'a is running again.');
  await stop();
  void start({ channels: {} });
  await shows(...said, 'a is running again.');
  await expect.poll(() => home.filesHolding('outbox')).toEqual([]);
});

test('the status is renewed before it expires, also when the clock is set back', () => {
  const set = { type: 'set', ts: '1.1', method: 'assistant' } as const;
  const state: Display = reduce(
    { outbox: [], turn: { anchor: '1.1' } },
    { type: 'done', effect: set, now: 1e6 },
  );
  const at = (now: number) => nextEffect(state, { now, method: 'assistant', id: '' });
  expect([1e6, 1e6 + 59_000, 1e6 + 60_000, 0].map(at)).toEqual([undefined, undefined, set, set]);
});

test(
  'in any order of events and faults, nothing is lost, doubled or left showing',
  { timeout: 180_000 },
  async () => {
    // No run loses power, and waiting for the disk would take most of their time.
    const handle = await open(import.meta.filename);
    const sync = vi.spyOn(Object.getPrototypeOf(handle), 'sync').mockResolvedValue(undefined);
    onTestFinished(() => sync.mockRestore());
    await handle.close();

    const step = fc.constantFrom(
      ...([
        'prompt',
        'prompt',
        'text',
        'text',
        'end',
        'stop',
        'crash',
        'restart',
        'drop',
        'lose',
        'again',
      ] as const),
    );
    const steps = fc.array(fc.tuple(step, fc.integer({ min: 0, max: 25 })), {
      minLength: 5,
      maxLength: 25,
      size: 'max',
    });
    const runs = fc.sample(fc.tuple(steps, fc.constantFrom('assistant', 'agents')), {
      seed: Number(process.env.SEED ?? 7),
      numRuns: Number(process.env.RUNS ?? 30),
    });
    async function check([list, statusMethod]: (typeof runs)[number]): Promise<void> {
      const { slack, agent, start, stop, record } = await setUp({ statusMethod, intervalMs: 3 });
      const [prompts, replies]: [string[], string[]] = [[], []];
      let toLose = 0;
      slack.fault = (method) => (/^chat|Status$/.test(method) && toLose > 0 && toLose-- ? 'lose' : undefined);
      const revive = () =>
        agent.view.exit &&
        agent.set({ state: 'running', turn: 'idle', exit: undefined, startedAt: String(Math.random()) });
      const actions = {
        prompt: () => {
          revive();
          prompts.push(slack.say(`prompt ${prompts.length}`).text);
        },
        text: () =>
          agent.view.turn === 'working' && agent.write((replies[replies.length] = `reply ${replies.length}`)),
        end: () => agent.view.turn === 'working' && agent.end(),
        stop: () => slack.say('stop'),
        crash: () => agent.cut({ state: 'exited', turn: 'unknown', exit: { code: 1 } }),
        restart: () => stop().then(() => void start()),
        drop: () => slack.drop(),
        lose: () => (toLose += 2),
        again: () => slack.messages.forEach((message) => slack.redeliver(message)),
      };
      for (const [name, pause] of list) await Promise.resolve(actions[name]()).then(() => delay(pause));

      const last = slack.messages.findLast(({ user }) => user === 'U1')?.ts;
      await expect.poll(() => (!last || record().recentIds.includes(last)) && record().inbox).toEqual([]);
      while (agent.view.turn === 'working') agent.end();
      const unsettled = ({ cursor, display: { outbox, turn, eyes, shown } } = record()) => [
        cursor,
        outbox,
        turn ?? eyes ?? shown,
      ];
      await expect.poll(() => unsettled()).toEqual([agent.events.length, [], undefined]);
      await stop();
      expect(agent.prompts).toEqual(prompts.map((text) => `name-U1: ${text}`));
      const paragraphs = slack.shown().flatMap((text) => text.split('\n\n'));
      expect(paragraphs.filter((text) => /reply|👀|outside/.test(text))).toEqual(replies);
      expect([slack.statuses.size, slack.mostStatuses <= 1]).toEqual([0, true]);
    }
    // Several at a time, since a run mostly waits for its pauses.
    async function work(): Promise<void> {
      for (let run = runs.shift(); run; run = runs.shift())
        await check(run).catch((cause: unknown) => {
          runs.length = 0;
          throw new Error(`It fails with ${JSON.stringify(run)}`, { cause });
        });
    }
    await Promise.all(Array.from({ length: 3 }, work));
  },
);
