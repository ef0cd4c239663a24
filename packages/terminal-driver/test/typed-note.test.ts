import { expect, test } from 'vitest';
import { fingerprintOf, isOwnText, withPaste } from '../src/typing/typed-note.js';

const pasting = ['run the tests ', 'then lint ', 'a\nb\nc\nd '].reduce(withPaste, { prompts: [] });
const sent = { prompts: pasting.prompts };

test.for([
  ['run the\n tests', true],
  ['run the tests\n\nthen lint', true],
  ['tests', false],
  ['run the tests!', false],
  ['then lint\n\nmy draft', false],
  ['my draft then lint', false],
  ['[Pasted ~4 lines]', false],
] as const)("after its prompts have gone, whether %j is the driver's own is %s", ([text, isOwn]) => {
  expect(isOwnText(sent, text)).toBe(isOwn);
});

test('a label is its own only while a paste of that size or look has not left the box', () => {
  const labels = [
    '[Pasted ~4 lines]',
    '[Pasted ~40 lines]',
    '[Pasted ~9 lines] [Pasted ~4 lines]',
    '[Image #1]',
  ];
  const shown = { ...sent, pending: { sizes: [], shown: fingerprintOf('[Pasted ~4 lines]') } };
  for (const note of [pasting, shown])
    expect(labels.map((text) => isOwnText(note, text))).toEqual([true, false, false, false]);
});
