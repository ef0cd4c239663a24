import { readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { readEvents, type Cursor, type TranscriptFormat } from '@slipway/transcripts';
import { observe, observeUntil, type Observation } from '../observing/observe.js';
import { SLASH_COMMAND } from '../screen/box.js';
import type { Terminal } from '../terminal.js';
import { findRecordedBlock, findShownBlock } from './blocked.js';
import { clearBox } from './draft.js';
import { compactCommandOf, recognizerOf, type Prompt, type Submission } from './prompt.js';

/** A prompt whose submit key has been pressed. */
export interface TypedPrompt {
  readonly before: Observation;
  /** With the prompt in the box. */
  readonly shown: Observation;
  readonly keys: readonly string[];
  readonly at: number;
}

const CONFIRM_MS = 15_000;
const RECORD_DUE_MS = 1500;
const RETURN_DUE_MS = 1000;
const TURN_DUE_MS = 12_000;
const MOST_PRESSES = 4;
// Some agents round their timestamps.
const CLOCK_SLACK_MS = 1000;

/** Watches for the evidence that a submitted prompt has arrived: the transcript where that records it, and else the screen. */
export async function confirmPrompt(
  terminal: Terminal,
  { before, shown, keys, at }: TypedPrompt,
  prompt: Prompt,
): Promise<Submission> {
  const { text, raw } = prompt;
  const driver = terminal.agent.terminal;
  const isSpecial = SLASH_COMMAND.test(text) || (raw && text.startsWith('!'));
  // Without a transcript, a slow agent looks idle until it draws the turn. OpenCode folds a prompt that comes
  // meanwhile into a compaction's summary, and never answers it.
  const screenDriver = terminal.agent.screen;
  const isCompaction = screenDriver !== undefined && text.trim() === compactCommandOf(screenDriver);
  const isTurnDue = !driver && shown.turn === 'idle' && (!isSpecial || isCompaction);
  let [presses, hasLeftBox] = [1, false];
  for (let pause = 20; ; pause = Math.min(pause * 1.5, 250)) {
    await delay(pause);
    const observation = await observe(terminal);
    const after = await findInTranscript(terminal, observation, prompt, before.cursor, at);
    if (after) return { receipt: 'confirmed', after };
    if (!observation.isAlive && observation.state !== 'unknown')
      return isSpecial
        ? { receipt: 'confirmed' }
        : { receipt: 'unconfirmed', reason: 'the agent ended before it showed the prompt' };

    const waited = Date.now() - at;
    const isRecordOverdue = hasLeftBox && !isSpecial && observation.turn === 'idle' && waited > RECORD_DUE_MS;
    const refusal =
      (await findRecordedBlock(terminal, observation, before.cursor, at)) ??
      (isRecordOverdue ? await findShownBlock(terminal, observation, text) : undefined);
    if (refusal !== undefined) return takeBack(terminal, shown, refusal);
    hasLeftBox ||=
      observation.state !== 'unknown' &&
      (observation.box?.text !== shown.box?.text ||
        (!observation.box && observation.dialog?.id !== shown.dialog?.id));
    // An agent that is starting or busy can drop the key. It is safe to press again while the prompt is seen in the box.
    if (
      !hasLeftBox &&
      observation.box &&
      (observation.turn === 'idle' || observation.turn === shown.turn) &&
      waited > presses * RECORD_DUE_MS &&
      presses++ < MOST_PRESSES
    )
      await terminal.sendKeys(keys);

    // Many commands leave no record, and a steer gets one only when the agent comes to it.
    const hasNoRecordDue = isSpecial || shown.turn === 'working' || !driver;
    const hasNewFooter = ![undefined, shown.box?.lastFooter].includes(observation.box?.lastFooter);
    const hasBegun =
      hasNewFooter ||
      observation.turn !== shown.turn ||
      observation.run.conversation?.id !== before.run.conversation?.id;
    if (hasLeftBox && hasNoRecordDue && (hasBegun || waited > (isTurnDue ? TURN_DUE_MS : RECORD_DUE_MS))) {
      const { conversation } = observation.run;
      if (conversation && conversation.id === before.run.conversation?.id && driver?.silentResets?.test(text))
        await terminal.saveRun(observation.run, {
          conversation: { ...conversation, cleared: true },
        });
      return { receipt: 'confirmed', after: before.cursor };
    }
    if (waited > CONFIRM_MS + text.length / 50)
      return {
        receipt: 'unconfirmed',
        reason: hasLeftBox
          ? 'it did not show in the transcript'
          : `it is still in the agent's input box after ${keys.join(' ')}, to which its key bindings may give another meaning`,
      };
  }
}

/** Claude Code puts a blocked prompt back in its box. */
async function takeBack(terminal: Terminal, shown: Observation, reason: string): Promise<Submission> {
  const isBack = ({ box, turn }: Observation): boolean => turn === 'idle' && box?.text === shown.box?.text;
  const observation = await observeUntil(terminal, isBack, RETURN_DUE_MS);
  if (isBack(observation)) await clearBox(terminal, observation);
  return { receipt: 'failed', reason };
}

/** The place just before the prompt, in the transcript that has it. A record from before `since` is another prompt's, however alike. */
export async function findInTranscript(
  terminal: Terminal,
  { run }: Observation,
  prompt: Prompt,
  before?: Cursor,
  since = 0,
): Promise<Cursor | undefined> {
  const driver = terminal.agent.terminal;
  const { file, cleared } = run.conversation ?? {};
  if (!driver || !file) return undefined;
  const found = await findInFile(
    before?.file === file ? before : { file, offset: 0 },
    driver.transcript,
    prompt,
    since,
  );
  if (found || !driver.idOfTranscript || !(cleared || Date.now() - since > RECORD_DUE_MS)) return found;

  const taken = [file, ...((await terminal.listTakenTranscripts?.()) ?? [])];
  for (const sibling of readdirSync(dirname(file)).map((name) => join(dirname(file), name))) {
    const stats = statSync(sibling, { throwIfNoEntry: false });
    if (!stats?.isFile() || stats.mtimeMs < since - CLOCK_SLACK_MS || taken.includes(sibling)) continue;
    const place = await findInFile({ file: sibling, offset: 0 }, driver.transcript, prompt, since);
    const id = place && driver.idOfTranscript(sibling);
    if (id) return terminal.saveRun(run, { conversation: { id, file: sibling } }).then(() => place);
  }
  return undefined;
}

async function findInFile(
  from: Cursor,
  format: TranscriptFormat,
  prompt: Prompt,
  since: number,
): Promise<Cursor | undefined> {
  const isArrival = recognizerOf(prompt);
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
