import { readFileSync } from 'node:fs';
import { scratch } from '@slipway/testkit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  readPreferences,
  removeRows,
  replaceRows,
  setRows,
  setRowsEnabled,
  type RowsTarget,
} from '../src/index.js';

const start = (content: string | Uint8Array): RowsTarget => ({
  file: scratch().write('p.json', content),
  agent: 'a',
});
const textOf = ({ file }: RowsTarget): string => readFileSync(file, 'utf8');

test('a new file is laid out for people', async () => {
  const target = { file: scratch().path('new/p.json'), agent: 'a' };
  await setRows(target, [
    { name: 'A', value: '1' },
    { name: 'B', unset: true },
  ]);
  expect(textOf(target)).toBe(`{
  "version": 1,
  "agent-env-vars": {
    "a": [
      { "name": "A", "value": "1" },
      { "name": "B", "unset": true }
    ]
  }
}
`);
});

test('edits keep comments, unknown keys and malformed entries', async () => {
  const target = start(`{ "mine": 1.0, "agent-env-vars": { "a": [
\t// about A
\t{ "name": "A", "value": "1" }, // after A
\t42,
\t{ "name": "B", "value": "2", "note": "x", "enabled": false },
\t{ "name": "C", "value": "3" } // after C
] } }`);
  await removeRows(target, 'A');
  await setRows(target, [
    { name: 'B', command: 'pass b' },
    { name: 'D', value: '4' },
  ]);
  await setRowsEnabled(target, 'C', false);
  expect(textOf(target)).toBe(`{ "mine": 1.0, "agent-env-vars": { "a": [
\t// about A
\t// after A
\t42,
\t{ "name": "B", "note": "x", "enabled": true, "command": "pass b" },
\t{ "name": "C", "value": "3", "enabled": false }, // after C
\t{ "name": "D", "value": "4" }
] } }`);
});

test('an edit keeps the encoding and the line ends', async () => {
  const target = start(Buffer.from('\ufeff{\r\n}\r\n', 'utf16le'));
  await setRows(target, [{ name: 'A', value: 'é' }]);
  expect(readFileSync(target.file, 'utf16le')).toMatch(/^\ufeff([^\n]*\r\n)+$/);
  expect((await readPreferences(target.file)).rows.get('a')).toMatchObject([{ row: { value: 'é' } }]);
});

test('in any layout, edits give the rows of a model and keep every comment', async () => {
  const home = scratch();
  const gap = fc.constantFrom('', ' ', '\n', '\r\n  ', ' /* , ] */ ', ' // },\n');
  const name = fc.constantFrom('A', 'B', 'C');
  const edits = fc.array(fc.tuple(name, fc.option(fc.string())), { maxLength: 4 });

  await fc.assert(
    fc.asyncProperty(
      fc.uniqueArray(name),
      fc.infiniteStream(gap),
      fc.boolean(),
      edits,
      async (names, gaps, trailing, steps) => {
        const rows =
          names.map((item) => `~{"name":"${item}","value":"old"}~`).join(',') +
          (trailing && names.length > 0 ? ',' : '');
        const text = `~{~"agent-env-vars":~{~"a":~[${rows}~]~}~}~`.replaceAll(
          '~',
          () => gaps.next().value as string,
        );
        const target = { file: home.write('p.json', text), agent: 'a' };
        const model = new Map(names.map((item): [string, string] => [item, 'old']));
        for (const [key, value] of steps) {
          if (value !== null) await setRows(target, [{ name: key, value }]).then(() => model.set(key, value));
          else if (model.delete(key)) await removeRows(target, key);
        }

        const comments = (source: string): string[] | null => source.match(/\/\* , ] \*\/|\/\/ },/g);
        expect(comments(textOf(target))).toEqual(comments(text));
        expect((await readPreferences(target.file)).rows.get('a')).toMatchObject(
          [...model].map(([key, value]) => ({ row: { name: key, value } })),
        );
      },
    ),
    { seed: 5, numRuns: 100 },
  );
});

test('concurrent edits lose nothing', async () => {
  const target = start('');
  await Promise.all(
    Array.from({ length: 20 }, (_, index) => setRows(target, [{ name: `V${index}`, value: '' }])),
  );
  expect((await readPreferences(target.file)).rows.get('a')).toHaveLength(20);
});

test.for([
  ['{ broken', 'A', '', 'SYNTAX'],
  ['{"version": 2}', 'A', '', 'NEWER_FORMAT'],
  ['{"agent-env-vars": {"a": {"A": "b"}}}', 'A', '', 'NOT_EDITABLE'],
  ['{}', 'A B', '', 'INVALID_ROW'],
  ['{}', 'A', 'x'.repeat(128 * 1024 - 2), 'TOO_LARGE'],
] as const)('a refused edit leaves the file alone: %#', async ([content, name, value, code]) => {
  const target = start(content);
  await expect(
    setRows(target, [
      { name: 'FINE', value: '' },
      { name, value },
    ]),
  ).rejects.toMatchObject({ code });
  expect(textOf(target)).toBe(content);
});

test('replacing reorders, edits, adds and removes at once, and keeps comments and what it does not know', async () => {
  const rows = (...lines: string[]): string =>
    `{"agent-env-vars": {"a": [\n  // mine\n\n  ${lines.join(',\n  ')}\n]}}`;
  const target = start(
    rows(
      '{"name": "A", "value": "1", "note": "x"}',
      '{"name": "B", "value": "2"}',
      '7',
      '{"name": "C", "value": "3"}',
    ),
  );
  await replaceRows(target, () => [
    { from: 3, command: 'c' },
    { name: 'not valid', value: '' },
    { from: 2 },
    { from: 0, name: 'Z', enabled: false },
  ]);
  expect(textOf(target)).toBe(
    rows(
      '{"name": "C", "command": "c"}',
      '{ "name": "not valid", "value": "" }',
      '7',
      '{"name": "Z", "value": "1", "note": "x", "enabled": false}',
    ),
  );
  const before = textOf(target);
  for (const changes of [
    [{ from: 0 }, { from: 0 }],
    [{ from: 9 }],
    [{ from: 0, value: 'x'.repeat(131_072) }],
  ])
    await expect(replaceRows(target, () => changes)).rejects.toHaveProperty('code');
  expect(textOf(target)).toBe(before);
});
