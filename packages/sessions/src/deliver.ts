import { setTimeout as delay } from 'node:timers/promises';
import type { TerminalDriver } from '@slipway/agents';
import { TmuxError, type Tmux } from '@slipway/tmux';
import { readEvents, type Cursor } from '@slipway/transcripts';
import type { Context } from './context.js';
import { driverOf, inspect, isLive, type Live, type Observation } from './observe.js';
import { framePrompt, isArrivalOf, isCommand } from './prompt-text.js';
import { changeQueue, readQueue, settle, type Entry, type Settled } from './queue.js';
import { patchRecord } from './record.js';
import { hasDraft } from './screen.js';

// All of this runs under the session's lock.

type Outcome = Pick<Settled, 'receipt' | 'reason' | 'after'>;

const CONFIRM_MS = 15_000;
const COMMAND_MS = 1500;
const SETTLE_MS = 5000;

export function isReady(seen: Live): boolean {
  return seen.state === 'running' && (seen.turn === 'idle' || seen.turn === 'unknown');
}

/** Pastes one prompt, once. `isNew`: it is not in the queue yet. Nothing happens to a queued one that has been removed. */
export async function deliver(
  context: Context,
  tmux: Tmux,
  seen: Live,
  entry: Entry,
  isNew: boolean,
): Promise<void> {
  const { name } = seen.record;
  const sending = { ...entry, sending: { after: seen.cursor } };
  let claimed = isNew;
  await changeQueue(context, name, (queue) => {
    const rest = queue.entries.filter(({ id }) => id !== entry.id);
    claimed ||= rest.length < queue.entries.length;
    return claimed ? { ...queue, entries: [sending, ...rest] } : queue;
  });
  if (!claimed) return;

  const outcome = await submit(context, tmux, seen, entry).catch((error: unknown): Outcome => {
    if (!(error instanceof TmuxError)) throw error;
    // After a timeout, tmux may yet have pasted it.
    return {
      receipt: error.code === 'TMUX_TIMEOUT' || error.code === 'TMUX_FAILED' ? 'unconfirmed' : 'failed',
      reason: error.message,
    };
  });
  // It has happened, so a full disk is waited out for a while. After that, `recover` settles it.
  for (const deadline = performance.now() + SETTLE_MS; ; await delay(200)) {
    try {
      return await changeQueue(context, name, (queue) => settle(queue, [entry], outcome));
    } catch (error) {
      if (performance.now() > deadline) throw error;
    }
  }
}

/** Settles the prompts whose sender died between its note and its receipt. */
export async function recover(context: Context, seen: Observation): Promise<void> {
  const { name } = seen.record;
  for (const entry of (await readQueue(context, name)).entries.filter(({ sending }) => sending)) {
    const found = await findArrival(seen, entry.text, entry.sending?.after);
    const outcome: Outcome = found
      ? { receipt: 'confirmed', after: found }
      : { receipt: 'unconfirmed', reason: 'its sender ended while it was being pasted' };
    await changeQueue(context, name, (queue) => settle(queue, [entry], outcome));
  }
}

async function submit(
  context: Context,
  tmux: Tmux,
  seen: Live,
  { text, raw = false }: Entry,
): Promise<Outcome> {
  const { pane, record, screen } = seen;
  const driver = driverOf(record);
  const framed = framePrompt(text, raw, driver);
  if (!driver) return tmux.paste(pane, framed, { submit: 'Enter' }).then(() => ({ receipt: 'pasted' }));

  if (screen && hasDraft(screen)) await tmux.sendKeys(pane, [driver.keys.setDraftAside]);
  if (seen.turn !== 'working') await tmux.paste(pane, framed, { submit: driver.keys.submit });
  else {
    // A running turn can open a dialog at any moment, and Enter would approve it. So look once more.
    await tmux.paste(pane, framed);
    if ((await inspect(context, tmux, record.name)).turn === 'waiting')
      return { receipt: 'unconfirmed', reason: 'a dialog opened, so it was not submitted' };
    await tmux.sendKeys(pane, [driver.keys.steer]);
  }
  return confirm(context, tmux, seen, text, driver, raw);
}

// Not ended by the caller's signal, so that the prompt gets its true receipt.
async function confirm(
  context: Context,
  tmux: Tmux,
  before: Live,
  text: string,
  driver: TerminalDriver,
  raw: boolean,
): Promise<Outcome> {
  const isSpecial = isCommand(text) || (raw && text.startsWith('!'));
  const began = performance.now();
  let presses = 1;
  for (let pause = 20; ; pause = Math.min(pause * 1.5, 250)) {
    await delay(pause);
    const seen = await inspect(context, tmux, before.record.name);
    const after = await findArrival(seen, text, before.cursor);
    if (after) return { receipt: 'confirmed', after };
    if (!isLive(seen) && seen.state !== 'unknown')
      return isSpecial
        ? { receipt: 'pasted' }
        : { receipt: 'unconfirmed', reason: 'the agent ended before it showed the prompt' };

    const waited = performance.now() - began;
    const isTaken = seen.screen !== undefined && !hasDraft(seen.screen);
    if (
      driver.dropsSubmit &&
      seen.screen &&
      !isTaken &&
      seen.turn === 'idle' &&
      waited > presses * COMMAND_MS &&
      presses++ <= 3
    ) {
      await tmux.sendKeys(before.pane, [driver.keys.submit]);
      continue;
    }
    // Many commands leave no record, or one only at their end.
    if (
      isSpecial &&
      (seen.turn !== before.turn || seen.record.conversation?.id !== before.record.conversation?.id)
    )
      return { receipt: 'confirmed', after: before.cursor };
    if (isSpecial && waited > COMMAND_MS && isTaken) {
      const { conversation } = seen.record;
      if (conversation && driver.silentResets?.test(text))
        await patchRecord(context, seen.record, { conversation: { ...conversation, cleared: true } });
      return { receipt: 'pasted', reason: 'the agent keeps no record of this command' };
    }
    if (before.turn === 'working' && waited > 2 * COMMAND_MS && isTaken)
      return {
        receipt: 'pasted',
        reason: 'the agent records it only when it gets to it',
        after: before.cursor,
      };
    if (waited > (isSpecial ? 3 * COMMAND_MS : CONFIRM_MS + text.length / 50)) {
      return {
        receipt: 'unconfirmed',
        reason: isTaken ? 'it did not show in the transcript' : "it is still in the agent's input box",
      };
    }
  }
}

/** A cursor from before the prompt, in the file that has it. */
async function findArrival(
  { record }: Observation,
  text: string,
  before?: Cursor,
): Promise<Cursor | undefined> {
  const format = driverOf(record)?.transcript;
  const file = record.conversation?.file;
  if (!format || !file) return undefined;
  const isArrival = isArrivalOf(text);
  for (let after = before?.file === file ? before : { file, offset: 0 }; ;) {
    const { events, cursor, more } = await readEvents(file, format, after);
    if (events.some(isArrival)) return after;
    if (!more) return undefined;
    after = cursor;
  }
}
