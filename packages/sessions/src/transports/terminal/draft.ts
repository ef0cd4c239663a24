// A person's half-typed text is never cleared. It stays, or it is set aside where it can be put back exactly.
import type { Key } from '@slipway/tmux';
import { requirePane } from '../panes/pane.js';
import { screenDriverOf } from './driver.js';
import { hasText } from './screen/box.js';
import { observeUntil, type Terminal, type TerminalObservation } from './state.js';
import { changeNote, fingerprintOf, readNote } from './typed-note.js';

const CURSOR_MOVES_MS = 500;
/** A text that has not changed for this long is not being typed. */
const STILL_MS = 800;
const RETURNS_BY_ITSELF_MS = 600;

const boxOf = ({ box, dialog }: TerminalObservation): TerminalObservation['box'] => box ?? dialog?.box;
const isEmpty = (seen: TerminalObservation): boolean => !hasText(boxOf(seen));

async function press({ server }: Terminal, seen: TerminalObservation, key: Key): Promise<void> {
  await (await server.connect()).sendKeys(requirePane(seen), [key]);
}

/** Empties the box as far as that loses nothing. The caller sees from the result whether it is empty. */
export async function makeRoom(terminal: Terminal, first: TerminalObservation): Promise<TerminalObservation> {
  const seen = await unmaskDraft(terminal, first);
  if (isEmpty(seen)) return seen;
  if (!seen.draft) return clearBox(terminal, seen);
  if (!seen.draft.canMove) return seen;
  const still = await awaitChange(terminal, seen);
  return still.box?.text === seen.box?.text && still.draft?.canMove ? stashDraft(terminal, still) : still;
}

/** The cursor moves to the end of a draft, and not of a suggestion. */
export async function unmaskDraft(
  terminal: Terminal,
  seen: TerminalObservation,
): Promise<TerminalObservation> {
  if (!boxOf(seen)?.text || !isEmpty(seen)) return seen;
  await press(terminal, seen, 'End');
  return observeUntil(terminal, seen, (now) => !isEmpty(now), CURSOR_MOVES_MS);
}

/** The box after a while, or as soon as someone types in it. */
export function awaitChange(terminal: Terminal, seen: TerminalObservation): Promise<TerminalObservation> {
  return observeUntil(terminal, seen, ({ box }) => box?.text !== seen.box?.text, STILL_MS);
}

/** For a text that is no person's. On an empty box Ctrl-C begins to quit, and during a turn it ends that. */
export async function clearBox(terminal: Terminal, seen: TerminalObservation): Promise<TerminalObservation> {
  if (seen.turn !== 'idle' || !hasText(seen.box)) return seen;
  await press(terminal, seen, 'C-c');
  const after = await observeUntil(terminal, seen, isEmpty);
  if (isEmpty(after)) changeNote(terminal.context, seen.record.name, () => ({ pending: undefined }));
  return after;
}

/** Nothing is pressed if that would overwrite a draft that is set aside already. */
export async function stashDraft(
  terminal: Terminal,
  seen: TerminalObservation,
): Promise<TerminalObservation> {
  const [driver, box] = [screenDriverOf(seen.record), boxOf(seen)];
  if (!driver?.stash || !box?.text || box.isStashFull) return seen;
  const { name } = seen.record;
  changeNote(terminal.context, name, () => ({ stashed: true }));
  await press(terminal, seen, driver.keys.setDraftAside);
  const after = await observeUntil(terminal, seen, (now) => boxOf(now)?.text !== box.text);
  if (boxOf(after)?.text === box.text)
    changeNote(terminal.context, name, () => ({ stuck: fingerprintOf(box.text) }));
  return after;
}

/**
 * Brings back a draft that was set aside, also by a sender that was killed. Behind a dialog it stays aside until the
 * next call. It throws nothing, since what the draft made room for has happened.
 */
export async function putDraftBack(terminal: Terminal, before: TerminalObservation): Promise<void> {
  const { name } = before.record;
  const driver = screenDriverOf(before.record);
  if (!driver?.stash || !readNote(terminal.context, name).stashed) return;
  const isBack = (seen: TerminalObservation): boolean => boxOf(seen)?.isStashFull === false;
  try {
    // It comes back by itself after a prompt, and the key would then set it aside again.
    let seen = await observeUntil(terminal, before, isBack, RETURNS_BY_ITSELF_MS);
    if (!isBack(seen) && !seen.draft) seen = await clearBox(terminal, seen);
    if (seen.box?.isStashFull && isEmpty(seen)) {
      await press(terminal, seen, driver.keys.setDraftAside);
      seen = await observeUntil(terminal, seen, isBack);
    }
    if (isBack(seen)) changeNote(terminal.context, name, () => ({ stashed: undefined }));
  } catch {
    // The agent keeps it, and shows that it does.
  }
}
