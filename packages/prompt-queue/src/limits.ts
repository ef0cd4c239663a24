// Ends a turn that has run for too long or spent too much, and a dialog that nobody answers.
import type { Input, Observation, Run } from './messages.js';
import { attemptIdOf, inPhase, lastAttempt } from './questions.js';
import { measureTurn } from './spending.js';
import { countTokens } from './tokens.js';
import type { Denial, Limits, Prompt, QueueState, TurnClock } from './state.js';
import type { QueueUpdate } from './update.js';

// A longer gap between two looks is a machine that slept.
const LONGEST_GAP_MS = 30_000;
const CLOCK_STORED_MS = 5000;
const [INTERRUPT_DUE_MS, RESTART_DUE_MS] = [15_000, 60_000];
const MOST_DENIALS = 20;

/** The run's check is not for a command, a steer, or a turn that nobody sent. */
export function limitsOf({ limits }: Pick<Run, 'limits'>, prompt?: Prompt): Limits {
  const isChecked = prompt && !prompt.isTyped && !prompt.isCommand && !lastAttempt(prompt)?.isSteer;
  return { ...limits, ...(!isChecked && { check: undefined }), ...prompt?.limits };
}

/** Someone must give `watched`: a turn has a limit, or may begin by itself and have one, or a check is to come. */
export function needsWatching(state: QueueState, run: Pick<Run, 'limits'>): boolean {
  const isBounded = ({ maxTimeMs, maxTokens, dialogTimeoutMs }: Limits): boolean =>
    Boolean(maxTimeMs || maxTokens || dialogTimeoutMs);
  return (
    [undefined, ...inPhase(state, 'delivered', 'running')].some((prompt) =>
      isBounded(limitsOf(run, prompt)),
    ) || awaitsCheck(state, run)
  );
}

/** The next `watched` must have the turn's requests. */
export function hasTokenLimit(state: QueueState, run: Pick<Run, 'limits'>): boolean {
  return inPhase(state, 'running').some((prompt) => limitsOf(run, prompt).maxTokens);
}

export function awaitsCheck(state: QueueState, run: Pick<Run, 'limits'>): boolean {
  return inPhase(state, 'delivered', 'running', 'checking').some((prompt) => limitsOf(run, prompt).check);
}

/** The open dialog will be denied if nobody answers it. One at the agent's start never is. */
export function willTimeOut(state: QueueState, run: Run, observation: Observation): boolean {
  // A quick agent asks before its prompt has a receipt.
  const [prompt] = [...inPhase(state, 'running'), ...inPhase(state, 'submitting', 'delivered')];
  const isRequest = observation.state === 'running' && (prompt !== undefined || run.hasOnlyRequests);
  return Boolean(observation.dialog && isRequest && limitsOf(run, prompt).dialogTimeoutMs);
}

export function enforceLimits(
  update: QueueUpdate,
  { run, observation, requests = [] }: Extract<Input, { type: 'watched' }>,
): void {
  const { state, now } = update;
  const [prompt] = inPhase(state, 'running');
  const isAlive = observation.state === 'running' || observation.state === 'unknown';
  if (!isAlive || !(prompt || observation.dialog)) return;
  const { maxTimeMs, maxTokens, dialogTimeoutMs = 0 } = limitsOf(run, prompt);
  const clock = readClock(update, prompt, observation.dialog?.id);
  if (clock.dialogId && willTimeOut(state, run, observation) && clock.waitedMs >= dialogTimeoutMs)
    update.effects.push({ type: 'deny', dialogId: clock.dialogId });

  const { turn } = state;
  if (!turn || observation.turn === 'idle') return;
  const { tokens } = measureTurn(requests, (prompt && lastAttempt(prompt)?.startedAt) ?? now, Infinity);
  const isOverTime = maxTimeMs && clock.workedMs >= maxTimeMs;
  const cause = isOverTime ? 'time' : maxTokens && countTokens(tokens) > maxTokens ? 'tokens' : undefined;
  if (!turn.cutOff && cause) {
    update.set({ turn: { ...turn, cutOff: { cause, restartAt: now + INTERRUPT_DUE_MS } } });
    update.effects.push({ type: 'interrupt' });
  }
  // A restart would lose a person's draft.
  if (turn.cutOff && now >= turn.cutOff.restartAt && !observation.draft) {
    update.set({ turn: { ...turn, cutOff: { ...turn.cutOff, restartAt: now + RESTART_DUE_MS } } });
    update.effects.push({ type: 'replace-agent' });
  }
}

/** The time since the stored reading belongs to what was going on then, so a new one is stored at each change. */
function readClock(update: QueueUpdate, prompt: Prompt | undefined, dialogId?: string): TurnClock {
  const { now, state } = update;
  const attemptId = prompt && attemptIdOf(prompt);
  const before: TurnClock =
    state.clock && state.clock.attemptId === attemptId
      ? state.clock
      : { at: (prompt && lastAttempt(prompt)?.startedAt) ?? now, workedMs: 0, waitedMs: 0 };
  const gap = now - before.at;
  const awakeMs = gap > 0 && gap <= LONGEST_GAP_MS ? gap : 0;
  const clock = {
    at: now,
    attemptId,
    workedMs: before.workedMs + (before.dialogId ? 0 : awakeMs),
    dialogId,
    waitedMs: dialogId && dialogId === before.dialogId ? before.waitedMs + awakeMs : 0,
  };
  if (before !== state.clock || dialogId !== before.dialogId || Math.abs(gap) >= CLOCK_STORED_MS)
    update.set({ clock });
  return clock;
}

export function noteDenial(update: QueueUpdate, denial: Denial, isRevoked?: boolean): void {
  const [prompt] = inPhase(update.state, 'running');
  if (!prompt) return;
  const { denied: before = [] } = prompt;
  const last = before.findLastIndex(({ request, by }) => request === denial.request && by === denial.by);
  const denied = isRevoked
    ? before.filter((_, index) => index !== last)
    : [...before, denial].slice(-MOST_DENIALS);
  update.replace({ ...prompt, denied: denied.length > 0 ? denied : undefined });
}
