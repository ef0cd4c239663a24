import { expect, test } from 'vitest';
import { formatLocalIso, parseDuration } from '../src/index.js';

test.for([
  ['90', 90_000],
  ['0.5', 500],
  ['0', 0],
  ['500ms', 500],
  ['1.5h', 5_400_000],
  ['2d', 172_800_000],
  ['1w', 604_800_000],
  ['5 minutes', 300_000],
] as const)('%s is %i ms', ([text, expected]) => {
  expect(parseDuration(text)).toBe(expected);
});

test.for(['', 's', '-5', '5x', 'in 5s', '1,5h', '12:30', '2027-03-01', '1e3', '9'.repeat(200)])(
  '"%s" is no duration',
  (text) => {
    expect(parseDuration(text)).toBeUndefined();
  },
);

test("a time is written by the zone's clocks", () => {
  expect(formatLocalIso('2027-07-01T22:30Z', { timeZone: 'Europe/Paris' })).toBe('2027-07-02 00:30:00');
  expect(formatLocalIso(0, { timeZone: 'UTC', timeZoneName: 'short' })).toBe('1970-01-01 00:00:00 UTC');
});
