import { advise } from '@slipway/errors';
import { findPrompt, reportOn, type Prompt } from '@slipway/prompt-queue';
import {
  ensureDrainer,
  receiptOf,
  redactorFor,
  reveal,
  type AskOptions,
  type Context,
  type Reply,
} from '@slipway/session-core';
import { loadRecord, readQueue, SessionError } from '@slipway/session-store';
import type { Observation } from '@slipway/transports';
import { readTurnTexts } from '../status/conversation.js';
import { describeDialog } from '../status/describe.js';
import { needsPerson, watchSession } from '../status/wait.js';
import { submitOrQueue } from './send.js';

/** Sends a prompt, and gives what the queue records of it, with the agent's messages in its turn. */
export async function ask(
  context: Context,
  name: string,
  text: string,
  options: AskOptions = {},
): Promise<Reply> {
  const record = await loadRecord(context, name);
  if (!context.transportOf(record).capabilities(record).conversation)
    throw new SessionError(
      'NO_TRANSCRIPT',
      `Slipway cannot read the replies of ${record.agent}`,
      advise`Nothing was sent. Send without waiting and read its screen with ${{ action: 'show-logs' }}, or start it with ${{ action: 'set-option', option: 'acp' }}.`,
    );

  const { timeoutMs = Infinity } = options;
  const began = performance.now();
  let { prompt } = await submitOrQueue(context, name, text, {
    ...options,
    timeoutMs: Math.min(timeoutMs, 60_000),
    leavesDrainer: true,
  });
  const { id } = prompt;
  const last = await watchSession(context, name, { ...options, began }, async (observation, state) => {
    prompt = findPrompt(state, id) ?? findPrompt(await readQueue(context, name), id) ?? prompt;
    return prompt.phase === 'done' || needsPerson(context, observation, state);
  })
    .catch((error: Error) => {
      // The prompt may still run, so a script must not send it again.
      throw Object.assign(error, { receipt: receiptOf(prompt) });
    })
    .finally(() => ensureDrainer(context, name).catch(() => {}));
  return describeReply(context, last, prompt, options);
}

async function describeReply(
  context: Context,
  observation: Observation,
  prompt: Prompt,
  options: AskOptions,
): Promise<Reply> {
  const { record } = observation;
  const { outcome, cause, error, check, denied } = reportOn(prompt);
  const { reply } = await readTurnTexts(context, record, prompt);
  const text = options.reveal
    ? await reveal(context, record, reply)
    : (await redactorFor(context, record)).text(reply);
  const receipt = receiptOf(prompt);
  return outcome === 'open'
    ? { outcome: 'waiting', receipt, text, dialog: await describeDialog(context, observation) }
    : { outcome, receipt, text, cause, check, denied, error: outcome === 'undelivered' ? undefined : error };
}
