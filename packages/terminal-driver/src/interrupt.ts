import { advise } from '@slipway/errors';
import { TerminalError } from './error.js';
import { observe, observeUntil, type Observation } from './observing/observe.js';
import type { Terminal } from './terminal.js';
import { awaitChange, clearBox, putDraftBack, unmaskDraft } from './typing/draft.js';
import { findPress } from './typing/keys.js';

const TRIES = 3;
const ENDED_WITHIN_MS = 3000;
const BETWEEN_ESCAPES_MS = 150;

/** Presses Escape, or the key that the user has in its place, until the turn is seen to be over. A dialog or a vim mode may take the first one. It gives whether there was a turn to end. */
export async function interruptTurn(terminal: Terminal, before: Observation): Promise<boolean> {
  // When idle, Escape opens a menu. At a start-up dialog it quits.
  if (before.turn === 'idle' || before.state === 'starting') return false;
  const driver = terminal.agent.screen;
  if (!driver) return terminal.sendKeys(['Escape']).then(() => true);

  const { keys, problem } = await findPress(terminal, 'interrupt');
  if (!keys && before.turn === 'working')
    throw new TerminalError(
      'INTERRUPT_FAILED',
      `The turn of ${terminal.name} goes on: ${problem}`,
      advise`Bind another key there, or use ${terminal.attach}.`,
    );

  const hasEnded = ({ turn, state }: Observation): boolean => turn === 'idle' || state === 'exited';
  let observation = before;
  for (let tries = 0; tries < TRIES && !hasEnded(observation); tries++) {
    if (driver.escapeClears) observation = await unmaskDraft(terminal, observation);
    if (driver.escapeClears && observation.draft)
      throw new TerminalError(
        'INTERRUPT_FAILED',
        `${terminal.name} has a half-typed draft, which Escape would erase`,
        advise`The turn goes on. Send or clear the draft with ${terminal.attach}.`,
      );
    // In vim mode Claude Code takes its key only once Escape has left insert mode.
    if (tries > 0 && observation.turn === 'working' && keys?.join() !== 'Escape') {
      await terminal.sendKeys(['Escape']);
      await terminal.pause(BETWEEN_ESCAPES_MS);
    }
    for (let presses = observation.turn === 'working' ? (driver.escapes ?? 1) : 1; presses > 0; presses--) {
      await terminal.sendKeys(keys && observation.turn === 'working' ? keys : ['Escape']);
      await terminal.pause(BETWEEN_ESCAPES_MS);
      // Once the turn is over, a second Escape clears the box.
      if (presses > 1 && observation.draft && hasEnded(await observe(terminal))) break;
    }
    observation = await observeUntil(terminal, hasEnded, ENDED_WITHIN_MS);
  }
  if (!hasEnded(observation))
    throw new TerminalError(
      'INTERRUPT_FAILED',
      `${terminal.name} is still ${observation.turn} after ${keys?.join(' ') ?? 'Escape'} was pressed ${TRIES} times`,
      advise`Its settings may give that key another meaning. Use ${terminal.attach}, or restart it.`,
    );

  await terminal.pause(200);
  const after = await observe(terminal);
  const { cursor, run } = after;
  if (cursor) await terminal.saveRun(run, { turnOver: { file: cursor.file, offset: cursor.offset } });
  // Some agents put the prompt or a steer back in their input box. One that a person sent is told from typing by standing still.
  if (before.box?.text === '' && after.box?.text) {
    const returned = await unmaskDraft(terminal, after);
    const still = returned.draft ? await awaitChange(terminal, returned) : returned;
    if (still.box?.text === after.box.text) await clearBox(terminal, still);
  }
  await putDraftBack(terminal);
  return true;
}
