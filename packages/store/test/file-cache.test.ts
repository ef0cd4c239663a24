import { scratch } from '@slipway/testkit';
import { expect, onTestFinished, test, vi } from 'vitest';
import { FileCache } from '../src/index.js';

test('a file is read again while it is new, and later only once it has changed', async () => {
  const home = scratch({ file: 'one' });
  const cache = new FileCache();
  const load = vi.fn(async () => home.read('file'));
  const readTwice = async () => [
    await cache.read(home.path('file'), load),
    await cache.read(home.path('file'), load),
  ];
  await readTwice();
  expect(load).toHaveBeenCalledTimes(2);

  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 60_000);
  onTestFinished(() => clock.mockRestore());
  expect(await readTwice()).toEqual(['one', 'one']);
  expect(load).toHaveBeenCalledTimes(3);
  home.write('file', 'other');
  expect(await readTwice()).toEqual(['other', 'other']);
});
