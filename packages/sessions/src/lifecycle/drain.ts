import { findObstacle, listWaiting, waitLeft } from '@slipway/prompt-queue';
import {
  changeQueue,
  findRecord,
  readActiveQueue,
  SessionError,
  type SessionRecord,
} from '@slipway/session-store';
import type { Context } from '../context.js';
import { submit } from '../delivery/submit.js';
import { asDrainer, hasWork } from '../queue/ensure-drainer.js';
import { toSight } from '../queue/facts.js';
import { reconcileQueue, recoverSubmissions } from '../queue/reconcile.js';
import { updateQueue } from '../queue/transaction.js';
import { observeSession } from '../records/observe.js';
import { isBetweenTurns } from './refresh.js';
import { relaunch } from './restore.js';

// Longer than another process takes to see whether there is a drainer.
const LOCK_WAIT_MS = 250;
// The agent shows what it means to do at a reset just after its error, so the looks during a hold soon become rare.
const [FIRST_HELD_LOOK_MS, LONGEST_HELD_LOOK_MS] = [1500, 60_000];

/** Delivers a session's queue in order. It returns when that is empty, the session is not running, or another drainer has it. */
export async function drain(context: Context, name: string): Promise<void> {
  // A sender that finds the lock taken starts no drainer, so check once more after letting go of it.
  while (await hasWork(context, name)) {
    if ((await asDrainer(context, name, () => drainAlone(context, name), LOCK_WAIT_MS)) !== 'empty') return;
  }
}

type Step = 'sent' | 'wait' | 'not-running' | { readonly restartFor: string; readonly record: SessionRecord };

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
    const { hold } = await readActiveQueue(context, name);
    const heldMs = waitLeft(hold, context.now());
    const isHeld =
      heldMs > 0 && heldMs < Infinity && (await findRecord(context, name))?.desired === 'running';
    if (isHeld && (hold?.cause !== 'limit' || context.now() < look.dueAt)) {
      await context.pause(Math.min(heldMs, 500));
      continue;
    }
    look = isHeld
      ? { dueAt: context.now() + look.afterMs, afterMs: Math.min(look.afterMs * 2, LONGEST_HELD_LOOK_MS) }
      : { dueAt: context.now() + FIRST_HELD_LOOK_MS, afterMs: FIRST_HELD_LOOK_MS };
    const step = await context.withSessionLock(name, () => takeStep(context, name)).catch(judgeFailure);
    if (step === 'not-running') return 'not-running';
    if (typeof step === 'object') await beginConversation(context, step.record, step.restartFor);
    pause = step === 'sent' ? 100 : Math.min(pause * 1.2, 750);
    if (step === 'wait') await context.pause(pause);
  }
  return 'empty';
}

async function takeStep(context: Context, name: string): Promise<Step> {
  const observation = await observeSession(context, name);
  const { record } = observation;
  await recoverSubmissions(context, observation);
  const state = await reconcileQueue(context, observation);
  const obstacle = findObstacle(state, toSight(observation), context.now());
  if (obstacle === 'not-running') return obstacle;
  if ((obstacle && obstacle !== 'held') || listWaiting(state).length === 0) return 'wait';

  const [effect] = (
    await updateQueue(context, record, { type: 'offered', observation: toSight(observation) })
  ).effects;
  if (effect?.type === 'restart') return { restartFor: effect.id, record };
  if (effect?.type === 'close-limit-menu') await context.transportOf(record).closeLimitMenu?.(observation);
  if (effect?.type === 'cancel-continuation')
    await context.transportOf(record).cancelContinuation?.(observation);
  const submission = effect?.type === 'submit' && (await submit(context, observation, effect.prompt));
  return submission && submission.receipt !== 'queued' ? 'sent' : 'wait';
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
