// When a queue waits, so that one failing service does not use up all its prompts.
import type { Run } from './messages.js';
import { isHolding, listWaiting, mayRequeue } from './questions.js';
import type { Cause, Failure, Hold, HoldCause } from './state.js';
import type { QueueUpdate } from './update.js';

const FIRST_WAIT_MS = 15_000;
const LONGEST_WAIT_MS = 600_000;
// Clocks differ a little.
const AFTER_RESET_MS = 2000;
const FAILURES_BEFORE_FALLBACK = 3;

export const alwaysHolds = (cause?: Cause): cause is Exclude<HoldCause, 'other'> =>
  cause === 'auth' || cause === 'limit' || cause === 'outage';

export const backOff = (failures: number): number =>
  Math.min(FIRST_WAIT_MS * 2 ** (failures - 1), LONGEST_WAIT_MS);

/** Whether a refused credential is looked into at once. Any later look waits, so that no token is fetched in a loop. */
export function looksAtOnce({ state }: QueueUpdate, run: Run, failure?: Failure): boolean {
  const isFirst = !(isHolding(state.hold) && state.hold.cause === 'auth') && !state.renewal?.isUnproven;
  return failure?.cause === 'auth' && !failure.isPassing && run.renewal !== undefined && isFirst;
}

/** Without `nextTryAt`, the wait follows from the failures in a row and from any reset. */
export function beginHold(
  update: QueueUpdate,
  run: Run,
  failure: Failure & { readonly cause: HoldCause },
  { at, nextTryAt: given }: { readonly at: number; readonly nextTryAt?: number },
): void {
  const { cause, message, resetAt, isPassing } = failure;
  const { hold: earlier, renewal } = update.state;
  const before = isHolding(earlier) ? earlier : undefined;
  const failures = ((renewal?.isUnproven ? earlier : before)?.failures ?? 0) + 1;
  const ownTryAt = given ?? Math.max(at + backOff(failures), (resetAt ?? 0) + AFTER_RESET_MS);
  const isSpent = cause === 'limit' || (cause !== 'other' && failures >= FAILURES_BEFORE_FALLBACK);
  const freeAt = isSpent ? markAsSpent(update, run, ownTryAt) : Infinity;
  const nextTryAt = freeAt > at ? Math.min(ownTryAt, freeAt) : ownTryAt;
  const isLookDue = looksAtOnce(update, run, failure);
  const isKnown = before?.cause === cause && !before.isQuiet;
  const hold: Hold = {
    cause,
    since: isKnown ? before.since : at,
    failures,
    nextTryAt,
    resetAt,
    lookAt: isLookDue ? at : cause === 'auth' && !isPassing ? nextTryAt : undefined,
    run: run.startedAt,
    agent: run.agent,
    message,
    isQuiet: (!isKnown && (isLookDue || freeAt <= at)) || undefined,
  };
  update.set({ hold });
  if (!isKnown && !hold.isQuiet) update.log.push({ type: 'held', at, hold });
  if (cause !== 'limit' || given !== undefined) return;
  update.set({ limitSeenAt: at });
  update.effects.push({
    type: 'report-limit',
    limit: { failedAt: at, resetAt, nextTryAt: ownTryAt, message },
  });
}

/** Gives the time from which another agent is free. */
function markAsSpent(update: QueueUpdate, { agent = '', agents }: Run, until: number): number {
  if (!agents) return Infinity;
  const spentUntil = { ...update.state.spentUntil, [agent]: until };
  update.set({ spentUntil });
  return Math.min(...agents.flatMap((other) => (other === agent ? [] : [spentUntil[other] ?? 0])));
}

/** Slipway could not mend it at once, so people should hear of it. */
export function announceHold(update: QueueUpdate): void {
  const { isQuiet, ...hold } = update.state.hold ?? ({} as Hold);
  if (!isQuiet) return;
  update.set({ hold });
  update.log.push({ type: 'held', at: hold.since, hold });
}

/** The model has answered, or has refused this one request. */
export function endHold(update: QueueUpdate, at: number): void {
  const { hold } = update.state;
  if (hold) update.set({ hold: undefined });
  if (isHolding(hold) && !hold.isQuiet) update.log.push({ type: 'resumed', at, hold });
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
  if (hasPrompts) update.set({ hold: { ...hold, isQuiet: undefined, isLifted: true } });
}
