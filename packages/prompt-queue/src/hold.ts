// When a queue waits, so that one failing service does not use up all its prompts.
import { isHolding, listWaiting, mayRequeue } from './questions.js';
import type { Cause, Failure, HoldCause } from './state.js';
import type { QueueUpdate } from './update.js';

const FIRST_WAIT_MS = 15_000;
const LONGEST_WAIT_MS = 600_000;
// Clocks differ a little.
const AFTER_RESET_MS = 2000;

export const alwaysHolds = (cause?: Cause): cause is Exclude<HoldCause, 'other'> =>
  cause === 'auth' || cause === 'limit' || cause === 'outage';

export function holdAfter(
  update: QueueUpdate,
  { cause, message, resetAt = 0, isPassing }: Failure & { readonly cause: HoldCause },
  { at, run }: { readonly at: number; readonly run: number },
): void {
  const before = isHolding(update.state.hold) ? update.state.hold : undefined;
  const failures = (before?.failures ?? 0) + 1;
  const backOffUntil = at + Math.min(FIRST_WAIT_MS * 2 ** (failures - 1), LONGEST_WAIT_MS);
  const nextTryAt =
    cause === 'auth' && !isPassing ? undefined : Math.max(backOffUntil, resetAt + AFTER_RESET_MS);
  const hold = {
    cause,
    since: before?.cause === cause ? before.since : at,
    failures,
    nextTryAt,
    run,
    message,
  };
  update.set({ hold });
  const hasBecomeLasting = before?.nextTryAt !== undefined && nextTryAt === undefined;
  if (before?.cause !== cause || hasBecomeLasting) update.log.push({ type: 'held', at, hold });
}

/** The model has answered, or has refused this one request. */
export function endHold(update: QueueUpdate, at: number): void {
  const { hold } = update.state;
  if (hold) update.set({ hold: undefined });
  if (isHolding(hold)) update.log.push({ type: 'resumed', at, hold });
}

/** On request, or after a restart. Whether the cause is gone is not known yet, so the prompts that wait keep their free try. */
export function liftHold(update: QueueUpdate, at: number): void {
  const { hold } = update.state;
  if (!isHolding(hold)) return;
  if (hold.cause === 'budget') {
    update.set({ day: undefined });
    return endHold(update, at);
  }
  const hasPrompts = listWaiting(update.state).length > 0 || mayRequeue(update.state);
  endHold(update, at);
  if (hasPrompts) update.set({ hold: { ...hold, isLifted: true } });
}
