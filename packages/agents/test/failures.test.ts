import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createCatalog } from '../src/index.js';
import { diagnoseFailure, readAcpFailure, readRateLimit } from '../src/failures/index.js';
import { findResetTime } from '../src/failures/reset-time.js';

const NOW = Date.parse('2026-03-28T20:00:30Z');

// As the real agents put a mock's errors, or as their programs have them.
const SAID = {
  auth: [
    'AWS credentials expired or invalid',
    'You are not licensed to use Copilot.',
    'Error: Access denied by policy settings',
    'Your access token could not be refreshed.',
    'Not logged in · Please run /login',
    'The agent needs a login: Authentication required',
    'unexpected status 401 Unauthorized: refused, url: http://127.0.0.1:503/v1/responses',
    'Authentication failed with provider at http://127.0.0.1:45297 (HTTP 401).',
    '[API Error: {"error":{"code":400,"status":"INVALID_ARGUMENT","message":"API key not valid. Please pass a valid API key."}}]',
    'invalid x-api-key',
  ],
  limit: [
    "You've run out of your included AI credits for the month.",
    "You're out of usage credits",
    'You hit your spend cap set in your workspace.',
    "Your seat type doesn't include extra usage",
    'You have exhausted your capacity on this model.',
    'Free usage exceeded, subscribe to Go',
    'Too many tokens, please wait before trying again.',
    'API Error: Request rejected (429) · refused',
    'exceeded retry limit, last status: 429 Too Many Requests',
    'The agent refused session/prompt: You exceeded your current quota',
    '429 {"error":{"message":"refused"}}',
    "You've hit your session limit · resets 3pm (Europe/Paris)",
  ],
  outage: [
    '{"type":"error","error":{"type":"api_error","message":"Oops"}}',
    'No internet route',
    'socket hang up',
    'Connection lost mid-response. The response above may be incomplete.',
    'API Error: 500 refused. This is a server-side issue, usually temporary',
    'We’re currently experiencing high demand, which may cause temporary errors.',
    'Failed to get response from the AI model; retried 5 times (total retry wait time: 16.64 seconds) Last error: 500 refused',
    'The agent refused session/prompt: Internal error {"details":"529 {}"}',
    'API Error: Unable to connect to API (ECONNREFUSED)',
  ],
  context: [
    'Prompt is too long (512 KB)',
    'API Error: 500 prompt is too long',
    'Request too large (max 32MB)',
    'Session token limit exceeded: 9 tokens > 8 limit.',
    'Prompt is too long',
    "Codex ran out of room in the model's context window.",
    '400 {"type":"error","error":{"message":"prompt is too long: 500 tokens > 429 maximum"}}',
    'Conversation history too large to compact - exceeds model context limit',
  ],
  other: [
    '400 Provider returned error',
    'The image is too big (512 KB)',
    'API Error: 400 messages.0: unexpected field',
    'The agent refused session/prompt: Internal error',
    'The turn ended early: max_tokens',
  ],
};

test.for(Object.entries(SAID))('the cause %s is told from the words', ([cause, texts]) => {
  expect(texts.filter((text) => diagnoseFailure(text, NOW).cause !== cause)).toEqual([]);
});

test.for([
  'Authentication error · This may be a temporary network issue, please try again',
  'Could not refresh your login because another Claude Code process is refreshing it (or exited mid-refresh)',
])('"%s" passes by itself', (words) => {
  expect(diagnoseFailure(words, NOW, { cause: 'auth' })).toEqual({ cause: 'auth', isPassing: true });
});

test.for([
  [-32603, { errorKind: 'billing_error' }, 'limit'],
  [-32603, { errorKind: 'cloud_credential_error' }, 'auth'],
  [-32603, { errorKind: 'invalid_request' }, 'outage'],
  [-32603, { codexErrorInfo: 'usageLimitExceeded' }, 'limit'],
  [-32603, { codexErrorInfo: { httpConnectionFailed: { httpStatusCode: 401 } } }, 'auth'],
  [-32603, { codexErrorInfo: [null], errorKind: 3 }, 'outage'],
  [429, null, 'limit'],
] as const)('the code %d with %j, and the words of an outage, is %s', ([code, data, cause]) => {
  expect(diagnoseFailure('timed out', NOW, readAcpFailure(code, data)).cause).toBe(cause);
});

test('a reset that is given as data counts for more than the words, unless it is absurd', () => {
  const read = (resetsAt: number) =>
    diagnoseFailure('try again in 1s', NOW, readAcpFailure(-32003, { resetsAt }));
  expect(read(NOW / 1000 + 60)).toEqual({ cause: 'limit', resetAt: NOW + 60_000 });
  expect(read(NOW).resetAt).toBe(NOW + 1000);
  const limits = ['rejected', 'allowed'].map((status) =>
    readRateLimit({ '_claude/rateLimit': { status, resetsAt: 5 } }),
  );
  expect(limits).toEqual([{ resetAt: 5000 }, {}]);
});

test("Cursor's error is told from its reply", () => {
  const { acpFailures } = createCatalog().get('cursor');
  expect(['\n\nError: no', 'Fixed the Error: no'].map((text) => acpFailures?.test(text))).toEqual([
    true,
    false,
  ]);
});

test.for([
  ['Try again in ~42 min.', '2026-03-28T20:42:30.000Z'],
  ['Your quota will reset after 2h3m4s.', '2026-03-28T22:03:34.000Z'],
  ['resets Mon 12:00am (UTC)', '2026-03-30T00:00:00.000Z'],
  ['resets Sat 9am (UTC)', '2026-04-04T09:00:00.000Z'],
  ['resets 3pm (Europe/Paris)', '2026-03-29T13:00:00.000Z'],
  ['resets 9:30pm (UTC)', '2026-03-28T21:30:00.000Z'],
  ['resets Apr 2, 12am (America/New_York)', '2026-04-02T04:00:00.000Z'],
  ['Try again at Apr 1st, 2026 3:05 PM.', new Date(2026, 3, 1, 15, 5).toISOString()],
  ['Please wait for your limit to reset in 2 hours 5 minutes or switch', '2026-03-28T22:05:30.000Z'],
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
