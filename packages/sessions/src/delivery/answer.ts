import { redactAdvice, adviceOf } from '@slipway/errors';
import { eventEntry } from '@slipway/history';
import { cutExcerpt } from '@slipway/prompt-queue';
import {
  noteEvents,
  redactorFor,
  updateQueue,
  type AnswerOptions,
  type Context,
} from '@slipway/session-core';
import { SessionError } from '@slipway/session-store';
import type { Answer, Dialog, Observation } from '@slipway/transports';
import { refuseAnswerOf } from './peers.js';

const REFUSING = /^(deny|esc|escape|no?|reject|decline)\b/i;

/** Answers, and writes down who did. Under the session's lock. */
export async function giveAnswer(
  context: Context,
  observation: Observation,
  given: Answer,
  { dialogId, source = 'api', from }: AnswerOptions,
): Promise<string> {
  const by = from === undefined ? source : `session:${from}`;
  await refuseAnswerOf(context, from, observation.record.name);
  const { record, dialog } = observation;
  const { text: redact } = await redactorFor(context, record);
  const denial =
    dialog && isDenial(dialog, given)
      ? { request: cutExcerpt(redact(dialog.text).replace(/\s+/g, ' ').trim()), by }
      : undefined;
  // A full disk must not keep an answer from the agent.
  const noteDenial = async (isRevoked?: boolean): Promise<unknown> =>
    denial && updateQueue(context, record, { type: 'denied', denial, isRevoked }).catch(() => {});
  await noteDenial();
  try {
    const label = redact(await context.transportOf(record).answer(observation, given, dialogId));
    await noteEvents(context, record, [
      eventEntry(record.name, 'answered', `${record.name} was answered: ${label} (by ${by})`),
    ]);
    return label;
  } catch (error) {
    await noteDenial(true);
    // It may list the choices.
    if (!(error instanceof SessionError)) throw error;
    throw new SessionError(error.code, redact(error.message), redactAdvice(adviceOf(error), redact));
  }
}

/** At a question, which also takes a text, "No" is an answer. */
function isDenial({ choices, accepts }: Dialog, given: Answer): boolean {
  if (typeof given !== 'string') return false;
  const word = given.trim();
  if (/^(deny|esc|escape)$/i.test(word)) return true;
  return !accepts.includes('text') && REFUSING.test(choices[Number(word) - 1] ?? word);
}
