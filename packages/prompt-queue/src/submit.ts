// A prompt's way from its sender to its receipt.
import { giveUp } from './finish.js';
import type { Input, NewPrompt, Settlement } from './messages.js';
import {
  awaitsRetryAfterLimit,
  findObstacle,
  findPrompt,
  inPhase,
  lastAttempt,
  listWaiting,
} from './questions.js';
import { findRemedy } from './recovery.js';
import type { Prompt } from './state.js';
import { cutExcerpt, digestOf, isCommand } from './text.js';
import { withLastAttempt, withNewAttempt, type QueueUpdate } from './update.js';

type Of<Type> = Extract<Input, { type: Type }>;

function toQueued(prompt: NewPrompt, now: number): Prompt {
  const { text, raw, excerpt = cutExcerpt(text) } = prompt;
  return {
    ...prompt,
    phase: 'queued',
    queuedAt: now,
    excerpt,
    digest: digestOf(text),
    isCommand: isCommand(text) || (raw && text.startsWith('!')) || undefined,
    attempts: [],
  };
}

export function add(update: QueueUpdate, { prompt: given, refusal, replaces }: Of<'added'>): void {
  if (findPrompt(update.state, given.id)) return;
  const prompt = toQueued(given, update.now);
  update.set({ prompts: [...update.state.prompts, prompt] });
  if (refusal !== undefined) return giveUp(update, prompt, refusal);
  const original = replaces === undefined ? undefined : findPrompt(update.state, replaces);
  if (original) update.replace({ ...original, isResent: true });
}

export function addCompaction(update: QueueUpdate, prompt?: NewPrompt): void {
  update.set({ wantsCompaction: undefined });
  const [next] = listWaiting(update.state);
  if (prompt && next?.source !== prompt.source) update.moveToFront(toQueued(prompt, update.now));
}

export function drop(update: QueueUpdate, { reason, ids }: Of<'dropped'>): void {
  for (const prompt of update.state.prompts) {
    if (prompt.phase === 'done' || ids?.includes(prompt.id) === false) continue;
    if (prompt.phase === 'queued') giveUp(update, prompt, reason);
    else update.replace({ ...prompt, isWithdrawn: true });
  }
}

export function offer(update: QueueUpdate, { observation, steer, run }: Of<'offered'>): void {
  const { state, now } = update;
  const next = steer === undefined ? listWaiting(state)[0] : findPrompt(state, steer);
  if (next?.phase !== 'queued' || inPhase(state, 'submitting').length > 0) return;
  const isSteer = steer !== undefined && observation.state === 'running' && observation.turn === 'working';
  const obstacle = isSteer ? undefined : findObstacle(state, observation, now);
  if (obstacle === 'held' && observation.turn === 'idle' && awaitsRetryAfterLimit(state))
    update.effects.push({ type: 'cancel-continuation' });
  if (obstacle || (run && !isSteer && (run.reloadAt || findRemedy(state, run, observation, now)))) return;
  if (next.fresh) return void update.effects.push({ type: 'restart', id: next.id });
  // Not before now, so that a person who attaches during the hold still has its choices.
  if (observation.atLimitMenu) return void update.effects.push({ type: 'close-limit-menu' });

  const attempt = { at: now, after: observation.cursor, isSteer: isSteer || undefined };
  const prompt: Prompt = { ...withNewAttempt(next, attempt), phase: 'submitting', needsRenewal: undefined };
  update.moveToFront(prompt);
  update.effects.push({ type: 'submit', prompt });
}

export function noteSubmission(update: QueueUpdate, { id, submission, digest }: Of<'submitted'>): void {
  const prompt = findPrompt(update.state, id);
  if (prompt?.phase !== 'submitting') return;
  if (submission.receipt === 'queued') {
    const waiting = withoutLastAttempt(prompt);
    return prompt.isWithdrawn ? giveUp(update, waiting, submission.reason) : update.replace(waiting);
  }
  if (submission.receipt === 'failed')
    return giveUp(update, withoutLastAttempt(prompt), submission.reason ?? '');
  const after = submission.after ?? lastAttempt(prompt)?.after;
  update.moveToFront({
    ...withLastAttempt(prompt, { ...submission, after, at: update.now }),
    phase: 'delivered',
    digest: digest ?? prompt.digest,
  });
}

export function resolveReceipt(update: QueueUpdate, id: string, { receipt, reason }: Settlement): void {
  const prompt = findPrompt(update.state, id);
  if (!prompt || !lastAttempt(prompt)?.isProvisional) return;
  if (receipt === 'failed' && prompt.phase === 'delivered')
    giveUp(update, withoutLastAttempt(prompt), reason ?? '');
  else update.replace(withLastAttempt(prompt, { receipt, reason, isProvisional: undefined }));
}

export function noteRestart(update: QueueUpdate, { id, failure }: Of<'restarted'>): void {
  const prompt = findPrompt(update.state, id);
  if (prompt?.phase !== 'queued') return;
  if (failure !== undefined) return giveUp(update, prompt, `no new conversation could be begun: ${failure}`);
  update.replace({ ...prompt, fresh: undefined });
  update.set({ handOver: undefined });
}

/** One that certainly did not reach the agent does not count. */
function withoutLastAttempt(prompt: Prompt): Prompt {
  return { ...prompt, phase: 'queued', attempts: prompt.attempts.slice(0, -1) };
}
