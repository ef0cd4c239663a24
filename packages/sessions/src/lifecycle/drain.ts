import { statSync } from 'node:fs';
import { findObstacle, inPhase, listWaiting, waitLeft } from '@slipway/prompt-queue';
import {
  asDrainer,
  hasWork,
  observeSession,
  reconcileQueue,
  recoverSubmissions,
  toSight,
  updateQueue,
  type Context,
} from '@slipway/session-core';
import {
  changeQueue,
  findRecord,
  queueFileOf,
  readActiveQueue,
  recordFileOf,
  SessionError,
  type SessionRecord,
} from '@slipway/session-store';
import { waitForChange } from '@slipway/store';
import type { Observation } from '@slipway/transports';
import { submit } from '../delivery/submit.js';
import { isBetweenTurns } from './refresh.js';
import { relaunch } from './restore.js';
import { watchTurn } from './watch.js';

// Longer than another process takes to see whether there is a drainer.
const LOCK_WAIT_MS = 250;
// The agent shows what it means to do at a reset just after its error, so the looks during a hold soon become rare.
const [FIRST_HELD_LOOK_MS, LONGEST_HELD_LOOK_MS] = [1500, 60_000];
const IDLE_LOOK_MS = 5000;

/** Delivers a session's queue in order, and carries out its limits and checks. It returns when nothing is left to do, the session is not running, or another drainer has it. */
export async function drain(context: Context, name: string): Promise<void> {
  // A sender that finds the lock taken starts no drainer, so check once more after letting go of it.
  while (await hasWork(context, name)) {
    if ((await asDrainer(context, name, () => drainAlone(context, name), LOCK_WAIT_MS)) !== 'empty') return;
  }
}

/** A function is slow work, for when the session's lock is free. */
type Step = 'sent' | 'wait' | 'not-running' | (() => Promise<unknown>);

async function drainAlone(context: Context, name: string): Promise<'empty' | 'not-running'> {
  // This writes the queue in the newest format, at which a drainer of an earlier release ends.
  await context
    .withSessionLock(name, () =>
      changeQueue(context, name, (state) => (state.prompts.length > 0 ? state : undefined)),
    )
    .catch(judgeFailure);
  let look = { dueAt: 0, afterMs: FIRST_HELD_LOOK_MS };
  for (let pause = 100; await hasWork(context, name);) {
    // Only the files are looked at meanwhile, for someone who ends the hold or stops the session.
    const state = await readActiveQueue(context, name);
    const { hold } = state;
    // A turn that someone has typed during a hold has its limits too.
    const heldMs =
      state.turn || hold?.isQuiet || inPhase(state, 'checking').length > 0
        ? 0
        : waitLeft(hold, context.now());
    const isHeld =
      heldMs > 0 && heldMs < Infinity && (await findRecord(context, name))?.desired === 'running';
    if (isHeld && context.now() < look.dueAt) {
      await waitForChange([recordFileOf(context, name), queueFileOf(context, name)], {
        timeoutMs: Math.min(heldMs, 1000),
        signal: context.options.signal,
      });
      continue;
    }
    look = isHeld
      ? { dueAt: context.now() + look.afterMs, afterMs: Math.min(look.afterMs * 2, LONGEST_HELD_LOOK_MS) }
      : { dueAt: context.now() + FIRST_HELD_LOOK_MS, afterMs: FIRST_HELD_LOOK_MS };
    let seen: Observation | undefined;
    const step = await context
      .withSessionLock(name, async () =>
        takeStep(context, (seen = await observeSession(context, name, { needsPane: false }))),
      )
      .catch(judgeFailure);
    if (step === 'not-running') return 'not-running';
    if (typeof step === 'function') await step().catch(judgeFailure);
    const isAtRest = (state.prompts.length === 0 || heldMs === Infinity) && (await hasWork(context, name));
    pause = step === 'wait' ? Math.min(pause * 1.2, 750) : 100;
    if (step === 'wait' && isAtRest) await waitForNews(context, name);
    else if (step === 'wait')
      await (seen ? context.transportOf(seen.record).waitForChange(seen, pause) : context.pause(pause));
  }
  return 'empty';
}

async function takeStep(context: Context, observation: Observation): Promise<Step> {
  const { record } = observation;
  await recoverSubmissions(context, observation);
  const state = await reconcileQueue(context, observation);
  const slowWork = await watchTurn(context, observation, state);
  if (slowWork) return slowWork;
  const obstacle = findObstacle(state, toSight(observation), context.now());
  if (obstacle === 'not-running') return obstacle;
  if ((obstacle && obstacle !== 'held') || listWaiting(state).length === 0) return 'wait';

  const [effect] = (await updateQueue(context, record, (queue) => queue.offer(observation))).effects;
  if (effect?.type === 'restart') return () => beginConversation(context, record, effect.id);
  if (effect?.type === 'close-limit-menu') await context.transportOf(record).closeLimitMenu?.(observation);
  if (effect?.type === 'cancel-continuation')
    await context.transportOf(record).cancelContinuation?.(observation);
  const submission = effect?.type === 'submit' && (await submit(context, observation, effect.prompt));
  return submission && submission.receipt !== 'queued' ? 'sent' : 'wait';
}

/** With limits, a session is watched while it is idle too. Its files show when someone sends or types a prompt. */
async function waitForNews(context: Context, name: string): Promise<void> {
  const record = await findRecord(context, name);
  const transcript = record && context.transportOf(record).findConversationFile(record);
  const files = [
    recordFileOf(context, name),
    queueFileOf(context, name),
    ...(transcript ? [transcript] : []),
  ];
  const stamp = (): string => files.map((file) => statSync(file, { throwIfNoEntry: false })?.ctimeMs).join();
  const [before, deadline] = [stamp(), performance.now() + IDLE_LOOK_MS];
  while (stamp() === before && performance.now() < deadline && !(await hasNewPrompt(context, name)))
    await waitForChange(files, {
      timeoutMs: 1000,
      isOver: () => stamp() !== before,
      signal: context.options.signal,
    });
}

async function hasNewPrompt(context: Context, name: string): Promise<boolean> {
  const { prompts, hold } = await readActiveQueue(context, name);
  return prompts.length > 0 && waitLeft(hold, context.now()) === 0;
}

function judgeFailure(error: unknown): Step {
  if (error instanceof SessionError && error.code === 'NO_SUCH_SESSION') return 'not-running';
  // A full disk or a busy lock may pass.
  if (['WRITE_FAILED', 'LOCK_TIMEOUT', 'ENOSPC'].includes((error as NodeJS.ErrnoException).code ?? ''))
    return 'wait';
  throw error;
}

/** Carries out a `restart` effect. Not under the session's lock, since a value command may take minutes. */
async function beginConversation(context: Context, record: SessionRecord, id: string): Promise<void> {
  const started = await relaunch(context, record, isBetweenTurns, { conversation: undefined }).catch(
    (error: Error) => error,
  );
  context.options.signal?.throwIfAborted();
  const now = await findRecord(context, record.name);
  // After a stop, the prompt waits for the next start.
  if (now?.createdAt !== record.createdAt || now.desired === 'stopped') return;
  if (started instanceof Error)
    await updateQueue(context, now, { type: 'restarted', id, failure: started.message });
  else if (started.launched) await updateQueue(context, now, { type: 'restarted', id });
}
