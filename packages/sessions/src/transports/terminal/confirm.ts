import { readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { readEvents, type Cursor, type TranscriptFormat } from '@slipway/transcripts';
import type { Context } from '../../context.js';
import { isArrivalOf, isCommand } from '@slipway/prompt-queue';
import type { Prompt } from '../transport.js';
import { findRecord, listNames, patchRecord } from '../../records/session.js';
import { requirePane } from '../panes/pane.js';
import type { Observation, Submission } from '../transport.js';
import { compactCommandOf, driverOf, screenDriverOf } from './driver.js';
import { observeAgain, type Terminal, type TerminalObservation } from './state.js';

/** A prompt whose submit key has been pressed. */
export interface TypedPrompt {
  readonly before: TerminalObservation;
  /** With the prompt in the box. */
  readonly shown: TerminalObservation;
  readonly key: string;
  readonly at: number;
}

const CONFIRM_MS = 15_000;
const RECORD_DUE_MS = 1500;
const TURN_DUE_MS = 12_000;
const MOST_PRESSES = 4;
// Some agents round their timestamps.
const CLOCK_SLACK_MS = 1000;

/** Watches for the evidence that a submitted prompt has arrived: the transcript where that records it, and else the screen. */
export async function confirmPrompt(
  terminal: Terminal,
  { before, shown, key, at }: TypedPrompt,
  prompt: Prompt,
): Promise<Submission> {
  const { text, raw } = prompt;
  const driver = driverOf(before.record);
  const isSpecial = isCommand(text) || (raw && text.startsWith('!'));
  // Without a transcript, a slow agent looks idle until it draws the turn. OpenCode folds a prompt that comes
  // meanwhile into a compaction's summary, and never answers it.
  const screenDriver = screenDriverOf(before.record);
  const isCompaction = screenDriver !== undefined && text.trim() === compactCommandOf(screenDriver);
  const isTurnDue = !driver && shown.turn === 'idle' && (!isSpecial || isCompaction);
  let [presses, hasLeftBox] = [1, false];
  for (let pause = 20; ; pause = Math.min(pause * 1.5, 250)) {
    await delay(pause);
    const seen = await observeAgain(terminal, before);
    const after = await findInTranscript(terminal.context, seen, prompt, before.cursor, at);
    if (after) return { receipt: 'confirmed', after };
    if (!seen.isAlive && seen.state !== 'unknown')
      return isSpecial
        ? { receipt: 'confirmed' }
        : { receipt: 'unconfirmed', reason: 'the agent ended before it showed the prompt' };

    const waited = Date.now() - at;
    hasLeftBox ||=
      seen.state !== 'unknown' &&
      (seen.box?.text !== shown.box?.text || (!seen.box && seen.dialog?.id !== shown.dialog?.id));
    // An agent that is starting or busy can drop the key. It is safe to press again while the prompt is seen in the box.
    if (
      !hasLeftBox &&
      seen.box &&
      (seen.turn === 'idle' || seen.turn === shown.turn) &&
      waited > presses * RECORD_DUE_MS &&
      presses++ < MOST_PRESSES
    )
      await (await terminal.server.connect()).sendKeys(requirePane(before), [key]);

    // Many commands leave no record, and a steer gets one only when the agent comes to it.
    const hasNoRecordDue = isSpecial || shown.turn === 'working' || !driver;
    const hasNewFooter = ![undefined, shown.box?.lastFooter].includes(seen.box?.lastFooter);
    const hasBegun =
      hasNewFooter ||
      seen.turn !== shown.turn ||
      seen.record.conversation?.id !== before.record.conversation?.id;
    if (hasLeftBox && hasNoRecordDue && (hasBegun || waited > (isTurnDue ? TURN_DUE_MS : RECORD_DUE_MS))) {
      const { conversation } = seen.record;
      if (
        conversation &&
        conversation.id === before.record.conversation?.id &&
        driver?.silentResets?.test(text)
      )
        await patchRecord(terminal.context, seen.record, {
          conversation: { ...conversation, cleared: true },
        });
      return { receipt: 'confirmed', after: before.cursor };
    }
    if (waited > CONFIRM_MS + text.length / 50)
      return {
        receipt: 'unconfirmed',
        reason: hasLeftBox ? 'it did not show in the transcript' : "it is still in the agent's input box",
      };
  }
}

/** The place just before the prompt, in the transcript that has it. A record from before `since` is another prompt's, however alike. */
export async function findInTranscript(
  context: Context,
  { record }: Observation,
  prompt: Prompt,
  before?: Cursor,
  since = 0,
): Promise<Cursor | undefined> {
  const driver = driverOf(record);
  const { file, cleared } = record.conversation ?? {};
  if (!driver || !file) return undefined;
  const found = await findInFile(
    before?.file === file ? before : { file, offset: 0 },
    driver.transcript,
    prompt,
    since,
  );
  if (found || !driver.idOfTranscript || !(cleared || Date.now() - since > RECORD_DUE_MS)) return found;

  const others = await Promise.all(
    (await listNames(context)).map((name) => findRecord(context, name).catch(() => undefined)),
  );
  for (const sibling of readdirSync(dirname(file)).map((name) => join(dirname(file), name))) {
    const stats = statSync(sibling, { throwIfNoEntry: false });
    if (
      !stats?.isFile() ||
      stats.mtimeMs < since - CLOCK_SLACK_MS ||
      others.some((other) => other?.conversation?.file === sibling)
    )
      continue;
    const place = await findInFile({ file: sibling, offset: 0 }, driver.transcript, prompt, since);
    const id = place && driver.idOfTranscript(sibling);
    if (id) return patchRecord(context, record, { conversation: { id, file: sibling } }).then(() => place);
  }
  return undefined;
}

async function findInFile(
  from: Cursor,
  format: TranscriptFormat,
  prompt: Prompt,
  since: number,
): Promise<Cursor | undefined> {
  const isArrival = isArrivalOf(prompt);
  for (let after = from; ;) {
    const { events, cursor, more } = await readEvents(from.file, format, after);
    const arrival = events.find(
      (event) => isArrival(event) && !(Date.parse(event.at ?? '') < since - CLOCK_SLACK_MS),
    );
    const earlier = arrival && events.findLast(({ offset }) => offset < arrival.offset);
    if (arrival) return earlier ? { file: from.file, offset: earlier.offset } : after;
    if (!more) return undefined;
    after = cursor;
  }
}
