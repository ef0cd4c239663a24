// How a prompt becomes `done`, and how long it is remembered.
import type { TurnReport } from './messages.js';
import { hasFailed, inPhase, lastAttempt, lengthOf, MOST_CHARS, reportOn } from './questions.js';
import type { Prompt } from './state.js';
import { withNewAttempt, type QueueUpdate } from './update.js';

/** Of all prompts, and again of those whose text is kept. */
const MOST_REMEMBERED = 500;

/** Its last attempt has its outcome. */
export function finish(update: QueueUpdate, prompt: Prompt, details: Partial<TurnReport> = {}): void {
  const done: Prompt = {
    ...prompt,
    phase: 'done',
    digest: undefined,
    feedback: undefined,
    continuesIn: undefined,
  };
  update.log.push({ type: 'turn', turn: { ...reportOn(done), ...details } });
  if (prompt.isTyped) return update.remove(prompt);

  const { outcome, receipt } = lastAttempt(done) ?? {};
  const isTextNeeded = hasFailed(done) || outcome === 'interrupted' || receipt === 'unconfirmed';
  const kept = isTextNeeded
    ? done
    : { ...done, text: undefined, excerpt: undefined, limits: undefined, attachments: undefined };
  if (prompt.phase === 'queued' || prompt.phase === 'submitting') update.moveToFront(kept);
  else update.replace(kept);
}

/** For one that waits. If it has run before, that is what came of it. */
export function giveUp(update: QueueUpdate, prompt: Prompt, reason: string, at: number = update.now): void {
  const refusal = {
    at,
    receipt: 'failed',
    reason,
    outcome: 'undelivered',
    error: reason,
    endedAt: at,
  } as const;
  finish(update, prompt.attempts.length > 0 ? prompt : withNewAttempt(prompt, refusal));
}

export function expire(update: QueueUpdate): void {
  for (const prompt of inPhase(update.state, 'queued'))
    if ((prompt.expiresAt ?? Infinity) <= update.now)
      giveUp(update, prompt, 'it expired in the queue', prompt.expiresAt);
}

/** Turns that end well do not push out the text of one that did not. */
export function forgetOldPrompts(update: QueueUpdate): void {
  let [count, texts, chars] = [0, 0, 0];
  const forgotten = new Set<Prompt>();
  for (const prompt of inPhase(update.state, 'done').reverse()) {
    const hasText = prompt.text !== undefined;
    if (hasText) [texts, chars] = [texts + 1, chars + lengthOf(prompt)];
    const isRecent = ++count <= MOST_REMEMBERED;
    if (hasText && texts <= MOST_REMEMBERED && chars <= MOST_CHARS) continue;
    if (!isRecent) forgotten.add(prompt);
    else if (hasText) update.replace({ ...prompt, text: undefined, excerpt: undefined });
  }
  if (forgotten.size > 0)
    update.set({ prompts: update.state.prompts.filter((prompt) => !forgotten.has(prompt)) });
}
