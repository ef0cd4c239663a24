import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decode } from '../src/text/decode.js';
import { escape, toMrkdwn } from '../src/text/mrkdwn.js';
import { split } from '../src/text/split.js';

const nameOf = async (id: string): Promise<string> => `name-${id}`;
const PIECES = [
  '<',
  '>',
  '&',
  '&lt;',
  '!channel',
  '@U1',
  '|',
  '[a](',
  ')',
  'https://a.example/',
  '```',
  '`',
  '*',
  '\n',
  ' ',
  '- ',
  '\\',
  '😀',
  'word',
];
const nasty = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 120, size: 'max' })
  .map((parts) => parts.join(''));

test.for([
  ['# A **b**\n\n**bold**, *it*, ~~gone~~, `a<b` & c', '*A b*\n\n*bold*, _it_, ~gone~, `a&lt;b` &amp; c'],
  ['- a\n  - b\n- [x] c\n\n3. d\n4. e', '• a\n    • b\n☑ c\n\n3. d\n4. e'],
  ['```js\na **b** <c>\n```\n> q', '```\na **b** &lt;c&gt;\n```\n\n&gt; q'],
  [
    '[docs](https://a.example/?a&b) [all](!channel) <!here> <@U1>',
    '<https://a.example/?a&amp;b|docs> all (!channel) &lt;!here&gt; &lt;@U1&gt;',
  ],
  ['a|b\n-|-\n1|2', '```\na|b\n-|-\n1|2\n```'],
  ['Vec<String> in my_snake_case', 'Vec&lt;String&gt; in my_snake_case'],
])('%j as mrkdwn', ([markdown, mrkdwn]) => {
  expect(toMrkdwn(markdown!)).toBe(mrkdwn);
});

test.for([
  ['<@U1> <#C1|dev> <!here> <!subteam^S1|@ops>', '@name-U1 #dev @here @ops'],
  [
    '<http://main.py|main.py> <https://a.example/?a&amp;b> <https://a.example|docs>',
    'main.py https://a.example/?a&b docs (https://a.example)',
  ],
])('%j decoded', async ([text, typed]) => {
  expect(await decode(text!, nameOf)).toBe(typed);
});

test('what a person types comes through as typed', async () => {
  await fc.assert(
    fc.asyncProperty(nasty, async (text) => {
      expect(await decode(escape(text), nameOf)).toBe(text);
    }),
    { seed: 1 },
  );
});

test('no part of any reply can ping or is too long, and splitting drops nothing', () => {
  const essence = (text: string): string => text.replace(/[\s`]/g, '');
  const property = fc.property(nasty, (markdown) => {
    const mrkdwn = toMrkdwn(markdown.repeat(30));
    const parts = split(mrkdwn);
    expect(essence(parts.join(''))).toBe(essence(mrkdwn));
    for (const part of parts) {
      expect(part).not.toMatch(/<(?!https?:|mailto:)|&(?!amp;|lt;|gt;)|\p{Surrogate}/u);
      expect(part.length).toBeLessThanOrEqual(3000);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('a code block is closed and opened again across parts', () => {
  expect(split('```\none line\ntwo line\nend\n```\nafter', 24)).toEqual([
    '```\none line\ntwo line\n```',
    '```\nend\n```\nafter',
  ]);
});
