import type { Status } from './types.js';

/** What to do about a session that is not running. */
export type Revival =
  | { readonly action: 'none' | 'give-up' }
  | { readonly action: 'start'; readonly delayMs: number; readonly crashes?: number };

export const MOST_RESTARTS = 5;
// A run this long was a success, and the count starts again.
const STABLE_MS = 600_000;
const LONGEST_STEPS = 12;

/** Whether it ended otherwise than when its user quits it. A signal may be given by number or by name, as tmux does. */
export function isCrashExit(exit: NonNullable<Status['exit']>): boolean {
  if (exit.declined) return false;
  return exit.signal ? !/^(2|int)$/i.test(exit.signal) : ![0, 130, undefined].includes(exit.code);
}

export const isCrash = ({ exit }: Status): boolean => exit !== undefined && isCrashExit(exit);

/** `crashes` have been followed by a restart before this one. `failures` are starts that did not happen, which have no limit. */
export function planRevival(
  status: Status,
  { crashes = 0, failures, stepMs, now }: { crashes?: number; failures: number; stepMs: number; now: number },
): Revival {
  const backOff = (count: number): number =>
    count === 0 ? 0 : Math.min(2 ** (count - 1), LONGEST_STEPS) * stepMs;
  if (status.state === 'lost') return { action: 'start', delayMs: backOff(failures) };
  if (!isCrash(status) || status.problem?.code === 'RESTART_LIMIT') return { action: 'none' };

  const recent = now - Date.parse(status.startedAt) > STABLE_MS ? 0 : crashes;
  if (recent >= MOST_RESTARTS) return { action: 'give-up' };
  return { action: 'start', delayMs: backOff(failures || recent), crashes: recent + 1 };
}
