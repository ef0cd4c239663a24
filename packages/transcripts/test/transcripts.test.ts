import { appendFileSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { scratch } from '@slipway/testkit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  followTranscript,
  readEvents,
  readTurnState,
  type Cursor,
  type TranscriptEvent,
  type TranscriptFormat,
} from '../src/index.js';

const brief = (events: readonly TranscriptEvent[]): string[] =>
  events.map((event) => ('text' in event ? `${event.type} ${event.text}` : event.type));
const jsonl = (...records: unknown[]): string =>
  records.map((record) => `${JSON.stringify(record)}\n`).join('');
const user = (content: unknown, more = {}): object => ({ type: 'user', message: { content }, ...more });
const assistant = (text: string, stop_reason: string | null, more = {}): object => ({
  type: 'assistant',
  message: { content: [{ type: 'text', text }], stop_reason },
  ...more,
});
const event = (type: string, more = {}): object => ({ type: 'event_msg', payload: { type, ...more } });
const NEW = { version: '2.1.358' };
const END = { type: 'system', subtype: 'turn_duration' };

// Recorded from the real agents against a mock model, and cut down to the fields that carry meaning.
const fixture = (format: string): string =>
  fileURLToPath(new URL(`../../agents/src/agents/${format}/recorded/transcript.jsonl`, import.meta.url));

test.for(['claude', 'codex'] as const)('a recorded %s session', async (format) => {
  expect(brief((await readEvents(fixture(format), format)).events)).toMatchSnapshot();
  expect((await readTurnState(fixture(format), format)).turn).toBe('idle');
});

test.for<[string, TranscriptFormat, unknown[], string, string[]]>([
  [
    'end_turn alone, which a Stop hook can continue',
    'claude',
    [user('a'), assistant('b', 'end_turn', NEW), user('Go on', { isMeta: true })],
    'working',
    ['prompt a', 'text b'],
  ],
  ...['end_turn', 'stop_sequence', 'refusal'].map(
    (reason): [string, TranscriptFormat, unknown[], string, string[]] => [
      `an older ${reason}`,
      'claude',
      [user('a'), assistant('b', reason), END],
      'idle',
      ['prompt a', 'text b', 'turn-ended'],
    ],
  ),
  [
    'an older turn with a tool running',
    'claude',
    [user('a'), assistant('b', 'tool_use')],
    'working',
    ['prompt a', 'text b'],
  ],
  [
    'an API error',
    'claude',
    [user('a'), assistant('400', 'stop_sequence', { ...NEW, isApiErrorMessage: true }), END],
    'idle',
    ['prompt a', 'error 400', 'turn-ended'],
  ],
  [
    'a subagent',
    'claude',
    [user('a'), assistant('b', 'end_turn', { isSidechain: true })],
    'working',
    ['prompt a'],
  ],
  [
    'a person who quotes the harness',
    'claude',
    [user('[Request interrupted', { origin: { kind: 'human' } })],
    'working',
    ['prompt [Request interrupted'],
  ],
  [
    'junk',
    'claude',
    [null, 7, { type: 'user' }, { type: 'user', message: 1 }, { type: 'future' }],
    'idle',
    [],
  ],
  [
    'an older turn',
    'codex',
    [
      event('user_message', { message: 'a' }),
      event('agent_message', { message: 'b' }),
      event('task_complete'),
    ],
    'idle',
    ['prompt a', 'text b', 'turn-ended'],
  ],
  [
    'an older prompt after a turn',
    'codex',
    [event('task_complete'), event('user_message', { message: 'a' })],
    'working',
    ['turn-ended', 'prompt a'],
  ],
  [
    'a failed turn',
    'codex',
    [event('task_started'), event('task_complete', { error: { message: '400' } })],
    'idle',
    ['error 400', 'turn-ended'],
  ],
])('%s (%s)', async ([, format, records, turn, events]) => {
  const file = scratch().write('t', `{"broken\n${jsonl(...records)}{"partial`);
  expect([(await readTurnState(file, format)).turn, brief((await readEvents(file, format)).events)]).toEqual([
    turn,
    events,
  ]);
});

test('however a file is cut into writes, a saved cursor gives each event once', async () => {
  const home = scratch();
  const bytes = Buffer.concat([
    readFileSync(fixture('claude')),
    Buffer.from(jsonl(user('é'.repeat(70_000)))),
  ]);
  const { events: whole } = await readEvents(home.write('whole', bytes), 'claude');
  await fc.assert(
    fc.asyncProperty(fc.array(fc.nat(12_000)), async (cuts) => {
      const file = home.write('t', '');
      const seen = [];
      let cursor: Cursor | undefined;
      let from = 0;
      for (const to of [...cuts.sort((a, b) => a - b), 100_001, bytes.length]) {
        appendFileSync(file, bytes.subarray(from, (from = to)));
        const batch = await readEvents(file, 'claude', cursor);
        cursor = JSON.parse(JSON.stringify(batch.cursor));
        seen.push(...batch.events);
        expect((await readTurnState(file, 'claude')).cursor.offset).toBe(cursor?.offset);
      }
      expect(seen).toEqual(whole);
    }),
    { seed: 9, numRuns: 40 },
  );
});

test('following goes on through a missing file, a rewrite and a new file', async () => {
  const home = scratch();
  let file = home.path('a');
  const batches = followTranscript({ file: () => file, format: 'claude', intervalMs: 5 });
  const next = async (): Promise<string[]> => brief((await batches.next()).value.events);

  const first = next();
  home.write('a', jsonl(user('one')));
  expect(await first).toEqual(['prompt one']);
  home.write('a', jsonl(user('a longer rewrite')));
  expect(await next()).toEqual(['prompt a longer rewrite']);
  appendFileSync(file, jsonl(user('last')));
  file = home.write('b', jsonl(user('new')));
  expect([await next(), await next()]).toEqual([['prompt last'], ['prompt new']]);
});

test('a line over 32 MB is skipped by name, in both directions', async () => {
  const room = 32 * 1024 * 1024 - JSON.stringify(user('')).length;
  const fits = scratch().write('t', jsonl(user('x'.repeat(room))));
  expect((await readEvents(fits, 'claude')).events.map(({ type }) => type)).toEqual(['prompt']);
  expect((await readTurnState(fits, 'claude')).turn).toBe('working');

  const file = scratch().write('t', jsonl(user('a'), END, user('x'.repeat(room + 1))));
  expect(brief((await readEvents(file, 'claude')).events)).toEqual([
    'prompt a',
    'turn-ended',
    'skipped A record over the limit of 32 MB',
  ]);
  expect((await readTurnState(file, 'claude')).turn).toBe('idle');
});
