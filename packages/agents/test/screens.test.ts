// Each agent's patterns against the screens that were recorded from it.
import { readFileSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { describe, expect, test } from 'vitest';
import { createCatalog } from '../src/index.js';

const driven = createCatalog().agents.flatMap(({ id, screen, terminal }) =>
  screen ? [{ id, screen, terminal }] : [],
);

describe.for(driven)('$id', ({ id, screen, terminal }) => {
  const recordings: Record<string, { title: string; lines: string[] }> = JSON.parse(
    readFileSync(new URL(`../src/agents/${id}/recorded/screens.json`, import.meta.url), 'utf8'),
  );
  const linesOf = (name: string): string[] =>
    recordings[name]!.lines.map((line) => stripVTControlCharacters(line).trimEnd());
  const textOf = (name: string): string => linesOf(name).join('\n');

  test('its box is found, with all the rows that were typed', () => {
    const boxesOf = (name: string) =>
      [...textOf(name).matchAll(screen.box)].map(({ groups }) => groups?.text);
    expect(boxesOf('empty')).not.toEqual([]);
    expect(boxesOf('typed')).toContainEqual(expect.stringMatching(/^#hold7 first row.*\n.*second 行/));
  });

  test.for(screen.working ? ['empty', 'working'] : [])('its %s screen says whether a turn runs', (name) => {
    const isWorking = [recordings[name]!.title, textOf(name)].some((place) => screen.working?.test(place));
    expect(isWorking).toBe(name === 'working');
  });

  test('it has some way to report a turn', () => {
    expect(screen.working ?? terminal).toBeDefined();
  });

  test.for(['permission', 'edit'].filter((name) => recordings[name]))(
    'one choice of its %s dialog allows just that request',
    (name) => {
      const labels = linesOf(name)
        .flatMap((line) => line.replaceAll(/[│┃]/g, '').split(/ {2,}/))
        .map((label) => label.replace(/^\W*\d\. /, '').trim());
      expect(labels.filter((text) => screen.approvals?.some(({ label }) => label.test(text)))).toHaveLength(
        1,
      );
    },
  );
});
