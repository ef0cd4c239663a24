import { rmSync } from 'node:fs';
import { scriptedAgent, scriptedTerminal } from '@slipway/testkit';
import { describe } from 'vitest';
import type { Cursor, StartOptions } from '../../src/index.js';
import { test, type Open } from '../real-sessions.js';

// Each look is a call of tmux.
const SLOWLY = { interval: 150 };

describe.concurrent.for(['terminal', 'acp'] as const)('with the transport %s', (transport) => {
  async function setUp(open: Open, options?: Partial<StartOptions>) {
    const real = open({
      agents: { claude: { command: scriptedTerminal(), acp: scriptedAgent() } },
      'agent-env-vars': { claude: [{ name: 'KEY', value: 'made-up-secret' }] },
    });
    await real.start('claude', { transport, ...options });
    return {
      ...real,
      turns: async () =>
        (await real.sessions.history()).turns.map(
          ({ text, outcome, cause = '', attempts }) =>
            `${text} ${outcome}${cause && ` ${cause}`} ${attempts}`,
        ),
      failWith: (words: string) => real.home.write('api-error', words),
      mend: () => rmSync(real.home.path('api-error')),
    };
  }

  test('every prompt has an outcome, with no supervisor and no one waiting, also after the session is gone', async ({
    expect,
    open,
  }) => {
    const { home, sessions, tmux, turns, status } = await setUp(open);
    await sessions.send('a', 'env KEY made-up-secret', { source: 'test' });
    await sessions.wait('a');
    await tmux('set-buffer', 'by hand', ...'; paste-buffer -p -t a ; send-keys -t a Enter'.split(' '));
    await expect.poll(turns, SLOWLY).toContain('by hand ended 1');
    for (const text of ['hang', 'never']) await sessions.send('a', text);
    expect((await turns()).at(-1)).toBe('hang open 1');
    await sessions.interrupt('a');
    await sessions.send('a', 'crash');
    await expect.poll(status, SLOWLY).toMatchObject({ state: 'exited', last: { outcome: 'crashed' } });
    await sessions.restart('a');
    await sessions.remove('a');

    expect(await turns()).toEqual([
      'env KEY [redacted] ended 1',
      'by hand ended 1',
      'hang interrupted 1',
      'never undelivered 1',
      'crash crashed 1',
    ]);
    const all = await sessions.history({ session: 'a' });
    expect(all.turns.slice(0, 2)).toMatchObject([
      { source: 'test', reply: '[redacted]' },
      { source: 'terminal' },
    ]);
    expect(all.events.map(({ type }) => type).sort()).toEqual([
      'crashed',
      'removed',
      'restarted',
      'started',
      'stopped',
    ]);
    expect((await sessions.history({ failed: true })).turns.map(({ text }) => text)).toEqual([
      'never',
      'crash',
    ]);
    expect([
      await sessions.history({ limit: 1 }),
      await sessions.history({ since: '2999-01-01' }),
    ]).toMatchObject([
      { turns: [{ text: 'crash' }], more: true },
      { turns: [], events: [] },
    ]);
    expect(home.filesHolding('made-up-secret').filter((file) => file.startsWith('.slipway/state'))).toEqual(
      [],
    );
  });

  test('a refused key holds the queue until a restart, and a try spends nothing', async ({
    expect,
    open,
  }) => {
    const { sessions, turns, status, failWith, mend } = await setUp(open);
    failWith('API Error: 401 no');
    for (const text of ['one', 'two', 'three']) await sessions.send('a', text);
    await expect.poll(status, SLOWLY).toMatchObject({
      queued: 2,
      held: { cause: 'auth', message: expect.stringContaining('401 no') },
      last: { outcome: 'error', cause: 'auth' },
    });
    const told: string[] = [];
    await expect(
      sessions.ask('a', 'four', { timeoutMs: 1, onHeld: (_held, why) => told.push(why.message) }),
    ).rejects.toMatchObject({ code: 'TIMEOUT' });
    expect(told).toEqual([expect.stringContaining('a is held (auth)')]);

    await sessions.resumeQueue('a');
    await expect.poll(turns, SLOWLY).toEqual(['one error auth 1', 'two open 1']);
    await expect.poll(status, SLOWLY).toMatchObject({ queued: 3, held: { cause: 'auth' } });
    mend();
    await sessions.restart('a');
    await sessions.wait('a');
    expect(await turns()).toEqual(['one error auth 1', 'two ended 2', 'three ended 1', 'four ended 1']);
    expect(
      (await sessions.history()).events.map(({ type }) => type).filter((type) => /held|resumed/.test(type)),
    ).toEqual(['held', 'resumed', 'held', 'resumed']);
  });

  test('a supervisor repeats a crashed turn only as often as was allowed, and tells of holds', async ({
    expect,
    open,
  }) => {
    const { sessions, supervise, turns, status, failWith, mend } = await setUp(open);
    const notices = supervise();
    expect((await sessions.ask('a', 'crash', { retry: 1 })).outcome).toBe('crashed');
    expect(await turns()).toEqual(['crash crashed 2']);

    await sessions.restart('a');
    failWith('API Error: 429 Try again in 2 hours');
    await sessions.schedules.add({ session: 'a', name: 'tick', cron: '@yearly', text: 'tick' });
    await sessions.schedules.run('tick');
    await expect
      .poll(() => sessions.schedules.list(), SLOWLY)
      .toMatchObject([{ failures: 1, last: { outcome: 'error', cause: 'limit' } }]);
    expect(Date.parse((await status()).held!.nextTryAt!) - Date.now()).toBeGreaterThan(7_000_000);
    mend();
    await sessions.resumeQueue('a');
    await sessions.send('a', 'hello');
    await expect
      .poll(() => notices.map(({ type }) => type).filter((type) => !/crashed|restarted/.test(type)))
      .toEqual(['error', 'held', 'resumed', 'turn-ended']);
    expect(await sessions.history({ failed: true, since: '1h' })).toMatchObject({
      turns: [{ outcome: 'crashed' }, { source: 'schedule:tick' }],
    });
  });

  test("a cursor leads to the session's earlier conversation, and to no other session's", async ({
    expect,
    open,
  }) => {
    const { sessions, start, reply } = await setUp(open);
    async function read(name: string, after?: Cursor) {
      const { events, cursor } = await sessions.conversation(name, after);
      return {
        cursor: cursor!,
        prompts: events.flatMap((event) => (event.type === 'prompt' ? [event.text] : [])),
      };
    }
    await Promise.all([reply('to a'), start('claude', { name: 'b', transport })]);
    await reply('to b', 'b');

    const [own, others] = [(await read('a')).cursor, (await read('b')).cursor];
    for (const cursor of [{}, others, own])
      expect((await read('a', { ...cursor, file: others.file, offset: 0, mark: undefined })).prompts).toEqual(
        ['to a'],
      );

    await reply('last');
    await sessions.restart('a', { fresh: true });
    await reply('anew');
    const rest = await read('a', own);
    expect([rest.prompts, (await read('a', rest.cursor)).prompts]).toEqual([['last'], ['anew']]);
  });

  test('after an outage, `retry` sends the prompt again when its time has come', async ({ expect, open }) => {
    const { clock, sessions, turns, status, failWith, mend } = await setUp(open);
    failWith('API Error: 529 Overloaded');
    const asked = sessions.ask('a', 'one', { retry: 1 });
    await expect
      .poll(status, SLOWLY)
      .toMatchObject({ held: { cause: 'outage', nextTryAt: expect.any(String) } });
    mend();
    clock.aheadMs = Date.parse((await status()).held!.nextTryAt!) - Date.now();
    expect(await asked).toMatchObject({ outcome: 'ended', text: expect.stringContaining('one') });
    expect([await turns(), (await status()).held]).toEqual([['one ended 2'], undefined]);
  });

  test('`compactAt` takes a percentage only where the size is told', async ({ expect, open }) => {
    const started = setUp(open, { compactAt: '70%' }).then(() => 'taken', String);
    expect(await started).toMatch(transport === 'acp' ? 'taken' : 'does not tell the size');
  });

  test('`compactAt` compacts between turns, and once after a context error', async ({ expect, open }) => {
    const { sessions, reply, turns, status, failWith } = await setUp(open, {
      compactAt: transport === 'acp' ? '50%' : '100k',
    });
    await reply('fill 90000');
    expect((await status()).context).toMatchObject({ used: 90_000 });
    await sessions.send('a', 'fill 110000');
    await expect
      .poll(turns, SLOWLY)
      .toEqual(['fill 90000 ended 1', 'fill 110000 ended 1', '/compact ended 1']);

    failWith('Prompt is too long');
    for (const text of ['one', 'two']) await sessions.send('a', text);
    await sessions.wait('a');
    expect((await turns()).slice(3)).toEqual([
      'one error context 1',
      '/compact error context 1',
      'two error context 1',
    ]);
  });

  test('a schedule with `fresh` begins a new conversation each time', async ({ expect, open }) => {
    const { sessions, reply, turns, messages } = await setUp(open);
    await reply('earlier');
    await sessions.schedules.add({ session: 'a', name: 'tick', cron: '@yearly', fresh: true, text: 'tick' });
    await sessions.schedules.run('tick');
    await expect.poll(turns, SLOWLY).toEqual(['earlier ended 1', 'tick ended 1']);
    expect((await messages())[0]).toBe('prompt: tick');
  });
});
