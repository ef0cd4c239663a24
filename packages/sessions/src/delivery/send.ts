import { randomUUID } from 'node:crypto';
import type { Context } from '../context.js';
import { SessionError } from '../error.js';
import { ENDING_DUE_MS } from '../history/conclude.js';
import { redactorFor } from '../redaction/redactor.js';
import { deliver, judgeReadiness, takeStock } from './deliver.js';
import { explainDraft } from './draft.js';
import { describeHold, explainHold, type Hold } from './hold.js';
import { readCurrentQueue } from './recover.js';
import { ensureDrainer } from './ensure-drainer.js';
import { observeSession } from '../status/observe.js';
import { notRunning } from '../transports/not-running.js';
import type { Observation } from '../transports/transport.js';
import { checkPrompt, checkRetry } from './prompt-text.js';
import { changeQueue, readQueue } from '../records/queue-file.js';
import { append, receiptsOf, settle, type QueueEntry } from '../records/queue.js';
import { loadRecord, type SessionRecord } from '../records/session.js';
import type { Receipt, SendOptions } from '../types.js';

const [SHORTEST_CONFIRMATION_MS, LONGEST_CONFIRMATION_MS] = [2000, 10_000];

/** Where an agent confirms a prompt only with its first answer, that is waited for a while. */
export async function send(
  context: Context,
  name: string,
  text: string,
  options: SendOptions = {},
): Promise<Receipt> {
  let receipt = await submitOrQueue(context, name, text, options);
  if (receipt.receipt !== 'pasted') return receipt;
  const { timeoutMs = Infinity } = options;
  const deadline =
    performance.now() + Math.min(Math.max(timeoutMs, SHORTEST_CONFIRMATION_MS), LONGEST_CONFIRMATION_MS);
  try {
    const transport = context.transportOf(await loadRecord(context, name));
    for (
      let pause = 25;
      transport.settlePasted && receipt.receipt === 'pasted' && performance.now() < deadline;
      pause *= 1.3
    ) {
      await context.pause(Math.min(pause, 300));
      receipt =
        receiptsOf(await readCurrentQueue(context, name)).findLast(({ id }) => id === receipt.id) ?? receipt;
    }
  } catch {
    // An error would tell the caller that nothing was sent.
  }
  return receipt;
}

export async function submitOrQueue(
  context: Context,
  name: string,
  text: string,
  options: SendOptions = {},
): Promise<Receipt> {
  const { id = randomUUID().slice(0, 13), raw, source, ttlMs, timeoutMs = 60_000 } = options;
  checkPrompt(text);
  const record = await loadRecord(context, name);
  refuseUnsupported(context, record, options);
  const began = performance.now();
  const deadline = began + timeoutMs;
  const entry: QueueEntry = {
    id,
    text,
    raw,
    source,
    excerpt: (await redactorFor(context, record)).excerpt(text),
    retries: checkRetry(options.retry),
    queuedAt: Date.now(),
    expiresAt: ttlMs === undefined ? undefined : Date.now() + ttlMs,
  };
  let whyQueued: string | undefined;

  /** Whether the prompt now has a receipt. */
  async function attempt(): Promise<boolean> {
    const seen = await observeSession(context, name);
    const summary = await takeStock(context, seen);
    const queue = await readQueue(context, name);
    if (receiptsOf(queue).some((receipt) => receipt.id === id)) return true;
    // What was seen may be an effect of the interruption, and a receipt would answer every repeat of this id.
    context.options.signal?.throwIfAborted();

    const isFirst = queue.entries.length === 0 || options.now;
    const readiness = judgeReadiness(seen, summary);
    if (
      seen.state === 'starting' &&
      seen.turn !== 'waiting' &&
      readiness !== 'held' &&
      isFirst &&
      performance.now() < deadline
    )
      return false;
    if (readiness === 'unsure' && isFirst && performance.now() < began + 2 * ENDING_DUE_MS) return false;
    if (isFirst && (readiness === 'ready' || (options.now && seen.turn === 'working')))
      whyQueued = (await deliver(context, seen, entry, { isNew: true }))?.reason;
    else if (seen.isAlive || seen.state === 'starting' || options.hold) {
      whyQueued = explainWait(seen, summary.hold);
      await changeQueue(context, name, (current) => append(current, entry));
    } else {
      const { message, hint } = notRunning(seen);
      await changeQueue(context, name, (current) =>
        settle(current, [entry], { receipt: 'failed', reason: `${message}. ${hint}` }),
      );
    }
    return true;
  }

  // The lock is let go between tries, so that a start-up dialog can be answered.
  let failure: unknown;
  try {
    while (!(await context.withSessionLock(name, attempt))) await context.pause(150);
  } catch (error) {
    failure = error;
  }

  // An error tells the caller that nothing was sent, so it is thrown only when that is true.
  const queue = await readQueue(context, name);
  const receipt = receiptsOf(queue).findLast((item) => item.id === id);
  if (!receipt) throw failure;
  if (queue.entries.length > 0 || queue.kept?.length || record.compactAt)
    await ensureDrainer(context, name).catch(() => {});
  if (failure && queue.entries.some((item) => item.id === id && item.sending))
    return { ...receipt, receipt: 'unconfirmed', reason: (failure as Error).message };
  return receipt.receipt === 'queued' ? { ...receipt, reason: whyQueued } : receipt;
}

function explainWait(seen: Observation, hold?: Hold): string {
  const { name } = seen.record;
  const held = describeHold(hold);
  if (held) return explainHold(name, held);
  if (seen.turn === 'waiting') return `${name} is waiting at a dialog`;
  if (seen.turn === 'working') return `${name} is working`;
  if (seen.draft?.canMove === false) return explainDraft(name);
  return seen.state === 'running' ? 'other prompts are ahead of it' : notRunning(seen).message;
}

function refuseUnsupported(context: Context, record: SessionRecord, { now, raw }: SendOptions): void {
  const { steering, rawPrompts } = context.transportOf(record).capabilities(record);
  const { name, transport } = record;
  if (now && !steering)
    throw new SessionError(
      'UNSUPPORTED',
      `--now cannot steer a turn of ${name}, since its transport is ${transport}`,
      `Nothing was sent. Without --now it is queued, and \`slipway interrupt ${name}\` ends the turn.`,
    );
  if (raw && !rawPrompts)
    throw new SessionError(
      'UNSUPPORTED',
      `--raw cannot run a shell command in ${name}, since its transport is ${transport}`,
      `Nothing was sent. Use \`slipway exec --session ${name} -- COMMAND\`.`,
    );
}
