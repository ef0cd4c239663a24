import { readEvents, type Cursor } from '@slipway/transcripts';
import type { Context } from './context.js';
import { ensureDrainer } from './drain.js';
import { SessionError } from './error.js';
import { driverOf, inspect, isLive, notRunning, type Observation } from './observe.js';
import { isArrivalOf } from './prompt-text.js';
import { readQueue, receiptsOf } from './queue.js';
import { loadRecord } from './record.js';
import { send } from './send.js';
import { describe, dialogOf } from './status.js';
import type { Reply, SendOptions, SessionStatus, WaitOptions } from './types.js';

/** Until it is idle with nothing queued, or at a dialog. */
export async function wait(
  context: Context,
  name: string,
  { timeoutMs = Infinity }: WaitOptions = {},
): Promise<SessionStatus> {
  const seen = await watch(context, name, timeoutMs, async (look, queued) => {
    if (look.turn === 'waiting') return look;
    return look.state === 'running' && look.turn !== 'working' && !queued ? look : undefined;
  });
  return describe(context, await context.tmux(), seen);
}

/** Sends a prompt, and gives the agent's messages in the turn that took it up. */
export async function ask(
  context: Context,
  name: string,
  text: string,
  options: SendOptions & WaitOptions = {},
): Promise<Reply> {
  const record = await loadRecord(context, name);
  const format = driverOf(record)?.transcript;
  if (!format)
    throw new SessionError(
      'NO_TRANSCRIPT',
      `Slipway cannot read the replies of ${record.agent}`,
      'Nothing was sent. Send without waiting, and read its screen with `slipway logs`.',
    );

  const { timeoutMs = Infinity } = options;
  const began = performance.now();
  let receipt = await send(context, name, text, { ...options, timeoutMs: Math.min(timeoutMs, 60_000) });
  const isArrival = isArrivalOf(text);
  const texts: string[] = [];
  let cursor: Cursor | undefined;
  let error: string | undefined;
  let isOurs = false;
  let idleSince = Infinity;
  const reply = (outcome: Reply['outcome']): Reply => ({ outcome, receipt, text: texts.join('\n\n'), error });

  return watch(
    context,
    name,
    timeoutMs,
    async (seen) => {
      const queue = await readQueue(context, name);
      receipt = receiptsOf(queue).findLast(({ id }) => id === receipt.id) ?? receipt;
      if (receipt.receipt === 'failed' || receipt.receipt === 'unconfirmed') return reply('undelivered');
      const before = queue.receipts.findLast(({ id }) => id === receipt.id)?.after;
      cursor ??= before;
      // Where an interrupt ended this turn, which the transcript may not show.
      const { turnOver } = seen.record;
      const cut =
        before && turnOver?.file === before.file && turnOver.offset > before.offset
          ? turnOver.offset
          : Infinity;

      for (let more = true; cursor && more;) {
        const batch = await readEvents(cursor.file, format, cursor);
        ({ cursor, more } = batch);
        for (const event of batch.events) {
          if (!isOurs) isOurs = event.type !== 'queued' && isArrival(event);
          else if (event.offset > cut) return reply('interrupted');
          else if (event.type === 'text') texts.push(event.text);
          else if (event.type === 'error') error = event.text;
          else if (event.type === 'turn-ended') return reply(error ? 'error' : 'ended');
          else if (event.type === 'interrupted') return reply('interrupted');
        }
      }
      if (seen.turn === 'waiting') return { ...reply('waiting'), dialog: await dialogOf(context, seen) };

      // A command has no turn, and a turn that is cancelled before any output has no ending.
      idleSince =
        seen.turn === 'idle' && receipt.receipt !== 'queued'
          ? Math.min(idleSince, performance.now())
          : Infinity;
      return performance.now() - idleSince > 1000
        ? reply(text.startsWith('/') || options.raw ? 'ended' : 'interrupted')
        : undefined;
    },
    began,
  );
}

/** Looks until `judge` gives a result. A failed probe is waited out; a session that has ended is an error. */
async function watch<T>(
  context: Context,
  name: string,
  timeoutMs: number,
  judge: (seen: Observation, queued: boolean) => Promise<T | undefined>,
  began = performance.now(),
): Promise<T> {
  const tmux = await context.tmux();
  for (let round = 0; ; round++) {
    // The queue first: a prompt leaves it only after its turn has begun.
    const queued = (await readQueue(context, name)).entries.length > 0;
    const seen = await inspect(context, tmux, name);
    const result = await judge(seen, queued);
    if (result !== undefined) return result;
    if (!isLive(seen) && seen.state !== 'starting' && seen.state !== 'unknown') throw notRunning(seen);

    if (performance.now() - began >= timeoutMs) {
      throw new SessionError(
        'TIMEOUT',
        `${name} was not done after ${timeoutMs / 1000} s${seen.error ? `: ${seen.error.message}` : ''}`,
        'It goes on, with anything that is queued.',
      );
    }
    // In case the drainer was killed.
    if (queued && round % 20 === 0) await ensureDrainer(context, name);
    await context.pause(Math.min(100 + round * 10, 500));
  }
}
