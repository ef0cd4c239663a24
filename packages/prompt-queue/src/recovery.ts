// What Slipway itself can do about an error: get a new credential, or move to another agent.
import { giveUp } from './finish.js';
import { announceHold, beginHold, backOff, liftHold } from './hold.js';
import type { Input, Observation, Remedy, Run } from './messages.js';
import { inPhase, isHolding, listWaiting, waitLeft } from './questions.js';
import type { QueueState } from './state.js';
import type { QueueUpdate } from './update.js';

type Of<Type> = Extract<Input, { type: Type }>;

// For an agent that has named no reset. Going back costs a restart, and perhaps the conversation.
const AWAY_MS = 15 * 60_000;
// A remedy that takes longer, as behind a draft or a locked password manager, is no secret any more.
const QUIET_MS = 60_000;

/** Someone must give `watched`: a remedy is due, will be, or may be at the end of this turn. */
export function mayNeedRemedy(
  state: QueueState,
  { agent, agents, renewal, refreshMs, reloadAt }: Run,
): boolean {
  const isAway = agents !== undefined && agents[0] !== agent;
  const hasOpenPrompt = inPhase(state, 'delivered', 'running').some(({ isTyped }) => !isTyped);
  const isHeldQuietly = isHolding(state.hold) && state.hold.isQuiet;
  return Boolean(
    isAway ||
    refreshMs ||
    reloadAt ||
    isHeldQuietly ||
    state.handOver?.isRefused ||
    ((agents ?? renewal) && hasOpenPrompt),
  );
}

/** What has to be done before the next prompt. It waits for the end of a turn, and for a draft to be sent. */
export function findRemedy(
  state: QueueState,
  run: Run,
  observation: Observation,
  now: number,
): Remedy | undefined {
  const { state: life, turn, draft } = observation;
  if (state.turn || draft || inPhase(state, 'submitting', 'delivered', 'checking').length > 0)
    return undefined;
  const isIdle = life === 'running' && turn !== 'working' && turn !== 'waiting';
  const isAtStartUpDialog = life === 'starting' && turn === 'waiting';
  if (isIdle && (run.reloadAt ?? Infinity) <= now) return { type: 'reload' };
  if (isIdle && (isLookDue(state, now) || isRefreshDue(state, run, now))) return { type: 'renew' };
  if (isIdle && state.handOver?.isRefused) return { type: 'move', agent: state.handOver.to, isFresh: true };
  const agent = isIdle || isAtStartUpDialog ? chooseAgent(state, run, now) : undefined;
  return agent === undefined || agent === run.agent ? undefined : { type: 'move', agent };
}

/** A look runs value commands, so after the first it is made only for a prompt that waits. */
function isLookDue(state: QueueState, now: number): boolean {
  const { hold } = state;
  return (
    isHolding(hold) &&
    (hold.lookAt ?? Infinity) <= now &&
    (Boolean(hold.isQuiet) || listWaiting(state).length > 0)
  );
}

function isRefreshDue(state: QueueState, { refreshMs, startedAt }: Run, now: number): boolean {
  if (!refreshMs || waitLeft(state.hold, now) > 0) return false;
  const { lookedAt = 0, vainLooks = 0 } = state.renewal ?? {};
  // A command may print its old token until shortly before that expires.
  const dueAt =
    lookedAt > startedAt
      ? lookedAt + Math.min(refreshMs, Math.max(backOff(vainLooks), (refreshMs / 20) * 2 ** vainLooks))
      : startedAt + refreshMs;
  // However short the interval, a prompt that has waited through a restart goes first.
  const isOwed =
    (listWaiting(state)[0]?.queuedAt ?? Infinity) < startedAt && (state.last?.at ?? 0) < startedAt;
  return dueAt <= now && !isOwed;
}

/** While an agent works, it gives way only to the first choice. */
function chooseAgent(
  { spentUntil = {} }: QueueState,
  { agent = '', agents = [] }: Run,
  now: number,
): string | undefined {
  const isFree = (name: string): boolean => (spentUntil[name] ?? 0) <= now;
  return (isFree(agent) && agents.includes(agent) ? agents.slice(0, 1) : agents).find(isFree);
}

/** An agent that has ended just after a move is about to be replaced by another. */
export const isMoving = ({ handOver }: QueueState, now: number): boolean =>
  now - (handOver?.at ?? -Infinity) < QUIET_MS;

/** A hold ends with the run or the agent that it was about. */
export function reviewHold(update: QueueUpdate, run: Run): void {
  const { hold } = update.state;
  if (!isHolding(hold) || hold.cause === 'budget') return;
  const hasMoved = hold.agent !== undefined && hold.agent !== run.agent;
  if (hasMoved) update.set({ renewal: undefined });
  if (hasMoved || (hold.cause === 'auth' && hold.run !== run.startedAt)) liftHold(update, run.startedAt);
  else if (update.now - hold.since > QUIET_MS) announceHold(update);
}

export function noteLook(update: QueueUpdate, { run, isRenewed }: Of<'looked'>): void {
  const { state, now } = update;
  const { hold, renewal } = state;
  const vainLooks = isRenewed
    ? 0
    : ((renewal?.lookedAt ?? 0) > run.startedAt ? (renewal?.vainLooks ?? 0) : 0) + 1;
  const isUnproven = (isRenewed && hold?.cause === 'auth') || renewal?.isUnproven;
  // After a renewal, the time is that of the old run, so that the interval counts from the new start.
  update.set({ renewal: { lookedAt: isRenewed ? run.startedAt : now, vainLooks, isUnproven } });
  for (const { needsRenewal, ...prompt } of inPhase(state, 'queued')) {
    if (!needsRenewal) continue;
    const { retries } = prompt;
    if (isRenewed) update.replace(prompt);
    else if (retries)
      update.replace({ ...prompt, continuesIn: undefined, retries: retries - 1, hasUsedRetry: true });
    else giveUp(update, prompt, '');
  }
  if (isRenewed || !isHolding(hold)) return;
  update.set({ hold: { ...hold, lookAt: (hold.nextTryAt ?? 0) > now ? hold.nextTryAt : undefined } });
  announceHold(update);
}

/** Before the move, so that the new agent gets the hand-over whoever dies in between. */
export function noteMove(update: QueueUpdate, { run, agent, conversationId, recap }: Of<'moving'>): void {
  const { hold, handOver, spentUntil } = update.state;
  // An agent that has done nothing has only the hand-over that it was given to pass on.
  update.set({
    handOver: { to: agent, at: update.now, from: conversationId, recap: handOver?.recap || recap },
  });
  const isSpent = isHolding(hold) && (spentUntil?.[run.agent ?? ''] ?? 0) > update.now;
  if (isSpent && !hold.resetAt)
    update.set({ spentUntil: { ...spentUntil, [run.agent ?? '']: update.now + AWAY_MS } });
}

export function noteFailedMove(update: QueueUpdate, { run, agent }: Of<'not-moved'>): void {
  const { handOver, spentUntil } = update.state;
  update.set({
    spentUntil: { ...spentUntil, [agent]: update.now + AWAY_MS },
    handOver: handOver && { ...handOver, to: run.agent ?? '', isRefused: undefined },
  });
  if (chooseAgent(update.state, run, update.now) === undefined) announceHold(update);
}

/** Each report counts once, so that `resumed` does end the hold. */
export function adoptLimit(update: QueueUpdate, { run, limit }: Of<'limit-reported'>): void {
  const { failedAt, resetAt, nextTryAt, message } = limit;
  const { hold, limitSeenAt = 0 } = update.state;
  const until = resetAt || !run.agents ? nextTryAt : failedAt + AWAY_MS;
  if (failedAt <= limitSeenAt || until <= update.now || waitLeft(hold, update.now) > 0) return;
  update.set({ limitSeenAt: failedAt });
  beginHold(update, run, { cause: 'limit', message, resetAt }, { at: update.now, nextTryAt });
}
