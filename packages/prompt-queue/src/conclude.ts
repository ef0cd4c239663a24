// What the sight of an agent says about the turns that its conversation has left open.
import { closeOpenTurn, closeTurn } from './close-turn.js';
import { wasInterrupted } from './follow.js';
import type { Input } from './messages.js';
import { inPhase, lastAttempt } from './questions.js';
import { reviewHold } from './recovery.js';
import type { Attempt, Outcome, Prompt } from './state.js';
import type { QueueUpdate } from './update.js';

type Observed = Extract<Input, { type: 'observed' }>;

/** For how long an idle agent's transcript may still lack the end of its turn. */
export const ENDING_DUE_MS = 1500;

export function conclude(update: QueueUpdate, observed: Observed): void {
  const { run, observation } = observed;
  for (const prompt of inPhase(update.state, 'delivered')) concludeDelivered(update, prompt, observed);
  concludeOpenTurn(update, observed);

  reviewHold(update, run);
  const { dialogId, wantsCompaction } = update.state;
  const { dialog, state } = observation;
  if (dialog && dialog.id !== dialogId) {
    update.set({ dialogId: dialog.id });
    update.log.push({ type: 'dialog', at: update.now, id: dialog.id, text: dialog.text });
  }
  if (wantsCompaction && state === 'running') update.effects.push({ type: 'compact' });
}

/** The outcome of whatever was still running, if its run is over. */
function findCutOff({ run, observation: { state }, isEnding }: Observed, since: number): Outcome | undefined {
  if (state === 'stopped' || (isEnding && state !== 'ended')) return 'interrupted';
  return state === 'ended' || since < run.startedAt ? 'crashed' : undefined;
}

function concludeDelivered(update: QueueUpdate, prompt: Prompt, observed: Observed): void {
  const { run, observation } = observed;
  const { at, receipt } = lastAttempt(prompt) as Attempt;
  if (run.hasConversation === false) {
    closeOpenTurn(update, run, 'unknown');
    update.replace({ ...prompt, phase: 'running' });
    // Nothing shows that it has used no tool.
    return update.set({ turn: { offset: 0, heardAt: at, reply: '', usedTools: true } });
  }

  const cutOff = findCutOff(observed, at);
  const dueAt = at + (prompt.isCommand ? 0 : ENDING_DUE_MS);
  const isOverdue = observation.turn === 'idle' && receipt !== 'pasted' && observation.at > dueAt;
  if (!cutOff && !isOverdue) return;
  const outcome = receipt !== 'confirmed' ? 'unknown' : prompt.isCommand ? 'ended' : (cutOff ?? 'unknown');
  closeTurn(update, run, { prompts: [prompt] }, { outcome, at });
}

function concludeOpenTurn(update: QueueUpdate, observed: Observed): void {
  const { run, observation, isEnding } = observed;
  const { turn, cursor } = update.state;
  // What was seen before the turn's latest event says nothing about it.
  if (!turn || (observation.at < turn.heardAt && !isEnding)) return;
  const prompts = inPhase(update.state, 'running');
  const isBlind = run.hasConversation === false;
  const isAlive = observation.state === 'running' || observation.state === 'starting';
  const isQuiet = observation.turn === 'idle' || (isBlind && observation.turn === 'unknown' && isAlive);

  if (isBlind && isQuiet) {
    const { failure } = observation;
    const isEcho = prompts.some(({ excerpt }) => failure && excerpt?.includes(failure.message.slice(0, 20)));
    if (!failure || isEcho) return closeOpenTurn(update, run, 'unknown', observation.at);
    update.set({ turn: { ...turn, failure } });
    return closeOpenTurn(update, run, 'error', observation.at);
  }
  if (wasInterrupted(turn, run, cursor?.file))
    return closeOpenTurn(update, run, 'interrupted', observation.at);
  const cutOff = findCutOff(observed, turn.heardAt);
  const endedAt = Math.max(turn.heardAt, observation.endedAt ?? observation.at);
  // A program that shows no turns may have finished long before it ended.
  if (cutOff) return closeOpenTurn(update, run, isBlind ? 'unknown' : cutOff, endedAt);

  const idleAt = isQuiet ? (turn.idleAt ?? observation.at) : undefined;
  const isOver =
    idleAt !== undefined &&
    (turn.ending || prompts.every(({ isCommand }) => isCommand) || observation.at - idleAt >= ENDING_DUE_MS);
  if (isOver) closeOpenTurn(update, run, 'unknown');
  else if (idleAt !== turn.idleAt) update.set({ turn: { ...turn, idleAt } });
}
