import { expect, test } from 'vitest';
import { planRevival } from '../src/revival.js';

test.for([
  ['exited', 0, 0, 1, { action: 'start', delayMs: 0, crashes: 1 }],
  ['exited', 4, 0, 1, { action: 'start', delayMs: 40_000, crashes: 5 }],
  ['exited', 5, 0, 1, { action: 'give-up' }],
  ['exited', 5, 0, 11, { action: 'start', delayMs: 0, crashes: 1 }],
  ['exited', 0, 99, 1, { action: 'start', delayMs: 60_000, crashes: 1 }],
  ['lost', 5, 99, 1, { action: 'start', delayMs: 60_000 }],
] as const)(
  '%s after %i crashes, %i failed starts and %i minutes',
  ([state, crashes, failures, minutes, plan]) => {
    const status = { name: 'a', state, startedAt: new Date(0).toISOString(), exit: { signal: '9' } };
    expect(planRevival(status, { crashes, failures, stepMs: 5000, now: minutes * 60_000 })).toEqual(plan);
  },
);
