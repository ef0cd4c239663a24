import fc from 'fast-check';
import { expect, test } from 'vitest';
import { classifyFailure } from '../src/failures/classify.js';
import { findResetTime } from '../src/failures/reset-time.js';

// As the real agents put a mock's errors.
const SAID = {
  auth: [
    'Not logged in · Please run /login',
    'The agent needs a login: Authentication required',
    'unexpected status 401 Unauthorized: refused, url: http://127.0.0.1:503/v1/responses',
    'Authentication failed with provider at http://127.0.0.1:45297 (HTTP 401).',
    '[API Error: {"error":{"code":400,"status":"INVALID_ARGUMENT","message":"API key not valid. Please pass a valid API key."}}]',
    'invalid x-api-key',
  ],
  limit: [
    'API Error: Request rejected (429) · refused',
    'exceeded retry limit, last status: 429 Too Many Requests',
    'The agent refused session/prompt: You exceeded your current quota',
    '429 {"error":{"message":"refused"}}',
    "You've hit your session limit · resets 3pm (Europe/Paris)",
  ],
  outage: [
    'API Error: 500 refused. This is a server-side issue, usually temporary',
    'We’re currently experiencing high demand, which may cause temporary errors.',
    'Failed to get response from the AI model; retried 5 times (total retry wait time: 16.64 seconds) Last error: 500 refused',
    'The agent refused session/prompt: Internal error {"details":"529 {}"}',
    'API Error: Unable to connect to API (ECONNREFUSED)',
  ],
  context: [
    'Prompt is too long',
    "Codex ran out of room in the model's context window.",
    '400 {"type":"error","error":{"message":"prompt is too long: 500 tokens > 429 maximum"}}',
    'Conversation history too large to compact - exceeds model context limit',
  ],
  other: [
    'API Error: 400 messages.0: unexpected field',
    'The agent refused session/prompt: Internal error',
    'The turn ended early: max_tokens',
  ],
};

test.for(Object.entries(SAID))('the cause %s is told from the words', ([cause, texts]) => {
  expect(texts.filter((text) => classifyFailure(text) !== cause)).toEqual([]);
});

const NOW = Date.parse('2026-03-28T20:00:30Z');

test.for([
  ['resets 3pm (Europe/Paris)', '2026-03-29T13:00:00.000Z'],
  ['resets 9:30pm (UTC)', '2026-03-28T21:30:00.000Z'],
  ['resets Apr 2, 12am (America/New_York)', '2026-04-02T04:00:00.000Z'],
  ['Try again at Apr 1st, 2026 3:05 PM.', new Date(2026, 3, 1, 15, 5).toISOString()],
  ['Please retry in 34.5s', '2026-03-28T20:01:04.500Z'],
  ['try again in 1 day 2 hours and 3 minutes', '2026-03-29T22:03:30.000Z'],
  ['usage limit reached|1774800000', '2026-03-29T16:00:00.000Z'],
  ['resets 2026-03-29 00:00 UTC', '2026-03-29T00:00:00.000Z'],
  ['resets 8pm (UTC)', undefined],
  ['resets 3pm (Nowhere/Land)', undefined],
  ['try again in a moment', undefined],
])('"%s" is %s', ([words = '', time]) => {
  const found = findResetTime(words, NOW);
  expect(found && new Date(found).toISOString()).toBe(time);
});

test('any words give no time, or one in the coming weeks', () => {
  const words = fc.array(
    fc.constantFrom(
      'resets',
      'try again',
      'in',
      'at',
      '3',
      '99:99',
      'pm',
      'Feb',
      '31,',
      '(UTC)',
      '1.2.3',
      'h',
      'days',
    ),
  );
  fc.assert(
    fc.property(words, (parts) => {
      const days = ((findResetTime(parts.join(' '), NOW) ?? NOW + 1) - NOW) / 86_400_000;
      expect(days > 0 && days < 32).toBe(true);
    }),
    { seed: 14, numRuns: 1000 },
  );
});
