import { advise } from '@slipway/errors';
import { findPrompt, hasFailed, lastAttempt, type Prompt, type QueueState } from '@slipway/prompt-queue';
import {
  ensureDrainer,
  observeSession,
  receiptOf,
  reconcileQueue,
  updateQueue,
  type Context,
  type Receipt,
  type ResendOptions,
} from '@slipway/session-core';
import { loadText, SessionError } from '@slipway/session-store';
import { parseSince } from '../status/history.js';
import { explainWait } from './explain-wait.js';
import { createPromptId } from './send.js';

/** Queues prompts again under new ids, in the order in which they were first sent. It queues all of them or none. */
export async function resend(context: Context, name: string, options: ResendOptions): Promise<Receipt[]> {
  if (Boolean(options.ids?.length) === Boolean(options.failed))
    throw new SessionError(
      'INVALID_INPUT',
      'It is not clear which prompts to send again',
      advise`Give either their ids or ${{ action: 'set-option', option: 'failed' }}.`,
    );
  const observation = await observeSession(context, name);
  await reconcileQueue(context, observation);
  const ids = new Set<string>();
  const { state } = await updateQueue(context, observation.record, async (queue) => {
    for (const old of choosePrompts(context, queue.state, options)) {
      const text = await loadText(context, name, old);
      if (text === undefined && options.failed) continue;
      if (text === undefined)
        throw cannotResend(old.id, 'its text is not kept, as after a turn that has ended well');
      queue.requireRoomFor(text);
      const prompt = {
        id: createPromptId(),
        text,
        raw: old.raw,
        attachments: old.attachments,
        limits: old.limits,
        excerpt: old.excerpt,
        source: 'resend',
      };
      queue.dispatch({ type: 'added', prompt, replaces: old.id });
      ids.add(prompt.id);
    }
  });
  await ensureDrainer(context, name).catch(() => {});
  const isNext = observation.state === 'running' && observation.turn === 'idle' && !state.hold;
  const explanation = isNext ? undefined : explainWait(observation, state);
  return state.prompts
    .filter(({ id }) => ids.has(id))
    .map((prompt) => ({ ...receiptOf(prompt), ...explanation }));
}

function choosePrompts(context: Context, state: QueueState, { ids, since = 0 }: ResendOptions): Prompt[] {
  const from = parseSince(since, context.now());
  const isDue = (prompt: Prompt): boolean =>
    hasFailed(prompt) && !prompt.isResent && (lastAttempt(prompt)?.endedAt ?? Infinity) >= from;
  const named = [...new Set(ids)].map((id) => {
    const prompt = findPrompt(state, id);
    if (prompt?.phase === 'done') return prompt;
    throw cannotResend(id, prompt ? 'it has not ended yet' : 'no recent prompt has that id');
  });
  return (named.length > 0 ? named : state.prompts.filter(isDue)).sort((a, b) => a.queuedAt - b.queuedAt);
}

function cannotResend(id: string, why: string): SessionError {
  const advice = advise`Nothing was queued. ${{ action: 'show-history', failed: true }} gives the ids of those that have failed.`;
  return new SessionError('INVALID_INPUT', `${id} cannot be sent again, since ${why}`, advice);
}
