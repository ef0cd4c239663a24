import { turnSettings, type TurnSettings } from '@slipway/client/settings';
import { eventEntry } from '@slipway/history';
import { findPrompt, hasRoomFor, inPhase, type Prompt, type QueueState } from '@slipway/prompt-queue';
import type { Fire, Firing, Job, Outcome } from '@slipway/scheduler';
import { loadRecord, readLimits, readQueue, type SessionRecord } from '@slipway/session-store';
import { createBatcher } from '@slipway/store';
import * as z from 'zod/mini';
import type { Context } from '../context.js';
import { send } from '../delivery/send.js';
import { ensureDrainer } from '../queue/ensure-drainer.js';
import { receiptOf } from '../queue/prompts.js';
import { QUEUE_FULL, updateQueue, type QueueTransaction } from '../queue/transaction.js';
import { noteEvents } from '../records/events.js';
import { redactorFor } from '../redaction/redactor.js';

// Each of these waits for its agent's answer. Past that many, prompts go through the queues.
const DIRECT_SENDS_AT_ONCE = 8;
const SKIPPED: Outcome = { result: 'skipped', reason: 'its last prompt is still queued' };

export const sourceOf = (schedule: string): string => `schedule:${schedule}`;

const jobOptions = z.object({
  retry: z.optional(z.int()),
  fresh: z.optional(z.boolean()),
  ...turnSettings.shape,
});

export const optionsOf = ({
  options,
}: Pick<Job, 'options'>): TurnSettings & { retry?: number; fresh?: boolean } =>
  jobOptions.safeParse(options).data ?? {};

/** Turns firings into prompts. Those that are due together for one session are queued in one write. */
export function fireInto(context: Context): Fire {
  const batchers = new Map<string, Fire>();
  let directSends = 0;

  async function fireTogether(session: string, firings: Firing[]): Promise<Outcome[]> {
    const record = await loadRecord(context, session);
    const [only] = firings;
    if (!only || firings.length > 1 || optionsOf(only.job).fresh || directSends >= DIRECT_SENDS_AT_ONCE)
      return queueAll(context, record, firings);
    directSends++;
    return [await sendOne(context, record, only).finally(() => directSends--)];
  }

  return async (firing) => {
    const { target } = firing.job;
    const fire = batchers.get(target) ?? createBatcher((firings: Firing[]) => fireTogether(target, firings));
    batchers.set(target, fire);
    const outcome = await fire(firing);
    if (outcome === SKIPPED) {
      const message = `The schedule ${firing.job.name} was skipped, since ${SKIPPED.reason}`;
      await noteEvents(context, { name: target }, [
        eventEntry(target, 'skipped', message, context.now(), firing.id),
      ]);
    }
    return outcome;
  };
}

async function sendOne(context: Context, { name, desired }: SessionRecord, firing: Firing): Promise<Outcome> {
  const { id, job } = firing;
  if (isBehindItself(await readQueue(context, name), firing)) return SKIPPED;
  // After a reboot, a missed firing comes before its session has been restored.
  const options = {
    ...optionsOf(job),
    id,
    source: sourceOf(job.name),
    hold: desired === 'running',
    timeoutMs: 0,
  };
  const { receipt, reason } = await send(context, name, job.text, options);
  return { result: receipt, reason };
}

async function queueAll(
  context: Context,
  record: SessionRecord,
  firings: readonly Firing[],
): Promise<Outcome[]> {
  const { excerpt } = await redactorFor(context, record);
  let outcomes: Outcome[] = [];
  await updateQueue(context, record, (queue) => {
    outcomes = firings.map((firing) => queueOne(queue, record, firing, excerpt(firing.job.text)));
  });
  await ensureDrainer(context, record.name).catch(() => {});
  return outcomes;
}

function queueOne(
  queue: QueueTransaction,
  { name, desired }: SessionRecord,
  firing: Firing,
  excerpt: string,
): Outcome {
  const { id, job } = firing;
  if (!findPrompt(queue.state, id) && isBehindItself(queue.state, firing)) return SKIPPED;
  const { retry: retries, fresh } = optionsOf(job);
  const isFull = !hasRoomFor(queue.state, job.text);
  const refusal = desired === 'stopped' ? `${name} is stopped` : isFull ? QUEUE_FULL : undefined;
  queue.dispatch({
    type: 'added',
    prompt: {
      id,
      text: job.text,
      excerpt,
      retries,
      fresh,
      limits: readLimits(optionsOf(job)),
      source: sourceOf(job.name),
    },
    refusal,
  });
  const { receipt, reason } = receiptOf(findPrompt(queue.state, id) as Prompt);
  return { result: receipt, reason };
}

function isBehindItself(state: QueueState, { id, job }: Firing): boolean {
  return inPhase(state, 'queued').some((prompt) => prompt.source === sourceOf(job.name) && prompt.id !== id);
}
