// What the end of a turn does to its prompts, the hold and the context.
import { isOverLimit } from './context-limit.js';
import { finish } from './finish.js';
import { alwaysHolds, beginHold, endHold, looksAtOnce } from './hold.js';
import { limitsOf } from './limits.js';
import type { Run } from './messages.js';
import { planReturn } from './next-attempt.js';
import { inPhase, lastAttempt, OWN_SOURCE, reportOn } from './questions.js';
import { settleSpending } from './spending.js';
import type { Attempt, HoldCause, OpenTurn, Outcome, Prompt } from './state.js';
import { withLastAttempt, type QueueUpdate } from './update.js';

export interface Ending {
  readonly outcome: Outcome;
  readonly at: number;
}

/** Closes the open turn with the ending that its events showed, or else with `otherwise`. */
export function closeOpenTurn(update: QueueUpdate, run: Run, otherwise: Outcome, at?: number): void {
  const { turn } = update.state;
  if (!turn) return;
  const prompts = inPhase(update.state, 'running');
  const isCommand = prompts.every((prompt) => prompt.isCommand);
  const shown = turn.ending ?? (isCommand && otherwise !== 'interrupted' ? 'ended' : undefined);
  const outcome = shown ?? otherwise;
  const isCutOff = turn.cutOff && outcome !== 'ended' && outcome !== 'error';
  update.set({ turn: undefined });
  // An agent may call itself busy for a moment after a prompt.
  const isEmpty = shown === 'ended' && !turn.reply && !turn.usedTools;
  if (isEmpty && prompts.every(({ isTyped, source }) => isTyped && source === OWN_SOURCE))
    return prompts.forEach((prompt) => update.remove(prompt));
  closeTurn(
    update,
    run,
    { prompts, turn },
    { outcome: isCutOff ? 'cut-off' : outcome, at: shown ? turn.heardAt : (at ?? turn.heardAt) },
  );
}

/** Without `turn`, the prompts were never seen in the conversation. */
export function closeTurn(
  update: QueueUpdate,
  run: Run,
  { prompts, turn }: { readonly prompts: readonly Prompt[]; readonly turn?: OpenTurn },
  { outcome, at }: Ending,
): void {
  const { hold, context, compactedAfterOverflow, wantsCompaction, cursor, conversationId } = update.state;
  const failure = turn?.failure;
  const cause = outcome === 'error' ? (failure?.cause ?? 'other') : undefined;
  const turnCause = outcome === 'cut-off' ? (turn?.cutOff?.cause ?? 'time') : cause;
  const isCommand = prompts.every((prompt) => prompt.isCommand);
  const hasWorked = outcome === 'ended' && !isCommand;
  const isUnknown = cause === 'other' && !isCommand && !failure?.isDeclined;
  const hasModelAnswered =
    hasWorked || (!isCommand && (cause === 'context' || (cause === 'other' && !isUnknown)));
  const { hasUnknownError } = update.state;
  // No list of wordings is complete, so an unknown error that comes again is treated as an outage is.
  const holdCause: HoldCause | undefined = alwaysHolds(cause)
    ? cause
    : isUnknown && hasUnknownError
      ? 'other'
      : undefined;
  const willCompact =
    cause === 'context' && !isCommand && run.compactAt !== undefined && !compactedAfterOverflow;
  const details = {
    resetAt: holdCause ? failure?.resetAt : undefined,
    // An agent may also send its error as text.
    reply: (turn && !failure?.message.includes(turn.reply.slice(0, 40)) && turn.reply) || undefined,
    conversation: turn && cursor && conversationId ? { id: conversationId, file: cursor.file } : undefined,
  };

  const [first] = prompts;
  const startedAt = (first && lastAttempt(first)?.startedAt) ?? at;
  if (hasWorked || (turn?.usedTools && run.hasConversation !== false))
    noteModelAnswered(update, run, startedAt);
  const { handOver } = update.state;
  const isTakingOver = turn && !isCommand && handOver !== undefined && handOver.to === run.agent;
  const isMoveRefused = Boolean(isTakingOver && isUnknown && handOver.from === conversationId);
  if (isMoveRefused && handOver) update.set({ handOver: { ...handOver, isRefused: true } });
  else if (isTakingOver && !first?.isTyped && handOver.from !== conversationId)
    update.set({ handOver: { ...handOver, isGiven: true } });
  const willLook = holdCause === 'auth' && at >= run.startedAt && looksAtOnce(update, run, failure);

  // The prompts that have steered a turn share it with the one that began it.
  const spent = turn && settleSpending(update, turn, startedAt, at);

  const returning = [];
  for (const prompt of prompts) {
    const { isProvisional, reason } = lastAttempt(prompt) ?? {};
    const closed = withLastAttempt(prompt, {
      ...(isProvisional && UNANSWERED),
      outcome,
      cause: turnCause,
      endedAt: at,
      endOffset: turn?.offset,
      error: turn ? failure?.message : outcome === 'ended' ? undefined : reason,
      usedTools: turn?.usedTools,
      usage: context,
      agent: run.agent,
      ...(prompt === first && spent),
    });
    const limits = limitsOf(run, prompt);
    const again = planReturn(closed, update.state, run, {
      outcome,
      holdCause,
      willCompact,
      willLook,
      isMoveRefused,
    });
    if (again) returning.push(again);
    if (again) update.log.push({ type: 'turn', turn: { ...reportOn(again), ...details } });
    else if (outcome === 'ended' && limits.check)
      update.replace({
        ...closed,
        phase: 'checking',
        limits,
        details: { reply: details.reply, conversation: details.conversation },
      });
    else finish(update, closed, details);
  }
  for (const prompt of returning.reverse()) update.moveToFront(prompt);

  update.set({
    last: { outcome, cause: turnCause, at },
    hasUnknownError: isUnknown || (hasUnknownError && !hasModelAnswered) || undefined,
    compactedAfterOverflow: willCompact || (compactedAfterOverflow && !hasWorked) || undefined,
    wantsCompaction:
      wantsCompaction || willCompact || (hasWorked && isOverLimit(context, run.compactAt)) || undefined,
  });
  // An error from an earlier run says nothing about this one.
  if (failure && holdCause && at >= run.startedAt)
    beginHold(update, run, { ...failure, cause: holdCause }, { at });
  else if (hold?.cause !== 'budget' && (hasWorked || (cause && !isCommand))) endHold(update, at);
}

const UNANSWERED: Partial<Attempt> = {
  receipt: 'unconfirmed',
  reason: 'its turn ended before the agent had answered',
  isProvisional: undefined,
};

/** What was kept in case the credential or the agent would fail has served. */
function noteModelAnswered(update: QueueUpdate, { agent = '' }: Run, at: number): void {
  const { renewal, spentUntil } = update.state;
  update.set({
    handOver: undefined,
    renewal: renewal && { ...renewal, isUnproven: undefined },
    spentUntil: spentUntil && { ...spentUntil, [agent]: 0 },
  });
  update.effects.push({ type: 'clear-limit', at });
}
