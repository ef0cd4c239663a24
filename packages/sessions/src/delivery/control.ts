import { EMPTY_QUEUE, inPhase, isHolding } from '@slipway/prompt-queue';
import {
  dropQueued,
  ensureDrainer,
  observeSession,
  reconcileQueue,
  updateQueue,
  type AnswerOptions,
  type Context,
  type QueuedPrompt,
  type Receipt,
} from '@slipway/session-core';
import { SessionError } from '@slipway/session-store';
import { notRunning, type Answer, type Observation } from '@slipway/transports';
import { giveAnswer } from './answer.js';
import { send } from './send.js';

/** Ends the turn and empties the queue. `interrupted` is false if there was no turn. */
export function interrupt(
  context: Context,
  name: string,
  { keepQueue }: { readonly keepQueue?: boolean } = {},
): Promise<{ interrupted: boolean; dropped: QueuedPrompt[] }> {
  return withLiveSession(context, name, async (observation) => {
    const state = await reconcileQueue(context, observation).catch(() => EMPTY_QUEUE);
    const wasChecking = inPhase(state, 'checking').length > 0;
    if (wasChecking) await updateQueue(context, observation.record, { type: 'checks-interrupted' });
    const interrupted = (await context.transportOf(observation.record).interrupt(observation)) || wasChecking;
    const dropped = keepQueue
      ? []
      : await dropQueued(context, observation.record, 'the session was interrupted');
    return { interrupted, dropped };
  });
}

/** Answers the open dialog, and gives the label of what it picked. With `dialogId`, only on that very dialog. */
export function answer(
  context: Context,
  name: string,
  given: Answer,
  options: AnswerOptions = {},
): Promise<string> {
  return withLiveSession(context, name, async (observation) => {
    await reconcileQueue(context, observation).catch(() => {});
    return giveAnswer(context, observation, given, options);
  });
}

/** Ends a hold at once, and says whether there was one. */
export async function resumeQueue(context: Context, name: string): Promise<boolean> {
  const observation = await observeSession(context, name);
  const wasHeld = isHolding((await reconcileQueue(context, observation)).hold);
  if (wasHeld) await updateQueue(context, observation.record, { type: 'resumed' });
  await ensureDrainer(context, name);
  return wasHeld;
}

export async function compact(
  context: Context,
  name: string,
  { followUp }: { readonly followUp?: string } = {},
): Promise<Receipt[]> {
  const observation = await observeSession(context, name);
  const { record } = observation;
  const compactCommand = await context.transportOf(record).findCompactCommand(observation);
  if (!compactCommand)
    throw new SessionError(
      'NO_TRANSCRIPT',
      `Slipway cannot tell when ${record.agent} has compacted`,
      "Send the agent's own command instead.",
    );
  // When the agent itself asks, it is working, so both wait in the queue for its turn to end.
  const first = await send(context, name, compactCommand, { source: 'compact' });
  const isLost = first.receipt === 'failed' || first.receipt === 'unconfirmed';
  return followUp === undefined || isLost
    ? [first]
    : [first, await send(context, name, followUp, { source: 'compact' })];
}

function withLiveSession<T>(
  context: Context,
  name: string,
  work: (observation: Observation) => Promise<T>,
): Promise<T> {
  return context.withSessionLock(name, async () => {
    const observation = await observeSession(context, name);
    if (!observation.isAlive) throw notRunning(observation);
    return work(observation);
  });
}
