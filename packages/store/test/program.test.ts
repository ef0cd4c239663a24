import { existsSync, utimesSync } from 'node:fs';
import { scratch } from '@slipway/testkit';
import { expect, test } from 'vitest';
import { storeProgram } from '../src/index.js';

test('other versions of a program go once they have not been used for a day', async () => {
  const { home } = scratch();
  const store = (text: string, name = 'host'): Promise<string> => storeProgram({ text }, home, name);
  const files = [await store('1'), await store('2'), await store('3'), await store('1', 'other')];
  const recent = await store('4');
  const longAgo = new Date(Date.now() - 2 * 86_400_000);
  for (const file of files) utimesSync(file, longAgo, longAgo);
  await store('2');
  expect([...files, recent].map((file) => existsSync(file))).toEqual([false, true, false, true, true]);
});
