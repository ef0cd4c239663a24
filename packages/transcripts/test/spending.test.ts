import { appendFileSync } from 'node:fs';
import { scratch } from '@slipway/testkit';
import { expect, test } from 'vitest';
import { openSpendingMeter } from '../src/index.js';

const line = (at: number, record: object): string =>
  `${JSON.stringify({ timestamp: new Date(at).toISOString(), ...record })}\n`;
const message = (at: number, id: string, output: number): string =>
  line(at, {
    message: {
      id,
      usage: {
        input_tokens: 10,
        cache_creation_input_tokens: 5,
        cache_read_input_tokens: 100,
        output_tokens: output,
      },
    },
  });

test("each of Claude Code's requests counts once, however its lines arrive, and so do its subagents'", async () => {
  const last = message(40, 'b', 9);
  const home = scratch({
    'c.jsonl': message(10, 'old', 1) + message(30, 'b', 1) + last.slice(0, 50),
    'c/subagents/agent-1.jsonl': message(35, 'inner', 2),
  });
  const meter = openSpendingMeter(home.path('c.jsonl'), 'claude', 20);
  expect(await meter.read()).toHaveLength(2);
  appendFileSync(home.path('c.jsonl'), last.slice(50) + message(50, 'old', 1));
  expect(await meter.read()).toEqual([
    { at: 35, isOfSubagent: true, tokens: { input: 15, output: 2, cached: 100 } },
    { at: 30, isOfSubagent: false, tokens: { input: 15, output: 9, cached: 100 } },
  ]);
});

test('a count that Codex repeats in the next turn stays with the first', async () => {
  const count = (at: number, total: number): string =>
    line(at, {
      payload: {
        info: {
          total_token_usage: { total_tokens: total },
          last_token_usage: { input_tokens: 30, cached_input_tokens: 20, output_tokens: 1 },
        },
      },
    });
  const home = scratch({ 'r.jsonl': count(10, 31) + count(30, 31) + count(40, 62) });
  expect(await openSpendingMeter(home.path('r.jsonl'), 'codex', 20).read()).toMatchObject([
    { at: 40, tokens: { input: 10, output: 1, cached: 20 } },
  ]);
});
