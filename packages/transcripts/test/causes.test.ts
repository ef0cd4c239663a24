import { scratch } from '@slipway/testkit';
import { expect, test } from 'vitest';
import { readEvents } from '../src/index.js';

const codex = (payload: object) => ({ type: 'event_msg', payload });
const limits = (used: number) =>
  codex({
    type: 'token_count',
    rate_limits: {
      primary: { used_percent: used, resets_at: 5 },
      secondary: { used_percent: 9, resets_at: 7 },
    },
  });
const spent = codex({
  type: 'task_complete',
  error: { message: 'no', codex_error_info: 'usage_limit_exceeded' },
});
const claude = { type: 'assistant', isApiErrorMessage: true, message: { content: 'no' } };

test.for([
  ['codex', [limits(100), spent], ['limit', 5000]],
  ['codex', [limits(100), limits(3), spent], ['limit', undefined]],
  ['claude', [{ ...claude, error: 'billing_error' }], ['limit', undefined]],
  ['claude', [{ ...claude, error: { new: 'shape' } }], [undefined, undefined]],
  [
    'journal',
    [{ type: 'ended', stopReason: 'error', error: 'no', cause: 'limit', resetAt: 5 }],
    ['limit', 5],
  ],
  ['journal', [{ type: 'ended', stopReason: 'error', error: 'no', cause: 'new' }], [undefined, undefined]],
] as const)("an error of %s has its record's cause and reset (%#)", async ([format, records, expected]) => {
  const home = scratch();
  home.write('t.jsonl', records.map((record) => `${JSON.stringify(record)}\n`).join(''));
  const { events } = await readEvents(home.path('t.jsonl'), format);
  expect(events.flatMap((event) => (event.type === 'error' ? [event.cause, event.resetAt] : []))).toEqual(
    expected,
  );
});
