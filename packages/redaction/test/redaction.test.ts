import { existsSync } from 'node:fs';
import { createRedactor } from '@slipway/env-layers';
import { run, scratch } from '@slipway/testkit';
import { expect, test, vi } from 'vitest';
import {
  createMarker,
  openFingerprintStore,
  readSecretsOfProcess,
  redactEvents,
  restoreValues,
} from '../src/index.js';

const [ONE, TWO] = ['made-up-one-1a2b3c', 'made-up-two-7a8b9c'];

function openStore() {
  const home = scratch();
  return { home, store: openFingerprintStore({ fileOf: (name) => home.path(`${name}.json`) }) };
}

test("every run's secrets stay hidden, and none is stored", async () => {
  const { home, store } = openStore();
  home.write('a.json', 'damaged');
  expect(await store.read('a')).toBeUndefined();
  await store.add('a', [ONE], 1);
  await store.add('a', [TWO], 2);
  expect(createMarker({ fingerprints: await store.read('a') }).text(`${ONE} ${TWO}`)).toBe(
    '[redacted] [redacted]',
  );
  expect(home.filesHolding('made-up')).toEqual([]);
  await store.remove('a');
  expect(await store.read('a')).toBeUndefined();
});

test('the secrets of a run that is not covered are asked for once, and added under the stored key', async () => {
  const { store } = openStore();
  await store.add('a', [ONE], 1);
  const findSecrets = vi.fn(async () => [TWO]);
  const later = { name: 'a', startedAt: 2 };
  const [fingerprints] = await Promise.all(
    [later, later].map((item) => store.readCovering(item, findSecrets)),
  );
  await store.add('a', []);
  expect(await store.readCovering({ ...later }, findSecrets)).toMatchObject(fingerprints!);
  expect(findSecrets).toHaveBeenCalledTimes(1);
  expect(createMarker({ fingerprints }).text(`${ONE} ${TWO}`)).toBe('[redacted] [redacted]');
});

const marked = createMarker({ secrets: [ONE, TWO] }).mark(`a ${ONE} b ${TWO} c`);
const restore = (text: string) => restoreValues(text, marked, (word) => new Error(`after ${word}`));

test.for([
  ['a [redacted] b [redacted] c', `a ${ONE} b ${TWO} c`],
  ['first b [redacted], then a [redacted]', `first b ${TWO}, then a ${ONE}`],
  ['only b [redacted]', `only b ${TWO}`],
  ['x [redacted] c', `x ${TWO} c`],
  ['nothing of it', 'nothing of it'],
] as const)('an edit to %j keeps the values behind its marks', ([edited, whole]) => {
  expect(restore(edited)).toBe(whole);
});

test("a mark in doubt is refused, and a text's own mark stands for itself", () => {
  expect(() => restore('x [redacted] y')).toThrow('after x');
  expect(createMarker({ secrets: [ONE] }).mark(`[redacted] ${ONE}`).values).toEqual(['[redacted]', ONE]);
});

test("a secret is hidden across messages, and in a tool's name", () => {
  const events = [
    { type: 'text', text: `use ${ONE.slice(0, 9)}` },
    { type: 'text', text: `${ONE.slice(9)} now` },
    { type: 'tool', name: `curl ${ONE}`, text: ONE },
    { type: 'turn-ended' },
  ];
  expect(redactEvents(events, createRedactor({ secrets: [ONE] }))).toStrictEqual([
    { type: 'text', text: 'use [redacted]' },
    { type: 'text', text: ' now' },
    { type: 'tool', name: 'curl [redacted]', text: '[redacted]' },
    { type: 'turn-ended' },
  ]);
});

test.runIf(existsSync('/proc/self'))(
  "a process gives its secrets only under its own session's name",
  async () => {
    const env = { SLIPWAY_SESSION: 'a', SLIPWAY_ROW_NAMES: 'ROW', ROW: ONE };
    const { pid } = run(scratch(), ['sleep', '60'], { env });
    await expect.poll(() => readSecretsOfProcess(pid!, 'a')).toEqual([ONE]);
    expect(await readSecretsOfProcess(pid!, 'b')).toBeUndefined();
  },
);
