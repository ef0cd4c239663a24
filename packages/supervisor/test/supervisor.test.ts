import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createSupervisor, type HistoryEntry, type Status, type Supervised } from '../src/index.js';

const CRASHED = { state: 'exited', exit: { code: 3 } } as const;

/** One session called `a`, on a clock that moves only in `pass`. */
function supervise(first: Partial<Status>, own: Partial<Supervised> = {}) {
  let now = 0;
  const stamp = () => new Date(now).toISOString();
  let status: Status = { name: 'a', state: 'running', startedAt: stamp(), ...first };
  const change = (fields: Partial<Status>) => void (status = { ...status, ...fields });
  const log: string[] = [];
  const note = (text: string) => void log.push(`${now / 1000} ${text}`);
  let sleepers: { until: number; wake(): void }[] = [];
  const stop = new AbortController();
  const supervisor = createSupervisor(
    {
      list: async () => [status],
      // It ends again at once.
      async revive(_, restarts) {
        change({ restarts, startedAt: new Date(now + 1).toISOString() });
        return { launched: true };
      },
      giveUp: async (_, problem) => change({ problem }),
      ...own,
    },
    {
      signal: stop.signal,
      onNotice: ({ type }) => note(type),
      onTrouble: ({ message }) => note(message),
      clock: {
        now: () => now,
        monotonic: () => now,
        sleep: (ms, signal) =>
          new Promise((wake) => (signal.aborted ? wake() : sleepers.push({ until: now + ms, wake }))),
      },
    },
  );
  const running = supervisor.run();
  function end() {
    stop.abort();
    for (const { wake } of sleepers) wake();
    return running;
  }
  onTestFinished(() => void end());
  async function pass(seconds: number): Promise<void> {
    await setImmediate();
    for (const until = now + seconds * 1000; now < until; await setImmediate()) {
      now += 1000;
      for (const sleeper of sleepers) if (sleeper.until <= now) sleeper.wake();
      sleepers = sleepers.filter((sleeper) => sleeper.until > now);
    }
  }
  return { log, change, pass, end, supervisor };
}

test('a session that keeps crashing is restarted five times, ever later, and then left alone', async () => {
  const { log, pass } = supervise(CRASHED);
  await pass(3600);
  expect(log.filter((line) => !line.endsWith('crashed'))).toEqual([
    ...[0, 10, 25, 50, 95].map((second) => `${second} restarted`),
    '105 gave-up',
  ]);
  expect(log.filter((line) => line.endsWith('crashed'))).toHaveLength(6);
});

test.for<Partial<Status>>([
  { state: 'stopped' },
  { state: 'exited', exit: { code: 0 } },
  { state: 'exited', exit: { code: 130 } },
  { state: 'exited', exit: { signal: 'INT' } },
  { state: 'exited', exit: { code: 1, declined: true } },
])('%j is left alone', async (status) => {
  const { log, pass } = supervise(status);
  await pass(60);
  expect(log).toEqual([]);
});

test('a start that fails is tried without end, at most a minute apart', async () => {
  const { log, pass } = supervise({ state: 'lost' }, { revive: () => Promise.reject(new Error('locked')) });
  await pass(260);
  expect(log).toEqual([0, 5, 15, 35, 75, 135, 195, 255].map((second) => `${second} locked`));
});

test('each dialog is reported once, and a failing probe only from its second time', async () => {
  const dialog = { id: 'one', text: 'Go on?', choices: ['Yes'] };
  const { log, change, pass } = supervise({ dialog });
  await pass(20);
  change({ dialog: { ...dialog, id: 'two' } });
  await pass(20);
  change({ dialog: undefined, state: 'unknown', problem: { code: 'PROBE_FAILED', message: 'no answer' } });
  await pass(20);
  expect(log).toEqual(['0 waiting', '25 waiting', '50 unknown']);
});

test('a stale session whose key was refused is restarted, with a pause after a failure', async () => {
  let tries = 0;
  const refresh = async () => (tries++ === 0 ? Promise.reject(new Error('locked')) : { launched: true });
  const { log, change, pass } = supervise({ held: { cause: 'auth' } }, { refresh });
  await pass(10);
  change({ stale: true });
  await pass(40);
  expect(log).toEqual(['15 locked', '50 restarted']);
});

test('a standing hold and each new entry of the history are reported once, even one that is written late', async () => {
  const turn = { session: 'a', text: 'hello', outcome: 'ended' };
  const entries: HistoryEntry[] = [{ key: 'before', writtenAt: -1, turn }];
  const { log, pass } = supervise(
    {},
    {
      readHistory: (since) => entries.filter(({ writtenAt }) => writtenAt >= since),
      explainHold: () => 'a is held',
    },
  );
  await pass(4);
  entries.push({ key: 'one', writtenAt: 4000, turn });
  await pass(1);
  entries.push({ key: 'two', writtenAt: 4500, turn: { ...turn, outcome: 'error' } });
  await pass(20);
  expect(log).toEqual(['0 held', '5 turn-ended', '10 error']);
});

test('a queue has one delivery at a time, which the end waits for and names', async () => {
  const finishers: (() => void)[] = [];
  const tidy = vi.fn(async () => {});
  const { pass, end, supervisor } = supervise(
    { queued: 1 },
    { drain: () => new Promise((finish) => finishers.push(finish)), tidy },
  );
  await pass(600);
  supervisor.drain('a');
  const ending = end();
  await setImmediate();
  expect([finishers.length, tidy.mock.calls.length]).toEqual([1, 2]);
  finishers[0]!();
  expect([await ending, tidy.mock.calls.length]).toEqual([{ stillDraining: ['a'] }, 3]);
});
