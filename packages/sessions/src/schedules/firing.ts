import { scheduleSettings, type ScheduleSettings } from '@slipway/client/settings';
import { eventEntry, toIso } from '@slipway/history';
import { findPrompt, hasRoomFor, inPhase, type Prompt, type QueueState } from '@slipway/prompt-queue';
import type { Fire, Firing, Outcome } from '@slipway/scheduler';
import {
  ensureDrainer,
  noteEvents,
  QUEUE_FULL,
  receiptOf,
  redactorFor,
  updateQueue,
  type Context,
  type QueueTransaction,
} from '@slipway/session-core';
import { loadRecord, readLimits, readQueue, type SessionRecord } from '@slipway/session-store';
import { createBatcher } from '@slipway/store';
import * as z from 'zod/mini';
import { send } from '../delivery/send.js';
import { evaluateCondition, withOutput } from './condition.js';

// Each of these waits for its agent's answer. Past that many, prompts go through the queues.
const DIRECT_SENDS_AT_ONCE = 8;
const SKIPPED: Outcome = { result: 'skipped', reason: 'its last prompt is still queued' };

export const sourceOf = (schedule: string): string => `schedule:${schedule}`;

const jobOptions = z.object({
  ...z.omit(scheduleSettings, { cron: true, timeZone: true, paused: true }).shape,
  owner: z.optional(z.string()),
});

/** Those of a job's options, or of a new schedule's fields, that are stored as its options. */
export const optionsOf = ({
  options,
}: {
  readonly options?: object;
}): Omit<ScheduleSettings, 'cron' | 'timeZone' | 'paused'> & { owner?: string } =>
  JSON.parse(JSON.stringify(jobOptions.safeParse(options).data ?? {}));

/** Turns firings into prompts, once their conditions hold. Each condition runs by itself, so a slow one delays no other. */
export function fireInto(context: Context): Fire {
  const fire = sendInto(context);
  return async (firing) => {
    const { id, job, memo = {} } = firing;
    const options = optionsOf(job);
    if (!options.if) return fire(firing);
    const note = (result: string, more?: Record<string, string>): Outcome['memo'] => ({
      seen: memo.seen ?? '',
      at: toIso(context.now()),
      result,
      ...more,
    });
    // The prompt's id holds what the condition printed, so a repeat after a crash knows what it has fired for.
    const [record, { prompts }] = [
      await loadRecord(context, job.target),
      await readQueue(context, job.target),
    ];
    const sent = prompts.findLast((prompt) => prompt.id.startsWith(`${id}+`));
    if (sent)
      return {
        id: sent.id,
        result: receiptOf(sent).receipt,
        memo: note('fired', { seen: sent.id.slice(id.length + 1) }),
      };

    const {
      result,
      output,
      reason = '',
      digest = '',
    } = await evaluateCondition(context, record, `condition ${job.name}`, options);
    if (result === 'broken' && memo.result !== 'broken')
      await noteEvents(context, record, [
        eventEntry(
          job.target,
          'blocked',
          `The schedule ${job.name} cannot fire, since ${reason}`,
          context.now(),
          id,
        ),
      ]);
    if (result !== 'met')
      return { result, isQuiet: true, memo: note(result, result === 'broken' ? { reason } : { seen: '' }) };
    const seen = digest.slice(0, 10);
    if (options.onChange && seen === memo.seen)
      return { result: 'unchanged', isQuiet: true, memo: note('unchanged') };

    const outcome = await fire({
      ...firing,
      id: `${id}+${seen}`,
      job: { ...job, text: withOutput(job.text, output) },
    });
    const isLost = outcome === SKIPPED || outcome.result === 'failed';
    return { ...outcome, id: `${id}+${seen}`, memo: note('fired', isLost ? {} : { seen }) };
  };
}

/** Those that are due together for one session are queued in one write. */
function sendInto(context: Context): Fire {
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
