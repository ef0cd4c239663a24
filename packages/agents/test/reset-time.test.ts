import { expect, test } from 'vitest';
import { findResetTime } from '../src/failures/reset-time.js';

test.for([
  ['resets 9am (Europe/Paris)', '2027-03-27T20:00Z', '2027-03-28T07:00Z'],
  ['resets 9am (Europe/Paris)', '2026-10-24T20:00Z', '2026-10-25T08:00Z'],
  ['resets 9am (America/New_York)', '2027-03-14T07:30Z', '2027-03-14T13:00Z'],
  ['resets Jan 2, 1:30am (Asia/Kolkata)', '2026-12-31T20:00Z', '2027-01-01T20:00Z'],
  ['try again in 1 week', '2027-01-01T00:00Z', '2027-01-08T00:00Z'],
  ['try again in 2 hours and 5 mins, 3 tries left', '2027-01-01T00:00Z', '2027-01-01T02:05Z'],
] as const)('"%s", said at %s, is %s', ([words, saidAt, expected]) => {
  expect(findResetTime(words, Date.parse(saidAt))).toBe(Date.parse(expected));
});
