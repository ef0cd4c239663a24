import { setTimeout as delay } from 'node:timers/promises';
import { vi } from 'vitest';

/** Runs `work` in this process, and moves its timers on by `ms` once it is stuck, so that no test sits out a deadline. */
export async function skipToDeadline<T>(
  ms: number,
  isStuck: () => boolean,
  work: () => Promise<T>,
): Promise<T> {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
  try {
    const result = work();
    const ended = Promise.allSettled([result]);
    while (!isStuck()) if (await Promise.race([ended, delay(25)])) return await result;
    vi.advanceTimersByTime(ms);
    return await result;
  } finally {
    vi.useRealTimers();
  }
}
