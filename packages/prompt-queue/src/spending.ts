// What each turn has spent, and the budget for a day.
import { endHold } from './hold.js';
import type { ModelRequest, Run } from './messages.js';
import { inPhase, isHolding, lastAttempt, waitLeft } from './questions.js';
import type { OpenTurn, QueueState, Spending, Tokens } from './state.js';
import { addSpending, countTokens } from './tokens.js';
import type { QueueUpdate } from './update.js';

/** The requests from this time on may belong to a turn that is open, or that has not been read yet. */
export function findMeteringStart(state: QueueState): number | undefined {
  const starts = inPhase(state, 'running').flatMap((prompt) => lastAttempt(prompt)?.startedAt ?? []);
  return starts.length > 0 ? Math.min(...starts) : state.readUntil;
}

/** The agent's own total for a turn may leave out subagents, and its transcript may still lack the last request. */
export function measureTurn(
  requests: readonly ModelRequest[],
  since: number,
  until: number,
  reported?: Tokens,
): Spending {
  const inTurn = requests.filter(({ at }) => at > since && at <= until);
  const own = addSpending(inTurn.filter(({ isOfSubagent }) => !isOfSubagent));
  const tokens = countTokens(reported) > countTokens(own.tokens) ? reported : own.tokens;
  return addSpending([{ ...own, tokens }, ...inTurn.filter(({ isOfSubagent }) => isOfSubagent)]);
}

/** For a turn that is being closed. It counts towards the day on which it ended. */
export function settleSpending(update: QueueUpdate, turn: OpenTurn, since: number, at: number): Spending {
  const { requests, until } = update.metering;
  const { tokens, cost } = measureTurn(requests, since, until, turn.reportedTokens);
  const { costSoFar: before, day } = update.state;
  const { costSoFar = before } = turn;
  // A total that has fallen has begun again, as after `/clear`. The first of a resumed conversation includes its past.
  const added =
    before !== undefined && costSoFar !== undefined && (costSoFar >= before ? costSoFar - before : costSoFar);
  const today = day && at < day.endsAt ? day : { endsAt: new Date(at).setHours(24, 0, 0, 0), tokens: 0 };
  update.set({ costSoFar, day: tokens ? { ...today, tokens: today.tokens + countTokens(tokens) } : day });
  return addSpending([{ tokens, cost: cost || added || undefined }]);
}

function isOverBudget({ day }: QueueState, { dailyTokens }: Pick<Run, 'dailyTokens'>, now: number): boolean {
  return Boolean(dailyTokens && day && now < day.endsAt && day.tokens >= dailyTokens);
}

/** Whether the next `observed` would begin or end a hold for the budget. Another hold that lasts longer stays. */
export function isBudgetDue(state: QueueState, run: Pick<Run, 'dailyTokens'>, now: number): boolean {
  const { hold, day, turn } = state;
  if (isHolding(hold) && hold.cause === 'budget') return !isOverBudget(state, run, now);
  return !turn && isOverBudget(state, run, now) && now + waitLeft(hold, now) < (day?.endsAt ?? 0);
}

export function keepBudget(update: QueueUpdate, run: Run): void {
  const { state, now: at } = update;
  if (!isBudgetDue(state, run, at)) return;
  if (state.hold?.cause === 'budget') return endHold(update, at);
  const count = (tokens = 0): string => tokens.toLocaleString('en');
  const message = `${count(state.day?.tokens)} of ${count(run.dailyTokens)}`;
  const hold = {
    cause: 'budget',
    since: at,
    failures: 0,
    nextTryAt: state.day?.endsAt,
    run: run.startedAt,
    message,
  } as const;
  update.set({ hold });
  update.log.push({ type: 'held', at, hold });
}
