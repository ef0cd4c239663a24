import { setTimeout as delay } from 'node:timers/promises';
import type { Prompt, Submission } from '@slipway/prompt-queue';
import { toOutgoing, updateQueue, type Context } from '@slipway/session-core';
import type { Observation } from '@slipway/transports';

const SETTLE_MS = 5000;
const TEXT_LOST: Submission = {
  receipt: 'failed',
  reason: 'the file with its text, or an attachment, is missing or damaged',
};

/** Carries out a `submit` effect, under the session's lock. */
export async function submit(
  context: Context,
  observation: Observation,
  prompt: Prompt,
): Promise<Submission> {
  const { record } = observation;
  const outgoing = await toOutgoing(context, record, prompt);
  const submission = outgoing ? await context.transportOf(record).submit(observation, outgoing) : TEXT_LOST;
  // It has happened, so a full disk is waited out for a while. After that, `recoverSubmissions` settles it.
  for (const deadline = performance.now() + SETTLE_MS; ; await delay(200)) {
    try {
      await updateQueue(context, record, {
        type: 'submitted',
        id: prompt.id,
        submission,
        digest: outgoing?.digest,
      });
      return submission;
    } catch (error) {
      if (performance.now() > deadline) throw error;
    }
  }
}
