import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDotenv } from '../src/index.js';

test.for([
  ['\ufeff# note\r\n\r\nexport A = b c  # note\r\n', 'b c'],
  ['A=pass#word=', 'pass#word='],
  ['A=#fff', '#fff'],
  ['A= # note', ''],
  ["A='$B \\n # x' # note", '$B \\n # x'],
  ['A="one\\ntwo\r\nthree \\" C:\\dir"', 'one\ntwo\nthree " C:\\dir'],
] as const)('parses %j', ([text, value]) => {
  expect(parseDotenv(text)).toEqual([{ name: 'A', value, unexpanded: false }]);
});

test('a reference is kept as written, and marked', () => {
  expect(parseDotenv('A=${B}/c')).toEqual([{ name: 'A', value: '${B}/c', unexpanded: true }]);
});

test.for([
  ['A=1\nsecret', '.env:2:1: expected NAME=value'],
  ['A="secret\nB=2', '.env:1:3: the quote of A is never closed'],
  ['A="a"b', '.env:1:6: text follows the closing quote of A'],
  ['A=“b”', '.env:1:3: the value of A is in curly quotes: use straight ones'],
] as const)('refuses %j', ([text, message]) => {
  expect(() => parseDotenv(text)).toThrow(message);
});

test('any value survives double quotes', () => {
  const values = fc.array(fc.string({ unit: fc.constantFrom(...'\'"`\\$#= \nné'.split('')) }));
  fc.assert(
    fc.property(values, (all) => {
      const text = all.map((value) => `A="${value.replace(/["\\$]/g, '\\$&')}"`).join('\n');
      expect(parseDotenv(text).map(({ value }) => value)).toEqual(all);
    }),
    { seed: 6 },
  );
});
