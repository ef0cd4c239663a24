// A person's half-typed text is never cleared. It stays, or it is set aside where it can be put back exactly.
import { observeUntil, type Observation } from '../observing/observe.js';
import { hasText } from '../screen/box.js';
import type { Terminal } from '../terminal.js';
import { press } from './keys.js';
import { changeNote, fingerprintOf, readNote } from './typed-note.js';

const CURSOR_MOVES_MS = 500;
/** A text that has not changed for this long is not being typed. */
const STILL_MS = 800;
const RETURNS_BY_ITSELF_MS = 600;

const boxOf = ({ box, dialog }: Observation): Observation['box'] => box ?? dialog?.box;
const isEmpty = (observation: Observation): boolean => !hasText(boxOf(observation));

/** Empties the box as far as that loses nothing. The caller sees from the result whether it is empty. */
export async function makeRoom(terminal: Terminal, first: Observation): Promise<Observation> {
  const observation = await unmaskDraft(terminal, first);
  if (isEmpty(observation)) return observation;
  if (!observation.draft) return clearBox(terminal, observation);
  if (!observation.draft.canMove) return observation;
  const still = await awaitChange(terminal, observation);
  return still.box?.text === observation.box?.text && still.draft?.canMove
    ? stashDraft(terminal, still)
    : still;
}

/** The cursor moves to the end of a draft, and not of a suggestion. */
export async function unmaskDraft(terminal: Terminal, observation: Observation): Promise<Observation> {
  if (!boxOf(observation)?.text || !isEmpty(observation)) return observation;
  await terminal.sendKeys(['End']);
  return observeUntil(terminal, (now) => !isEmpty(now), CURSOR_MOVES_MS);
}

/** The box after a while, or as soon as someone types in it. */
export function awaitChange(terminal: Terminal, observation: Observation): Promise<Observation> {
  return observeUntil(terminal, ({ box }) => box?.text !== observation.box?.text, STILL_MS);
}

/** For a text that is no person's. On an empty box Ctrl-C begins to quit, and during a turn it ends that. */
export async function clearBox(terminal: Terminal, observation: Observation): Promise<Observation> {
  if (observation.turn !== 'idle' || !hasText(observation.box)) return observation;
  if (!(await press(terminal, 'clear'))) return observation;
  const after = await observeUntil(terminal, isEmpty);
  if (isEmpty(after)) changeNote(terminal, () => ({ pending: undefined }));
  return after;
}

/** Nothing is pressed if that would overwrite a draft that is set aside already. */
export async function stashDraft(terminal: Terminal, observation: Observation): Promise<Observation> {
  const [driver, box] = [terminal.agent.screen, boxOf(observation)];
  if (!driver?.stash || !box?.text || box.isStashFull) return observation;
  changeNote(terminal, () => ({ stashed: true }));
  const after = (await press(terminal, 'setDraftAside'))
    ? await observeUntil(terminal, (now) => boxOf(now)?.text !== box.text)
    : observation;
  if (boxOf(after)?.text === box.text) changeNote(terminal, () => ({ stuck: fingerprintOf(box.text) }));
  return after;
}

/**
 * Brings back a draft that was set aside, also by a sender that was killed. Behind a dialog it stays aside until the
 * next call. It throws nothing, since what the draft made room for has happened.
 */
export async function putDraftBack(terminal: Terminal): Promise<void> {
  const driver = terminal.agent.screen;
  if (!driver?.stash || !readNote(terminal).stashed) return;
  const isBack = (observation: Observation): boolean => boxOf(observation)?.isStashFull === false;
  try {
    // It comes back by itself after a prompt, and the key would then set it aside again.
    let observation = await observeUntil(terminal, isBack, RETURNS_BY_ITSELF_MS);
    if (!isBack(observation) && !observation.draft) observation = await clearBox(terminal, observation);
    if (observation.box?.isStashFull && isEmpty(observation)) {
      await press(terminal, 'setDraftAside');
      observation = await observeUntil(terminal, isBack);
    }
    if (isBack(observation)) changeNote(terminal, () => ({ stashed: undefined }));
  } catch {
    // The agent keeps it, and shows that it does.
  }
}

/** Why a prompt is queued behind a draft that cannot be set aside. */
export const explainDraft = (name: string): string =>
  `a half-typed draft is in the input box of ${name}, and prompts wait until that is sent or cleared`;
