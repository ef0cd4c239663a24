import { scratch } from '@slipway/testkit';
import { expect, test } from 'vitest';
import { readEvents } from '../src/index.js';

const user = (kind: string, more: object = {}) => ({
  type: 'user',
  message: { content: 'Go on' },
  origin: { kind },
  ...more,
});
const duration = (more: object = {}) => ({ type: 'system', subtype: 'turn_duration', ...more });

test("Claude Code's turn lasts until its subagents report, and its own turns and its hooks are marked", async () => {
  const records = [
    user('human'),
    duration({ pendingBackgroundAgentCount: 1 }),
    user('task-notification'),
    duration(),
    user('auto-continuation', { isMeta: true, turnOrigin: 'auto_continuation' }),
    duration(),
    { type: 'system', promptSubmitEnding: { ending: { kind: 'blocked_by_hook', reason: 'No' } } },
  ];
  const file = scratch().write('a.jsonl', records.map((record) => `${JSON.stringify(record)}\n`).join(''));
  expect((await readEvents(file, 'claude')).events).toMatchObject([
    { type: 'prompt' },
    { type: 'turn-began' },
    { type: 'turn-ended' },
    { type: 'turn-began', resumes: true },
    { type: 'turn-ended' },
    { type: 'blocked', text: 'A hook blocked the prompt: No' },
  ]);
});
