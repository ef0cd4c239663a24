// What can be read off a state.
import type { Observation, TurnReport } from './messages.js';
import type { Attempt, Hold, Prompt, QueueState } from './state.js';
import { addSpending } from './tokens.js';

/** The source of a turn that the agent has begun by itself. */
export const OWN_SOURCE = 'agent';

const MOST_QUEUED = 500;
/** For the prompts that wait, and again for those that are kept after a failure. */
export const MOST_CHARS: number = 32 * 1024 * 1024;

/** Why the next prompt cannot go. `unsure`: the agent is idle, but its last turn may yet turn out to be a reason to hold. */
export type Obstacle = 'not-running' | 'held' | 'busy' | 'unsure' | 'draft';

export const findPrompt = ({ prompts }: QueueState, id: string): Prompt | undefined =>
  prompts.findLast((prompt) => prompt.id === id);

export const inPhase = ({ prompts }: QueueState, ...phases: Prompt['phase'][]): Prompt[] =>
  prompts.filter(({ phase }) => phases.includes(phase));

/** The prompts that have no receipt yet, in their order. */
export const listWaiting = (state: QueueState): Prompt[] => inPhase(state, 'queued', 'submitting');

export const lastAttempt = ({ attempts }: Prompt): Attempt | undefined => attempts.at(-1);

export const lengthOf = ({ text = '' }: Pick<Prompt, 'text'>): number =>
  typeof text === 'string' ? text.length : text.chars;

/** The id under which the agent gets the prompt's present or next attempt. It would take the same id for a repeat. */
export function attemptIdOf(prompt: Prompt): string {
  const number = (lastAttempt(prompt)?.number ?? 0) + Number(prompt.phase === 'queued');
  return number > 1 ? `${prompt.id}~${number}` : prompt.id;
}

/** A queue holds 500 prompts, and 32 MB in all. */
export function hasRoomFor(state: QueueState, text: string): boolean {
  const waiting = listWaiting(state);
  const chars = waiting.reduce((sum, prompt) => sum + lengthOf(prompt), text.length);
  return waiting.length < MOST_QUEUED && chars <= MOST_CHARS;
}

export const isHolding = (hold?: Hold): hold is Hold => hold !== undefined && !hold.isLifted;

/** How long the next prompt must still wait. */
export function waitLeft(hold: Hold | undefined, now: number): number {
  return isHolding(hold) ? Math.max(0, (hold.nextTryAt ?? Infinity) - now) : 0;
}

/** The end of the present turn may put a prompt back in the queue. */
export function mayRequeue(state: QueueState): boolean {
  return inPhase(state, 'delivered', 'running').some(
    ({ text, retries, isWithdrawn }) => text !== undefined && !isWithdrawn && (retries || state.hold),
  );
}

/** A prompt that has failed at the present limit waits to go again, so an agent that went on by itself would do its work twice. */
export function awaitsRetryAfterLimit(state: QueueState): boolean {
  const { hold, prompts } = state;
  if (!isHolding(hold) || hold.cause !== 'limit' || listWaiting(state).length === 0) return false;
  return prompts.some((prompt) => {
    const { cause, endedAt = 0 } = lastAttempt(prompt) ?? {};
    return cause === 'limit' && endedAt >= hold.since && (prompt.phase === 'queued' || prompt.isResent);
  });
}

export function findObstacle(
  state: QueueState,
  { state: life, turn, draft }: Observation,
  now: number,
): Obstacle | undefined {
  if (life === 'stopped' || life === 'ended') return 'not-running';
  if (waitLeft(state.hold, now) > 0) return 'held';
  const [next] = listWaiting(state);
  if (life !== 'running' || turn === 'working' || turn === 'waiting' || next?.phase === 'submitting')
    return 'busy';
  if (inPhase(state, 'checking').length > 0) return 'busy';
  if (state.turn) return 'unsure';
  // A new conversation ends the agent, with all that it has set aside.
  return draft && (!draft.canMove || next?.fresh) ? 'draft' : undefined;
}

/** An error, a crash, a limit, a check that failed, or a prompt that never arrived. */
export function hasFailed(prompt: Prompt): boolean {
  const { outcome = '' } = lastAttempt(prompt) ?? {};
  return (
    prompt.phase === 'done' &&
    ['error', 'crashed', 'cut-off', 'check-failed', 'undelivered'].includes(outcome)
  );
}

/** The one account of a prompt: the history, a sender who waits and a list of receipts all give this. */
export function reportOn(prompt: Prompt): TurnReport {
  const { id, source, excerpt = '', phase, queuedAt } = prompt;
  const attempt = lastAttempt(prompt);
  const agents = [...new Set(prompt.attempts.flatMap(({ agent }) => agent ?? []))];
  const shareOf = (agent: string): NonNullable<TurnReport['shares']>[number] => ({
    agent,
    ...addSpending(prompt.attempts.filter((each) => each.agent === agent)),
  });
  return {
    id,
    source,
    agent: prompt.attempts.findLast(({ agent }) => agent)?.agent,
    ...addSpending(prompt.attempts),
    ...(agents.length > 1 && { shares: agents.map(shareOf) }),
    text: excerpt,
    receipt: (phase !== 'queued' && attempt?.receipt) || 'queued',
    attempts: attempt?.number ?? 0,
    startedAt: attempt?.startedAt ?? attempt?.at ?? queuedAt,
    error: attempt?.error,
    usage: attempt?.usage,
    check: prompt.check,
    denied: prompt.denied,
    ...(phase === 'done'
      ? { outcome: attempt?.outcome ?? 'unknown', cause: attempt?.cause, endedAt: attempt?.endedAt }
      : { outcome: 'open' }),
  };
}
