// A queue's prompts as callers get them.
import { toIso } from '@slipway/history';
import { inPhase, lastAttempt, reportOn, type Prompt } from '@slipway/prompt-queue';
import { loadText, readActiveQueue, readQueue, type SessionRecord } from '@slipway/session-store';
import type { Context } from '../context.js';
import { observeSession } from '../records/observe.js';
import type { QueuedPrompt, Receipt } from '../types.js';
import { reconcileQueue } from './reconcile.js';
import { updateQueue } from './transaction.js';

export function receiptOf(prompt: Prompt): Receipt {
  const { id, source, receipt } = reportOn(prompt);
  const { reason, at = prompt.queuedAt } = (receipt !== 'queued' && lastAttempt(prompt)) || {};
  return { id, receipt, reason, source, at: toIso(at) };
}

/** Those that were sent through the queue, with all that the agent has shown of them by now. */
export async function readSentPrompts(context: Context, name: string): Promise<Prompt[]> {
  if (inPhase(await readActiveQueue(context, name), 'delivered', 'running').length > 0)
    await observeSession(context, name)
      .then((observation) => reconcileQueue(context, observation))
      .catch(() => {});
  return (await readQueue(context, name)).prompts.filter(({ isTyped }) => !isTyped);
}

export async function describeQueued(
  context: Context,
  name: string,
  prompts: readonly Prompt[],
): Promise<QueuedPrompt[]> {
  const described = [];
  for (const prompt of prompts) {
    const { id, source, queuedAt, expiresAt } = prompt;
    const text = (await loadText(context, name, prompt)) ?? '';
    described.push({ id, text, source, queuedAt: toIso(queuedAt), expiresAt: toIso(expiresAt) });
  }
  return described;
}

/** Takes out the prompts that wait, all or those with the given ids. */
export async function dropQueued(
  context: Context,
  record: SessionRecord,
  reason: string,
  ids?: readonly string[],
): Promise<QueuedPrompt[]> {
  let dropped: QueuedPrompt[] = [];
  await updateQueue(context, record, async (queue) => {
    const leaving = inPhase(queue.state, 'queued').filter(({ id }) => ids?.includes(id) ?? true);
    dropped = await describeQueued(context, record.name, leaving);
    queue.dispatch({ type: 'dropped', reason, ids });
  });
  return dropped;
}
