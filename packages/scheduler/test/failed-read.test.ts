import { readRecord } from '@slipway/store';
import { scratch } from '@slipway/testkit';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openScheduler } from '../src/index.js';

vi.mock('@slipway/store', { spy: true });

test('a read that fails is tried again though the file is unchanged, and is reported once', async () => {
  const scheduler = openScheduler({ folder: scratch().home });
  await scheduler.add({ name: 'a', cron: '* * * * * *', target: 't', text: 'x' });
  const failure = new Error('EMFILE: too many open files');
  vi.mocked(readRecord).mockRejectedValueOnce(failure).mockRejectedValueOnce(failure);

  const stop = new AbortController();
  const fire = vi.fn(async () => ({ result: 'done' }));
  const errors: (Error | undefined)[] = [];
  const running = scheduler.run({ fire, signal: stop.signal, onChange: (error) => errors.push(error) });
  onTestFinished(() => {
    stop.abort();
    return running;
  });
  await expect.poll(() => fire.mock.calls.length).toBeGreaterThan(0);
  expect(errors.slice(0, 2)).toEqual([failure, undefined]);
});
