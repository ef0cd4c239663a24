import { readFileSync, statSync } from 'node:fs';
import { scratch } from '@slipway/testkit';
import { expect, test } from 'vitest';
import { JournalWriter } from '../src/journal/writer.js';

const MB = 1024 * 1024;

test('a turn is cut at its limit with one notice, and the next turn is whole', () => {
  const file = scratch().path('journal');
  const writer = new JournalWriter(file);
  for (let count = 0; count < 140; count++) writer.append({ type: 'text', text: 'x'.repeat(MB) });
  writer.append({ type: 'ended', stopReason: 'end_turn' });
  writer.append({ type: 'text', text: 'the next turn' });
  expect(Math.floor(statSync(file).size / MB)).toBe(128);
  const end = readFileSync(file).subarray(-1000).toString().trim().split('\n').slice(1);
  expect(end.map((line) => JSON.parse(line))).toMatchObject([
    { type: 'notice', text: expect.stringContaining('128 MB') },
    { type: 'ended' },
    { text: 'the next turn' },
  ]);
});
