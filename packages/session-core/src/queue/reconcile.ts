// Nothing has to watch a session. Whoever looks at it next reads what has happened since, and writes that down.
import { existsSync, statSync } from 'node:fs';
import {
  attemptIdOf,
  digestOf,
  inPhase,
  isBudgetDue,
  isHolding,
  lastAttempt,
  wordAttempt,
  type Prompt,
  type QueueState,
} from '@slipway/prompt-queue';
import {
  findRecord,
  isWriteFailure,
  loadText,
  readActiveQueue,
  readQueue,
  readTokenCount,
  type SessionRecord,
} from '@slipway/session-store';
import type { Cursor } from '@slipway/transcripts';
import type { Observation, Prompt as Outgoing } from '@slipway/transports';
import type { Context } from '../context.js';
import { describeRunEnd, noteEvents } from '../records/events.js';
import { redactorFor } from '../redaction/redactor.js';
import { describeRun, readFailure, toAgentEvents, toSight } from './facts.js';
import { QueueTransaction, updateQueue } from './transaction.js';

// Of a conversation that was going on before it was first looked at, only the end is read.
const MOST_EARLIER_BYTES = 2 * 1024 * 1024;

/** Brings the session's queue and history up to date. The result may lack the prompts that are done. */
export async function reconcileQueue(
  context: Context,
  observation: Observation,
  { isEnding }: { readonly isEnding?: boolean } = {},
): Promise<QueueState> {
  const { record } = observation;
  const active = await readActiveQueue(context, record.name);
  if (!hasNews(context, observation, active)) return active;
  const work = (queue: QueueTransaction): Promise<void> => catchUp(context, queue, observation, isEnding);
  try {
    return (await updateQueue(context, record, work)).state;
  } catch (error) {
    if (!isWriteFailure(error)) throw error;
    // The evidence stays, so on a full disk every reader comes to the same result.
    const unstored = new QueueTransaction(context, await readQueue(context, record.name));
    await work(unstored);
    return unstored.state;
  }
}

/** Before a run is ended or replaced. Trouble with the queue or the disk stops neither. */
export async function closeRun(context: Context, observation: Observation): Promise<void> {
  await reconcileQueue(context, observation, { isEnding: true }).catch(() => {});
  await noteEvents(context, observation.record, describeRunEnd(observation));
}

/** Settles from evidence a prompt whose sender died while submitting it. Under the session's lock. */
export async function recoverSubmissions(context: Context, observation: Observation): Promise<void> {
  const { record } = observation;
  if (inPhase(await readActiveQueue(context, record.name), 'submitting').length === 0) return;
  for (const prompt of inPhase(await readQueue(context, record.name), 'submitting')) {
    const outgoing = await toOutgoing(context, record, prompt);
    const submission = outgoing
      ? await context.transportOf(record).findArrival(observation, outgoing, lastAttempt(prompt)?.after)
      : ({
          receipt: 'unconfirmed',
          reason: 'its sender ended, and the file with its text is missing',
        } as const);
    await updateQueue(context, record, {
      type: 'submitted',
      id: prompt.id,
      submission,
      digest: outgoing?.digest,
    });
  }
}

/** A prompt as a transport takes it, unless its text has been lost. */
export async function toOutgoing(
  context: Context,
  record: SessionRecord,
  prompt: Prompt,
): Promise<(Outgoing & { digest: string }) | undefined> {
  const [{ name, agent, conversation }, { id, raw, attachments = [] }] = [record, prompt];
  const own = await loadText(context, name, prompt);
  if (own === undefined || !attachments.every((path) => existsSync(path))) return undefined;
  const words = wordAttempt(await readActiveQueue(context, name), prompt, own, {
    agent,
    conversationId: conversation?.id,
  });
  // An agent that is only told to go on has them already.
  const files = words.endsWith(own) ? attachments : [];
  const names = files.map(
    (path) => context.transportOf(record).nameFile?.(record, path) ?? `Attached file: ${path}`,
  );
  const [text, { at, isSteer } = {}] = [[words, ...names].join('\n'), lastAttempt(prompt)];
  return {
    id,
    attemptId: attemptIdOf(prompt),
    text,
    files,
    digest: digestOf(text),
    raw,
    isSteer,
    sending: { at },
  };
}

const sizeOf = (file?: string): number | undefined =>
  file ? statSync(file, { throwIfNoEntry: false })?.size : undefined;

function hasNews(context: Context, { record, dialog }: Observation, state: QueueState): boolean {
  const { prompts, hold, cursor } = state;
  const isDue = ({ phase, expiresAt = Infinity }: Prompt): boolean =>
    phase === 'queued' ? expiresAt <= context.now() : phase !== 'checking';
  if (prompts.some(isDue) || state.wantsCompaction || (dialog && dialog.id !== state.dialogId)) return true;
  const mayBeOver =
    (hold?.cause === 'auth' && hold.run !== record.startedAt) ||
    (hold?.agent ?? record.agent) !== record.agent;
  if (isHolding(hold) && (mayBeOver || hold.isQuiet)) return true;
  if (isBudgetDue(state, { dailyTokens: readTokenCount(record.dailyTokens) }, context.now())) return true;
  const file = context.transportOf(record).findConversationFile(record);
  const size = sizeOf(file);
  const isElsewhere = cursor !== undefined && file !== cursor.file;
  return size === undefined ? isElsewhere : isElsewhere || size !== (cursor?.offset ?? 0);
}

async function catchUp(
  context: Context,
  queue: QueueTransaction,
  observation: Observation,
  isEnding?: boolean,
): Promise<void> {
  const { record } = observation;
  if ((await findRecord(context, record.name))?.startedAt !== record.startedAt) return;
  await resolveReceipts(context, queue, observation);
  // A prompt that is being submitted has no receipt yet, and would be taken for one that someone has typed.
  if (inPhase(queue.state, 'submitting').length > 0) return;
  const [transport, run] = [context.transportOf(record), describeRun(context, record)];
  if (run.hasConversation) await readConversation(context, queue, observation);

  const shown =
    !run.hasConversation && observation.turn === 'idle' && (await transport.findShownError?.(observation));
  const failure = shown
    ? readFailure((await redactorFor(context, record)).text(shown), context.now())
    : undefined;
  const sight = {
    ...toSight(observation),
    failure: failure?.cause === 'other' ? undefined : failure,
  };
  await queue.dispatchObservation({ type: 'observed', run, observation: sight, isEnding }, record);
  if (queue.effects.some(({ type }) => type === 'compact')) {
    const text = await transport.findCompactCommand(observation);
    const id = `compact-${context.now().toString(36)}`;
    queue.dispatch({ type: 'compaction', prompt: text ? { id, text, source: 'compact' } : undefined });
  }
}

async function resolveReceipts(
  context: Context,
  queue: QueueTransaction,
  observation: Observation,
): Promise<void> {
  const transport = context.transportOf(observation.record);
  for (const prompt of inPhase(queue.state, 'delivered', 'running')) {
    const { isProvisional, receipt, reason, after, at = 0 } = lastAttempt(prompt) ?? {};
    if (!isProvisional) continue;
    const settlement =
      receipt === 'failed'
        ? { receipt, reason }
        : after && (await transport.resolveReceipt?.(observation, attemptIdOf(prompt), after));
    // What was seen before a prompt says nothing against it.
    if (settlement && (settlement.receipt === 'confirmed' || (observation.at ?? 0) >= at))
      queue.dispatch({ type: 'receipt', id: prompt.id, settlement });
  }
}

/** After `/clear`, the old file is read to its end first. */
async function readConversation(
  context: Context,
  queue: QueueTransaction,
  observation: Observation,
): Promise<void> {
  const { record } = observation;
  const [transport, run] = [context.transportOf(record), describeRun(context, record)];
  const current = transport.findConversationFile(record);
  for (const file of new Set([queue.state.cursor?.file, current])) {
    if (queue.state.cursor && file !== queue.state.cursor.file)
      queue.dispatch({ type: 'conversation-left', run });
    if (!file) continue;
    const { cursor: known, readUntil = record.createdAt } = queue.state;
    const times = { notBefore: known ? 0 : readUntil, now: context.now() };
    const conversationId = file === current ? record.conversation?.id : undefined;
    for (let [cursor, more] = [known ?? firstPlace(queue.state, file), true]; more;) {
      const batch = await transport.readEvents(record, cursor);
      ({ cursor, more } = batch);
      // Again after the read, so that no turn ends before its receipt is known.
      await resolveReceipts(context, queue, observation);
      const events = await toAgentEvents(batch, times, () => redactorFor(context, record));
      await queue.dispatchObservation({ type: 'read', run, events, cursor, conversationId }, record);
      await queue.writeLog();
    }
  }
}

function firstPlace(state: QueueState, file: string): Cursor {
  const awaited = inPhase(state, 'delivered').flatMap((prompt) => {
    const { after } = lastAttempt(prompt) ?? {};
    return after?.file === file ? [after.offset] : [];
  });
  return { file, offset: Math.max(0, Math.min((sizeOf(file) ?? 0) - MOST_EARLIER_BYTES, ...awaited)) };
}
