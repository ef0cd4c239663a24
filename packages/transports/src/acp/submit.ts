import { HostError, readDelivery, type Delivery } from '@slipway/acp-host';
import type { Settlement } from '@slipway/prompt-queue';
import type { Cursor } from '@slipway/transcripts';
import type { TransportContext } from '../context.js';
import type { Observation, Prompt, Submission } from '../transport.js';
import { hostOf } from './host-files.js';

const NOT_ANSWERED_YET = {
  receipt: 'pasted',
  reason: 'the agent has not answered it yet',
  isProvisional: true,
} as const;

/** It does not wait for the agent's first answer, which may take minutes: the session's lock is held meanwhile. */
export async function submitToHost(
  context: TransportContext,
  observation: Observation,
  prompt: Prompt,
): Promise<Submission> {
  const { record } = observation;
  try {
    const offset = await hostOf(context, record)[prompt.isSteer ? 'steer' : 'prompt'](
      prompt.attemptId,
      prompt.text,
      prompt.files,
    );
    return { ...NOT_ANSWERED_YET, after: { file: record.journal ?? '', offset } };
  } catch (error) {
    if (!(error instanceof HostError)) throw error;
    if (error.code === 'BAD_REQUEST') return { receipt: 'failed', reason: error.message };
    // A host that was paused will still read the request when it goes on.
    if (error.code === 'HOST_SILENT')
      return { ...NOT_ANSWERED_YET, reason: error.message, after: observation.cursor };
    return { receipt: 'queued', reason: error.message };
  }
}

/** The host writes a prompt down before the agent gets it, so one that the journal lacks is safe to submit again. */
export async function findInJournal(
  observation: Observation,
  prompt: Prompt,
  before?: Cursor,
): Promise<Submission> {
  const after = before ?? { file: observation.record.journal ?? '', offset: 0 };
  const delivery = await readDelivery(after.file, prompt.attemptId, after.offset);
  if (delivery.state === 'absent' && observation.state !== 'unknown')
    return { receipt: 'queued', reason: 'its sender ended before the agent had it' };
  return judge(observation, delivery, after) ?? { ...NOT_ANSWERED_YET, after };
}

export async function resolveReceipt(
  observation: Observation,
  attemptId: string,
  after: Cursor,
): Promise<Settlement | undefined> {
  return judge(observation, await readDelivery(after.file, attemptId, after.offset), after);
}

/** `observation` is older than `delivery`, so a host that had ended by then has written all that it ever will. */
function judge(
  observation: Observation,
  delivery: Delivery,
  { file, offset }: Cursor,
): Settlement | undefined {
  const isOver =
    (!observation.isAlive && observation.state !== 'unknown') || file !== observation.record.journal;
  if (delivery.state === 'absent') {
    const hasMovedOn = observation.cursor !== undefined && observation.cursor.offset > offset;
    return isOver || hasMovedOn
      ? { receipt: 'failed', reason: "the agent's host did not take it" }
      : undefined;
  }
  const after = { file, offset: delivery.offset };
  if (delivery.state === 'answered') return { receipt: 'confirmed', after };
  return isOver || delivery.state === 'unanswered'
    ? { receipt: 'unconfirmed', reason: 'its turn ended before the agent had answered', after }
    : undefined;
}
