import { scratch } from '@slipway/testkit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPreferences, removeRows, replaceRows, setRows, type RowChange } from '../src/index.js';
import { mergeRows } from '../src/schema/index.js';

const NAMES = ['A', 'B', 'C', 'D', 'E'];
const act = fc.constantFrom('keep', 'keep', 'edit', 'remove');
const acts = fc.array(act, { minLength: 5, maxLength: 5 });
const layout = fc.constantFrom(
  (name: string, row: string, comma: string) => `\n  // about ${name}\n  ${row}${comma}`,
  (name: string, row: string, comma: string) => `\r\n\t${row}${comma} // about ${name}\r\n`,
  (name: string, row: string, comma: string) => ` /* about ${name} */ ${row}${comma}`,
  (name: string, row: string, comma: string) => `\n  ${row} /* about ${name} */${comma}\n`,
);

test('whatever two editors do, no edit and no comment is lost, and each comment stays with its row', async () => {
  const home = scratch();
  await fc.assert(
    fc.asyncProperty(
      acts,
      acts,
      fc.shuffledSubarray(NAMES, { minLength: 5 }),
      layout,
      async (mine, theirs, order, lay) => {
        const rows = NAMES.map((name, index) =>
          lay(name, `{"name": "${name}", "value": "old"}`, index < 4 ? ',' : ''),
        );
        const target = {
          file: home.write('p.json', `{"agent-env-vars": {"a": [${rows.join('')}]}}`),
          agent: 'a',
        };
        const read = async () =>
          ((await readPreferences(target.file)).rows.get('a') ?? []).map(({ row }) => ({
            name: row?.name ?? '',
            version: JSON.stringify(row),
            value: row?.kind === 'value' ? row.value : '',
          }));
        const base = await read();
        for (const [index, name] of NAMES.entries()) {
          if (theirs[index] === 'edit') await setRows(target, [{ name, value: 'theirs' }]);
          if (theirs[index] === 'remove') await removeRows(target, name);
        }
        await setRows(target, [{ name: 'THEIRS', value: 'theirs' }]);

        const drafts = order.map((name) => ({
          name,
          from: NAMES.indexOf(name),
          does: mine[NAMES.indexOf(name)],
        }));
        const all = [...drafts, { name: 'MINE', from: undefined, does: 'edit' }];
        const merged = mergeRows(
          base,
          await read(),
          all.map((draft) => ({ ...draft, isEdited: draft.does !== 'keep' })),
        );
        const contested = NAMES.filter((_name, index) => mine[index] !== 'keep' && theirs[index] !== 'keep');
        expect(
          merged
            .flatMap(({ conflict, draft }) => (conflict ? [draft?.name] : []))
            .sort((a = '', b = '') => a.localeCompare(b)),
        ).toEqual(contested);

        // In each conflict, this editor keeps its own.
        await replaceRows(target, () =>
          merged.flatMap(({ draft, from }): RowChange[] => {
            if (draft?.does === 'remove') return [];
            const edit = draft?.does === 'edit' ? { value: 'mine' } : {};
            return [from === undefined ? { name: draft?.name ?? '', ...edit } : { from, ...edit }];
          }),
        );
        const expected = NAMES.flatMap((name, index) => {
          const [who, does] = mine[index] === 'keep' ? ['theirs', theirs[index]] : ['mine', mine[index]];
          return does === 'remove' ? [] : [`${name}=${does === 'keep' ? 'old' : who}`];
        });
        const saved = await read();
        expect(saved.map(({ name, value }) => `${name}=${value}`).sort()).toEqual([
          ...expected,
          'MINE=mine',
          'THEIRS=theirs',
        ]);
        const stayed = NAMES.filter((_name, index) => mine[index] !== 'remove' && theirs[index] !== 'remove');
        expect(saved.map(({ name }) => name).filter((name) => stayed.includes(name))).toEqual(
          order.filter((name) => stayed.includes(name)),
        );

        const text = home.read('p.json');
        for (const name of NAMES) expect(text.split(`about ${name}`)).toHaveLength(2);
        for (const name of stayed)
          expect(text).toMatch(
            new RegExp(
              String.raw`about ${name}( \*/ |\n *)\{"name": "${name}"|"name": "${name}"[^}]*\},? /[/*] about ${name}`,
            ),
          );
      },
    ),
    { seed: 18, numRuns: 60 },
  );
});

test("a removed row's comment is not left to be read as the next row's", async () => {
  const home = scratch();
  const file = home.write(
    'p.json',
    '{"shared-env-vars": [\n  // work\n  {"name": "A", "value": "1"},\n  {"name": "B", "value": "2"}\n]}',
  );
  await removeRows({ file }, 'A');
  expect(home.read('p.json')).toBe(
    '{"shared-env-vars": [\n  // work\n  // (The row that this was about has been removed.)\n\n  {"name": "B", "value": "2"}\n]}',
  );
});

test('a name that both have added is a conflict, and one of two duplicates is told from the other', () => {
  const [first, second] = [
    { name: 'A', version: '1' },
    { name: 'A', version: '2' },
  ];
  const drafts = [
    { from: 0, isEdited: false },
    { from: 1, isEdited: true },
    { name: 'B', isEdited: true },
  ];
  expect(mergeRows([first, second], [second, { name: 'B', version: '3' }], drafts)).toEqual([
    { draft: drafts[1], from: 0 },
    { draft: drafts[2], from: 1, conflict: 'added' },
  ]);
});

test('a new last row does not get the comment of one that was removed', async () => {
  const home = scratch();
  const file = home.write('p.json', '{"shared-env-vars": [\n  // work\n  {"name": "A", "value": "1"}\n]}');
  await removeRows({ file }, 'A');
  await setRows({ file }, [{ name: 'B', value: '2' }]);
  expect(home.read('p.json')).toMatch(/removed\.\)\n\n *\{ "name": "B"/);
});

test('through renames, flags and moves, each draft finds its row, and a swap of namesakes holds', () => {
  const places = [0, 1, 2, 3, 4];
  const order = fc.oneof(fc.constant(places), fc.shuffledSubarray(places, { minLength: 5 }));
  const changes = fc.array(fc.constantFrom('keep', 'keep', 'rename', 'flag'), { minLength: 5, maxLength: 5 });
  const base = places.map((place) => ({ name: 'ABCTT'[place], content: `${place}`, version: `${place}` }));
  fc.assert(
    fc.property(order, order, changes, changes, (myOrder, theirOrder, mine, theirs) => {
      const current = theirOrder.map((place) => ({
        name: theirs[place] === 'rename' ? `THEIRS${place}` : base[place]?.name,
        content: `${place}`,
        version: theirs[place] === 'keep' ? `${place}` : `${place} changed`,
      }));
      const drafts = myOrder.map((from) => ({
        from,
        name: mine[from] === 'rename' ? `MINE${from}` : base[from]?.name,
        isEdited: mine[from] !== 'keep',
      }));
      const merged = mergeRows(base, current, drafts);
      const result = merged.map(({ draft }) => draft?.from ?? -1);
      expect(merged.map(({ from = -1 }) => theirOrder[from])).toEqual(result);
      expect(merged.map(({ conflict }) => conflict)).toEqual(
        result.map((place) => (mine[place] !== 'keep' && theirs[place] !== 'keep' ? 'changed' : undefined)),
      );
      expect(new Set(result)).toEqual(new Set(places));
      if (myOrder === places) expect(result).toEqual(theirOrder);
      if (theirOrder === places) expect(result).toEqual(myOrder);
      const isSwapped = (list: readonly number[]): boolean => list.indexOf(4) < list.indexOf(3);
      if (![mine[3], mine[4], theirs[3], theirs[4]].includes('rename'))
        expect(isSwapped(result)).toBe(isSwapped(myOrder) || isSwapped(theirOrder));
    }),
    { seed: 28, numRuns: 500 },
  );
});
