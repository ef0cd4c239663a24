import { appendFileSync, statSync, utimesSync } from 'node:fs';
import { scratch } from '@slipway/testkit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  eventEntry,
  explainHold,
  openHistoryLog,
  selectHistory,
  wordHold,
  type LogEntry,
} from '../src/index.js';

const MB = 1024 * 1024;

test('writers that find the history full together keep its archive', async () => {
  const home = scratch({ 'history/a.jsonl': '\n'.padStart(5 * MB) });
  const log = openHistoryLog(home.path('history'));
  await Promise.all([1, 2, 3].map((at) => log.append('a', [eventEntry('a', 'started', '', at)])));
  expect(statSync(home.path('history/a.1.jsonl')).size).toBeGreaterThanOrEqual(5 * MB);
  expect([...log.readBackwards('a')]).toHaveLength(3);
});

test('half a line spoils no other, and a long one is read whole', async () => {
  const home = scratch();
  const log = openHistoryLog(home.path('history'));
  const long = 'é'.repeat(100_000);
  await log.append('a', [eventEntry('a', 'started', long, 1)]);
  appendFileSync(home.path('history/a.jsonl'), '\n{"key":"cut');
  await log.append('a', [eventEntry('a', 'stopped', 'last', 2)]);
  expect([...log.readBackwards('a')].map(({ event }) => event?.message)).toEqual(['last', long]);
  await expect(log.append('../a', [eventEntry('a', 'started', '')])).rejects.toThrow('cannot be the name');
});

test('a poll sees an addition to a log that was there already', async () => {
  const home = scratch();
  const log = openHistoryLog(home.path('history'));
  await log.append('a', [eventEntry('a', 'started', '')]);
  for (const path of ['history', 'history/a.jsonl']) utimesSync(home.path(path), 1, 1);
  expect(log.list(5000)).toEqual([]);
  await log.append('a', [eventEntry('a', 'stopped', '')]);
  expect(log.list(5000)).toMatchObject([{ name: 'a' }]);
});

test('only the oldest logs of removed sessions are pruned', async () => {
  const log = openHistoryLog(scratch().path('history'));
  for (let index = 0; index < 103; index++) await log.append(`s${index}`, [eventEntry('s', 'started', '')]);
  log.prune(['s0']);
  expect(log.list()).toHaveLength(101);
  expect(log.list().map(({ name }) => name)).toContain('s0');
});

test('a selection has the latest turns of all sessions, each as it was last written', async () => {
  const home = scratch();
  let round = 0;
  const writes = fc.array(
    fc.record({
      session: fc.constantFrom('a', 'b'),
      id: fc.nat(5),
      outcome: fc.constantFrom('ended', 'error'),
    }),
  );
  const property = fc.asyncProperty(writes, fc.integer({ min: 1, max: 6 }), async (turns, limit) => {
    const log = openHistoryLog(home.path(`history-${round++}`));
    const latest = new Map<string, string>();
    for (const [index, { session, id, outcome }] of turns.entries()) {
      const at = new Date(index * 1000).toISOString();
      const rest = { source: 'cli', text: '', receipt: 'confirmed', attempts: 1 } as const;
      const entry: LogEntry = {
        key: `${id}`,
        turn: { ...rest, id: `${id}`, session, outcome, startedAt: at },
      };
      await log.append(session, [entry]);
      latest.delete(`${session} ${id}`);
      latest.set(`${session} ${id}`, `${session} ${id} ${outcome}`);
    }
    const { turns: shown, more = false } = selectHistory(log, { limit });
    expect(shown.map(({ session, id, outcome }) => `${session} ${id} ${outcome}`)).toEqual(
      [...latest.values()].slice(-limit),
    );
    expect(more).toBe(latest.size > limit);
  });
  await fc.assert(property, { seed: 23, numRuns: 100 });
});

test('what ends a hold is data, and its stored words name no command', () => {
  const held = { cause: 'auth', since: '', message: 'Not logged in.' } as const;
  expect(explainHold('a', held).fix).toEqual({ action: 'restart-session', session: 'a' });
  expect(wordHold('a', held)).toBe(
    'a is held (auth), since its key or login was refused: Not logged in. Mend that, then use a restart or a resumption of its queue.',
  );
});
