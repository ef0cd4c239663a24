import { describeHold, explainHold } from '@slipway/history';
import { findDaemon } from '@slipway/home';
import {
  awaitsCheck,
  findObstacle,
  findPrompt,
  inPhase,
  isMoving,
  lastAttempt,
  listWaiting,
  mayRequeue,
  needsWatching,
  willTimeOut,
  type QueueState,
} from '@slipway/prompt-queue';
import {
  describeDraft,
  describeRun,
  ensureDrainer,
  hasEnded,
  observeSession,
  receiptOf,
  reconcileQueue,
  toSight,
  type Context,
  type Receipt,
  type SessionStatus,
  type WaitOptions,
} from '@slipway/session-core';
import { readActiveQueue, readQueue, SessionError } from '@slipway/session-store';
import { isCrashExit } from '@slipway/supervisor';
import { notRunning, type Observation } from '@slipway/transports';
import { describeSession } from './describe.js';

const DIALOG_FADES_MS = 3000;
const DELIVERY_DUE_MS = 20_000;
// While a turn runs, its transcript is read no more often than this.
const BETWEEN_READS_MS = 500;
// A turn with no limit and no check needs a drainer only if it fails, so a quick one is spared the start of that process.
const PLAIN_TURN_MS = 750;
const BETWEEN_DRAINER_LOOKS_MS = 3000;

/** Until it is idle with nothing queued, or at a dialog. */
export async function wait(
  context: Context,
  name: string,
  options: WaitOptions = {},
): Promise<SessionStatus> {
  const last = await watchSession(context, name, options, async (observation, queue) => {
    const { record, state, turn, at = 0 } = observation;
    if (turn === 'waiting') return needsPerson(context, observation, queue);
    // A prompt that was submitted while the agent was being looked at has a turn that the look has missed.
    const isMissed = inPhase(queue, 'delivered', 'running').some(
      (prompt) => (lastAttempt(prompt)?.at ?? 0) >= at,
    );
    return (
      state === 'running' &&
      turn !== 'working' &&
      listWaiting(queue).length === 0 &&
      !mayRequeue(queue) &&
      !awaitsCheck(queue, describeRun(context, record)) &&
      !isMissed
    );
  });
  return describeSession(context, last);
}

/** It is at a dialog that no time-out will end. */
export function needsPerson(context: Context, observation: Observation, queue: QueueState): boolean {
  const run = describeRun(context, observation.record);
  // Its screen may still show the dialog of a turn that the time-out has just ended.
  const isFading =
    queue.clock?.dialogId !== undefined && context.now() - (queue.last?.at ?? 0) < DIALOG_FADES_MS;
  return observation.turn === 'waiting' && !isFading && !willTimeOut(queue, run, toSight(observation));
}

/** The receipt of a queued prompt, once it has left the queue, a dialog holds it up, or 20 s have passed. */
export async function awaitReceipt(context: Context, name: string, id: string): Promise<Receipt | undefined> {
  let receipt: Receipt | undefined;
  await watchSession(context, name, { timeoutMs: DELIVERY_DUE_MS }, async ({ turn }) => {
    const prompt = findPrompt(await readQueue(context, name), id);
    receipt = prompt && receiptOf(prompt);
    return receipt?.receipt !== 'queued' || turn === 'waiting';
  }).catch(() => {});
  return receipt;
}

/** Observes until `isDone`. A failed probe and a restart are waited out. A session that has ended for good is an error. */
export async function watchSession(
  context: Context,
  name: string,
  {
    timeoutMs = Infinity,
    onHeld,
    onDraft,
    began = performance.now(),
  }: WaitOptions & { readonly began?: number },
  isDone: (observation: Observation, queue: QueueState) => Promise<boolean>,
): Promise<Observation> {
  let notifiedSince: string | undefined;
  let [wasBehindDraft, readAt] = [false, performance.now()];
  let drainerDueAt = 0;
  for (let round = 0; ; round++) {
    const observation = await observeBetweenRestarts(context, name);
    const isReadDue = observation.turn !== 'working' || performance.now() - readAt > BETWEEN_READS_MS;
    if (isReadDue) readAt = performance.now();
    const queue = await (isReadDue ? reconcileQueue(context, observation) : readActiveQueue(context, name));
    if (await isDone(observation, queue)) return observation;

    const hasQueued = listWaiting(queue).length > 0;
    const held = hasQueued ? describeHold(queue.hold) : undefined;
    if (held && held.since !== notifiedSince) onHeld?.(held, explainHold(name, held));
    notifiedSince = held?.since ?? notifiedSince;
    const isBehindDraft = hasQueued && findObstacle(queue, toSight(observation), context.now()) === 'draft';
    if (isBehindDraft && !wasBehindDraft) onDraft?.(describeDraft(name));
    wasBehindDraft = isBehindDraft;
    const isChecking = observation.state !== 'stopped' && inPhase(queue, 'checking').length > 0;
    const isBetweenAgents = observation.state !== 'stopped' && hasQueued && isMoving(queue, context.now());
    if (
      hasEnded(observation) &&
      !isChecking &&
      !isBetweenAgents &&
      !(hasQueued && (await isComingBack(context, observation)))
    )
      throw notRunning(observation);

    if (performance.now() - began >= timeoutMs) {
      const problem = observation.problem ?? (isBehindDraft ? describeDraft(name) : undefined);
      throw new SessionError(
        'TIMEOUT',
        `${name} was not done after ${timeoutMs / 1000} s${problem ? `: ${problem.message}` : ''}`,
        'It goes on, with anything that is queued.',
      );
    }
    const isPlainTurn =
      !hasQueued &&
      !isChecking &&
      !queue.hold &&
      !needsWatching(queue, describeRun(context, observation.record));
    const isDrainerDue = performance.now() >= Math.max(drainerDueAt, isPlainTurn ? began + PLAIN_TURN_MS : 0);
    if ((observation.isAlive || isChecking) && (isDrainerDue || queue.hold?.isQuiet)) {
      drainerDueAt = performance.now() + BETWEEN_DRAINER_LOOKS_MS;
      await ensureDrainer(context, name);
    }
    await context.transportOf(observation.record).waitForChange(observation, Math.min(100 + round * 10, 500));
  }
}

/** A restart holds the session's lock from the old agent's end to the new one's start. */
async function observeBetweenRestarts(context: Context, name: string): Promise<Observation> {
  const observation = await observeSession(context, name, { needsPane: false });
  if (!hasEnded(observation)) return observation;
  return context
    .withSessionLock(name, () => observeSession(context, name))
    .catch(() => observeSession(context, name));
}

/** Whether a supervisor will start it again. A start that has failed, or one crash too many, is its `problem`. */
async function isComingBack(context: Context, { state, exit, record }: Observation): Promise<boolean> {
  const isRevived = !record.problem && (state === 'lost' || (exit !== undefined && isCrashExit(exit)));
  return isRevived && Boolean(context.drainHere ?? (await findDaemon(context.home).catch(() => undefined)));
}
