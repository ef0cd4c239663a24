import { findKeys, type ScreenDriver } from '@slipway/agents';
import { TmuxError } from '@slipway/tmux';
import type { Cursor } from '@slipway/transcripts';
import { observe, observeUntil, type Observation } from '../observing/observe.js';
import { showsWithAttachments } from '../screen/attachments.js';
import { hasText, holdsPrompt, SLASH_COMMAND } from '../screen/box.js';
import type { Terminal } from '../terminal.js';
import { confirmPrompt, findInTranscript } from './confirm.js';
import { clearBox, explainDraft, makeRoom, putDraftBack } from './draft.js';
import { recognizerOf, type Prompt, type Submission } from './prompt.js';
import { changeNote, fingerprintOf, isTextOf, withPaste } from './typed-note.js';

// A program that reads its input in bursts takes an Enter that comes with a paste for a line end.
const SUBMIT_DELAY_MS = 100;
const PASTES = 3;
const SHOWN_WITHIN_MS = 4000;
const BANG = /^[\s\p{Default_Ignorable_Code_Point}]*!/u;
const NO_BOX: Submission = { receipt: 'queued', reason: "the agent's input box is not on its screen" };
const NOT_EMPTY: Submission = {
  receipt: 'queued',
  reason: "an earlier prompt is still in the agent's input box",
};
// Whoever typed may submit it, so it is not sent again.
const MIXED: Submission = {
  receipt: 'unconfirmed',
  reason: "it is in the agent's input box together with what someone typed, and both were left there",
};

/** Hands over one prompt, once. It never calls `terminal.pause`, so that nothing cuts it off from its true receipt. */
export function submitPrompt(
  terminal: Terminal,
  observation: Observation,
  prompt: Prompt,
): Promise<Submission> {
  const driver = terminal.agent.screen;
  const sending = driver
    ? typeIntoBox(terminal, observation, prompt, driver).finally(() => putDraftBack(terminal))
    : pasteBlind(terminal, prompt);
  return sending.catch((error: unknown): Submission => {
    if (!(error instanceof TmuxError)) throw error;
    // After a timeout, tmux may yet have pasted it.
    const isUnsure = error.code === 'TMUX_TIMEOUT' || error.code === 'TMUX_FAILED';
    return { receipt: isUnsure ? 'unconfirmed' : 'failed', reason: error.message };
  });
}

/** What became of a prompt whose sender died while submitting it, at the time `since` and the place `before`. */
export async function findArrival(
  terminal: Terminal,
  prompt: Prompt,
  before?: Cursor,
  since?: number,
): Promise<Submission> {
  // Its submit key may still be on its way.
  await terminal.pause(3 * SUBMIT_DELAY_MS);
  const after = await findInTranscript(terminal, await observe(terminal), prompt, before, since);
  if (after) changeNote(terminal, () => ({ pending: undefined }));
  await putDraftBack(terminal);
  return after
    ? { receipt: 'confirmed', after }
    : { receipt: 'unconfirmed', reason: 'its sender ended while it was being pasted' };
}

async function pasteBlind(terminal: Terminal, { text, raw }: Prompt): Promise<Submission> {
  const framed = !raw && BANG.test(text) && !text.startsWith(' ') ? ` ${text}` : text;
  await terminal.paste(framed, { submit: 'Enter', submitDelayMs: SUBMIT_DELAY_MS });
  return { receipt: 'pasted' };
}

/** The submit key is pressed only once the prompt is seen alone in the box. Until then nothing has been sent, so it can wait. */
async function typeIntoBox(
  terminal: Terminal,
  first: Observation,
  prompt: Prompt,
  driver: ScreenDriver,
): Promise<Submission> {
  const framed = framePrompt(prompt, driver, terminal.agent.terminal?.unsendable);
  const isShellEscape = prompt.raw && framed.startsWith('!');
  const { submit, steer } = await findKeys(driver, terminal.configFolder);
  const pressAt = ({ turn }: Observation) => (turn === 'working' || isShellEscape ? steer : submit);
  const { problem } = pressAt(first);
  if (problem) return { receipt: 'failed', reason: problem };

  // An agent that is still starting can drop a paste.
  for (let observation = first, pastes = 0; pastes < PASTES; pastes++) {
    observation = await makeRoom(terminal, observation);
    if (!observation.box) return NO_BOX;
    if (observation.draft)
      return {
        receipt: 'queued',
        reason: explainDraft(terminal.name),
      };
    if (hasText(observation.box)) return NOT_EMPTY;
    if (observation.box.isInNormalMode) {
      await terminal.sendKeys(['i']);
      await observeUntil(terminal, ({ box }) => !box?.isInNormalMode);
    }

    changeNote(terminal, (note) => ({ ...withPaste(note, framed), stuck: undefined }));
    for (const piece of splitAround(framed, prompt.pastedAlone)) await terminal.paste(piece);
    // A `!` turns the box into a shell's, which is no longer recognised.
    const isShown = ({ box, dialog }: Observation): boolean =>
      box
        ? holdsPrompt(box, framed)
        : Boolean(
            isShellEscape && dialog?.choices.length === 0 && dialog.text.includes(framed.slice(1, 40).trim()),
          );
    observation = await observeUntil(
      terminal,
      (now) => !now.box || isShown(now),
      SHOWN_WITHIN_MS + framed.length / 50,
    );
    if (!isShown(observation)) {
      if (observation.draft) return MIXED;
      continue;
    }
    const shown = fingerprintOf(observation.box?.text ?? '');
    changeNote(terminal, () => ({ pending: { sizes: [], shown } }));
    const { keys, problem: reason } = pressAt(observation);
    if (!keys) return { receipt: 'queued', reason };
    const typed = { before: first, shown: observation, keys, at: Date.now() };
    await terminal.sendKeys(keys);
    const submission = await confirmPrompt(terminal, typed, allowRewriting(prompt, framed, observation));
    if (submission.receipt === 'confirmed') changeNote(terminal, () => ({ pending: undefined }));
    return submission;
  }
  await clearBox(terminal, await observe(terminal));
  return { receipt: 'failed', reason: "it was pasted, and did not show in the agent's input box" };
}

function splitAround(text: string, parts: readonly string[] = []): string[] {
  const split = (pieces: string[], part: string): string[] =>
    pieces.flatMap((piece) =>
      piece.split(part).flatMap((around, index) => (index > 0 ? [part, around] : [around])),
    );
  return parts.reduce(split, [text]).filter(Boolean);
}

/** What an agent rewrote in its box, it records in words of its own. Between turns, the next prompt on record is that one. */
function allowRewriting(prompt: Prompt, framed: string, { turn, box }: Observation): Prompt {
  const text = box?.text ?? '';
  if (turn !== 'idle' || isTextOf(fingerprintOf(framed), text) || !showsWithAttachments(text, framed))
    return prompt;
  const isArrival = recognizerOf(prompt);
  return { ...prompt, isArrival: (event) => event.type === 'prompt' || isArrival(event) };
}

/** What to paste so that the agent takes the text as a prompt, and submits it. */
function framePrompt(
  { text, raw }: Prompt,
  { beforeBang = ' ', commandMenu, dropsWords }: ScreenDriver,
  unsendable?: RegExp,
): string {
  const body = unsendable ? text.replace(unsendable, '') : text;
  if (commandMenu && /^\/[\w:-]+$/.test(body)) return body;
  // A leading ! runs a shell command with no approval.
  const lead = !raw && BANG.test(body) && !body.startsWith(beforeBang) ? beforeBang : '';
  const guard = !raw && !SLASH_COMMAND.test(body) && dropsWords?.test(body) ? '\u2060' : '';
  // After a final \ or @word, the submit key would continue the line or pick a file.
  return `${lead}${guard}${body} `;
}
