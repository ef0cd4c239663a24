import { renameSync } from 'node:fs';
import { scratch } from '@slipway/testkit';
import { expect, test } from 'vitest';
import { waitForChange } from '../src/index.js';

const NEVER = { timeoutMs: 3_600_000 };

test('a wait ends when any of its files is written or replaced', async () => {
  const home = scratch({ a: '', b: '', next: '' });
  const files = ['missing', 'a', 'b'].map((name) => home.path(name));
  for (const change of [() => home.write('b', 'more'), () => renameSync(home.path('next'), home.path('a'))]) {
    const waiting = waitForChange(files, NEVER);
    change();
    await expect(waiting).resolves.toBeUndefined();
  }
});

test('it also ends for a change that it has missed, at its time, and with the reason of an abort', async () => {
  const files = [scratch().path('missing')];
  await expect(waitForChange(files, { ...NEVER, isOver: () => true })).resolves.toBeUndefined();
  await expect(waitForChange(files, { timeoutMs: 1 })).resolves.toBeUndefined();
  await expect(waitForChange(files, { ...NEVER, signal: AbortSignal.timeout(1) })).rejects.toThrow('timeout');
});
