import { SessionError } from '../../error.js';
import { patchRecord } from '../../records/session.js';
import { requirePane } from '../panes/pane.js';
import { awaitChange, clearBox, putDraftBack, unmaskDraft } from './draft.js';
import { screenDriverOf } from './driver.js';
import { observeAgain, observeUntil, type Terminal, type TerminalObservation } from './state.js';

const TRIES = 3;
const ENDED_WITHIN_MS = 3000;
const BETWEEN_ESCAPES_MS = 150;

/** Presses Escape until the turn is seen to be over. A dialog or a vim mode may take the first one. */
export async function interruptTurn(terminal: Terminal, before: TerminalObservation): Promise<boolean> {
  // When idle, Escape opens a menu. At a start-up dialog it quits.
  if (before.turn === 'idle' || before.state === 'starting') return false;
  const { context, server } = terminal;
  const [tmux, pane] = [await server.connect(), requirePane(before)];
  const driver = screenDriverOf(before.record);
  if (!driver) return tmux.sendKeys(pane, ['Escape']).then(() => true);

  const hasEnded = ({ turn, state }: TerminalObservation): boolean => turn === 'idle' || state === 'exited';
  let seen = before;
  for (let tries = 0; tries < TRIES && !hasEnded(seen); tries++) {
    if (driver.escapeClears) seen = await unmaskDraft(terminal, seen);
    if (driver.escapeClears && seen.draft)
      throw new SessionError(
        'INTERRUPT_FAILED',
        `${before.record.name} has a half-typed draft, which Escape would erase`,
        `The turn goes on, and the queue is kept. Send or clear the draft with \`slipway attach ${before.record.name}\`, or use \`slipway stop ${before.record.name}\`.`,
      );
    for (let presses = seen.turn === 'working' ? (driver.escapes ?? 1) : 1; presses > 0; presses--) {
      await tmux.sendKeys(pane, ['Escape']);
      await context.pause(BETWEEN_ESCAPES_MS);
      // Once the turn is over, a second Escape clears the box.
      if (presses > 1 && seen.draft && hasEnded(await observeAgain(terminal, seen))) break;
    }
    seen = await observeUntil(terminal, seen, hasEnded, ENDED_WITHIN_MS);
  }
  if (!hasEnded(seen))
    throw new SessionError(
      'INTERRUPT_FAILED',
      `${before.record.name} is still ${seen.turn} after Escape was pressed ${TRIES} times`,
      `Its settings may give that key another meaning. The queue is kept. Use \`slipway attach ${before.record.name}\`, or restart it.`,
    );

  await context.pause(200);
  const after = await observeAgain(terminal, before);
  const { cursor, record } = after;
  if (cursor) await patchRecord(context, record, { turnOver: { file: cursor.file, offset: cursor.offset } });
  // Some agents put the prompt or a steer back in their input box. One that a person sent is told from typing by standing still.
  if (before.box?.text === '' && after.box?.text) {
    const returned = await unmaskDraft(terminal, after);
    const still = returned.draft ? await awaitChange(terminal, returned) : returned;
    if (still.box?.text === after.box.text) await clearBox(terminal, still);
  }
  await putDraftBack(terminal, after);
  return true;
}
