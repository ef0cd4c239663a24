import type { ScreenDriver } from '@slipway/agents';
import { TmuxError } from '@slipway/tmux';
import { explainDraft } from '../draft.js';
import type { Prompt } from '../transport.js';
import { requirePane } from '../panes/pane.js';
import type { Submission } from '../transport.js';
import { confirmPrompt } from './confirm.js';
import { makeRoom, putDraftBack } from './draft.js';
import { driverOf, screenDriverOf } from './driver.js';
import { hasText, holdsPrompt } from './screen/box.js';
import { observeUntil, type Terminal, type TerminalObservation } from './state.js';
import { changeNote, fingerprintOf, withPaste } from './typed-note.js';

// A program that reads its input in bursts takes an Enter that comes with a paste for a line end.
export const SUBMIT_DELAY_MS = 100;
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

export function submitPrompt(
  terminal: Terminal,
  seen: TerminalObservation,
  prompt: Prompt,
): Promise<Submission> {
  const driver = screenDriverOf(seen.record);
  const sending = driver
    ? typeIntoBox(terminal, seen, prompt, driver).finally(() => putDraftBack(terminal, seen))
    : pasteBlind(terminal, seen, prompt);
  return sending.catch((error: unknown): Submission => {
    if (!(error instanceof TmuxError)) throw error;
    // After a timeout, tmux may yet have pasted it.
    const isUnsure = error.code === 'TMUX_TIMEOUT' || error.code === 'TMUX_FAILED';
    return { receipt: isUnsure ? 'unconfirmed' : 'failed', reason: error.message };
  });
}

async function pasteBlind(
  { server }: Terminal,
  seen: TerminalObservation,
  { text, raw }: Prompt,
): Promise<Submission> {
  const framed = !raw && BANG.test(text) && !text.startsWith(' ') ? ` ${text}` : text;
  await (
    await server.connect()
  ).paste(requirePane(seen), framed, { submit: 'Enter', submitDelayMs: SUBMIT_DELAY_MS });
  return { receipt: 'pasted' };
}

/** The submit key is pressed only once the prompt is seen alone in the box. Until then nothing has been sent, so it can wait. */
async function typeIntoBox(
  terminal: Terminal,
  first: TerminalObservation,
  prompt: Prompt,
  driver: ScreenDriver,
): Promise<Submission> {
  const [tmux, pane] = [await terminal.server.connect(), requirePane(first)];
  const framed = framePrompt(prompt, driver, driverOf(first.record)?.unsendable);
  const [{ context }, { name }] = [terminal, first.record];
  const isShellEscape = prompt.raw && framed.startsWith('!');
  // An agent that is still starting can drop a paste.
  for (let seen = first, pastes = 0; pastes < PASTES; pastes++) {
    if (pastes > 0 && seen.draft) return MIXED;
    seen = await makeRoom(terminal, seen);
    if (!seen.box) return NO_BOX;
    if (seen.draft) return { receipt: 'queued', reason: explainDraft(name) };
    if (hasText(seen.box)) return NOT_EMPTY;

    changeNote(context, name, (note) => ({ ...withPaste(note, framed), stuck: undefined }));
    await tmux.paste(pane, framed);
    // A `!` turns the box into a shell's, which is no longer recognised.
    const isShown = ({ box, dialog }: TerminalObservation): boolean =>
      box
        ? holdsPrompt(box, framed)
        : Boolean(
            isShellEscape && dialog?.choices.length === 0 && dialog.text.includes(framed.slice(1, 40).trim()),
          );
    seen = await observeUntil(
      terminal,
      seen,
      (now) => !now.box || isShown(now),
      SHOWN_WITHIN_MS + framed.length / 50,
    );
    if (!isShown(seen)) continue;
    const shown = fingerprintOf(seen.box?.text ?? '');
    changeNote(context, name, () => ({ pending: { sizes: [], shown } }));
    const key = seen.turn === 'working' || isShellEscape ? driver.keys.steer : driver.keys.submit;
    const typed = { before: first, shown: seen, key, at: Date.now() };
    await tmux.sendKeys(pane, [key]);
    const submission = await confirmPrompt(terminal, typed, prompt);
    if (submission.receipt === 'confirmed') changeNote(context, name, () => ({ pending: undefined }));
    return submission;
  }
  return { receipt: 'failed', reason: "it was pasted, and did not show in the agent's input box" };
}

/** What to paste so that the agent takes the text as a prompt, and submits it. */
function framePrompt(
  { text, raw }: Prompt,
  { beforeBang = ' ', commandMenu }: ScreenDriver,
  unsendable?: RegExp,
): string {
  const body = unsendable ? text.replace(unsendable, '') : text;
  if (commandMenu && /^\/[\w:-]+$/.test(body)) return body;
  // A leading ! runs a shell command with no approval.
  const lead = !raw && BANG.test(body) && !body.startsWith(beforeBang) ? beforeBang : '';
  // After a final \ or @word, the submit key would continue the line or pick a file.
  return `${lead}${body} `;
}
