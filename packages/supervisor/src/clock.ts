import { setTimeout as delay } from 'node:timers/promises';

export interface Clock {
  /** The time of day, in milliseconds since 1970. */
  now(): number;
  /** For durations, since the time of day may be set back. */
  monotonic(): number;
  /** Ends early, without an error, when the signal aborts. */
  sleep(ms: number, signal: AbortSignal): Promise<void>;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  monotonic: () => performance.now(),
  sleep: (ms, signal) => delay(ms, undefined, { signal }).catch(() => {}),
};
