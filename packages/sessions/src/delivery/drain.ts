import type { Context } from '../context.js';
import { SessionError } from '../error.js';
import { isBetweenTurns } from '../lifecycle/refresh.js';
import { relaunch } from '../lifecycle/restore.js';
import { changeQueue, readQueue, readQueueSummary } from '../records/queue-file.js';
import { settle } from '../records/queue.js';
import { loadRecord } from '../records/session.js';
import { hasEnded, observeSession } from '../status/observe.js';
import { deliver, judgeReadiness, takeStock } from './deliver.js';
import { waitsForDraft } from './draft.js';
import { asDrainer, hasWork } from './ensure-drainer.js';
import { waitLeft } from './hold.js';

/** Delivers a session's queue in order. It returns when that is empty, the session is not running, or another drainer has it. */
export async function drain(context: Context, name: string): Promise<void> {
  // A sender that finds the lock taken starts no drainer, so check once more after letting go of it.
  while (await hasWork(context, name)) {
    if ((await asDrainer(context, name, () => drainAlone(context, name))) !== 'empty') return;
  }
}

type Step = 'sent' | 'wait' | 'not-running' | { readonly beginAnewFor: string };

async function drainAlone(context: Context, name: string): Promise<'empty' | 'not-running'> {
  for (let pause = 100; await hasWork(context, name);) {
    // Only the queue's file is looked at meanwhile, for someone who ends the hold.
    const heldMs = waitLeft((await readQueueSummary(context, name)).hold, Date.now());
    if (heldMs > 0 && heldMs < Infinity) {
      await context.pause(Math.min(heldMs, 500));
      continue;
    }
    const step = await context.withSessionLock(name, () => takeStep(context, name)).catch(judgeFailure);
    if (step === 'not-running') return 'not-running';
    if (typeof step === 'object') await beginAnew(context, name, step.beginAnewFor);
    pause = step === 'sent' ? 100 : Math.min(pause * 1.2, 750);
    if (step === 'wait') await context.pause(pause);
  }
  return 'empty';
}

async function takeStep(context: Context, name: string): Promise<Step> {
  const seen = await observeSession(context, name);
  const readiness = judgeReadiness(seen, await takeStock(context, seen));
  const [next] = (await readQueue(context, name)).entries;
  if (!next || readiness !== 'ready') return hasEnded(seen) ? 'not-running' : 'wait';
  if (waitsForDraft(seen, next)) return 'wait';
  if (next.fresh) return { beginAnewFor: next.id };
  return (await deliver(context, seen, next, { isNew: false }))?.receipt === 'queued' ? 'wait' : 'sent';
}

function judgeFailure(error: unknown): Step {
  if (error instanceof SessionError && error.code === 'NO_SUCH_SESSION') return 'not-running';
  // A full disk or a busy lock may pass.
  if (['WRITE_FAILED', 'LOCK_TIMEOUT', 'ENOSPC'].includes((error as NodeJS.ErrnoException).code ?? ''))
    return 'wait';
  throw error;
}

/** Starts the agent again in a new conversation, for the prompt that asks for one. */
async function beginAnew(context: Context, name: string, id: string): Promise<void> {
  const started = await relaunch(context, await loadRecord(context, name), isBetweenTurns, {
    conversation: undefined,
  }).catch((error: Error) => error);
  context.options.signal?.throwIfAborted();
  await changeQueue(context, name, (queue) => {
    const own = queue.entries.filter((entry) => entry.id === id);
    if (started instanceof Error)
      return settle(queue, own, {
        receipt: 'failed',
        reason: `no new conversation could be begun: ${started.message}`,
      });
    return started.launched
      ? {
          ...queue,
          entries: queue.entries.map((entry) => (entry.id === id ? { ...entry, fresh: undefined } : entry)),
        }
      : undefined;
  });
}
