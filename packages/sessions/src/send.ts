import { randomUUID } from 'node:crypto';
import type { Context } from './context.js';
import { deliver, isReady, recover } from './deliver.js';
import { ensureDrainer } from './drain.js';
import { inspect, isLive, notRunning } from './observe.js';
import { checkPrompt } from './prompt-text.js';
import { append, changeQueue, readQueue, receiptsOf, settle, type Entry } from './queue.js';
import { loadRecord } from './record.js';
import type { Receipt, SendOptions } from './types.js';

export async function send(
  context: Context,
  name: string,
  text: string,
  options: SendOptions = {},
): Promise<Receipt> {
  const { id = randomUUID().slice(0, 13), raw, source, ttlMs, timeoutMs = 60_000 } = options;
  checkPrompt(text);
  await loadRecord(context, name);
  const tmux = await context.tmux();
  const deadline = performance.now() + timeoutMs;
  const entry: Entry = {
    id,
    text,
    raw,
    source,
    queuedAt: Date.now(),
    expiresAt: ttlMs === undefined ? undefined : Date.now() + ttlMs,
  };
  let why: string | undefined;

  /** Whether the prompt now has a receipt. */
  async function attempt(): Promise<boolean> {
    const seen = await inspect(context, tmux, name);
    await recover(context, seen);
    const queue = await readQueue(context, name);
    if (receiptsOf(queue).some((receipt) => receipt.id === id)) return true;

    const isFirst = queue.entries.length === 0 || options.now;
    if (seen.state === 'starting' && seen.turn !== 'waiting' && isFirst && performance.now() < deadline)
      return false;
    if (isFirst && isLive(seen) && (isReady(seen) || (options.now && seen.turn === 'working')))
      await deliver(context, tmux, seen, entry, true);
    else if (isLive(seen) || seen.state === 'starting' || options.hold) {
      why =
        seen.turn === 'waiting'
          ? `${name} is waiting at a dialog`
          : seen.turn === 'working'
            ? `${name} is working`
            : seen.state === 'running'
              ? 'other prompts are ahead of it'
              : notRunning(seen).message;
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
    while (!(await context.lock(name, attempt))) await context.pause(150);
  } catch (error) {
    failure = error;
  }

  // An error tells the caller that nothing was sent, so it is thrown only when that is true.
  const queue = await readQueue(context, name);
  const receipt = receiptsOf(queue).findLast((item) => item.id === id);
  if (!receipt) throw failure;
  if (queue.entries.length > 0) await ensureDrainer(context, name).catch(() => {});
  if (failure && queue.entries.some((item) => item.id === id && item.sending))
    return { ...receipt, receipt: 'unconfirmed', reason: (failure as Error).message };
  return receipt.receipt === 'queued' ? { ...receipt, reason: why } : receipt;
}
