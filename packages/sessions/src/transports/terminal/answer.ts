import type { Key } from '@slipway/tmux';
import { SessionError } from '../../error.js';
import { patchRecord } from '../../records/session.js';
import { findChoice, matchChoice, refuseAnswer, requireDialog } from '../choices.js';
import { requirePane } from '../panes/pane.js';
import { putDraftBack, stashDraft } from './draft.js';
import { screenDriverOf } from './driver.js';
import type { ScreenDialog } from './screen/dialog.js';
import { observeAgain, observeUntil, type Terminal, type TerminalObservation } from './state.js';

// Claude Code ignores keys on a dialog that has only just opened.
const DIALOG_SETTLE_MS = 600;
const ACCEPTING = /^(yes|trust|continue|accept)\b/i;

export async function answerDialog(
  terminal: Terminal,
  first: TerminalObservation,
  choice: string,
  dialogId?: string,
): Promise<string> {
  if (first.turn === 'waiting') await terminal.context.pause(DIALOG_SETTLE_MS);
  const seen = first.turn === 'waiting' ? await observeAgain(terminal, first) : first;
  const dialog = requireDialog(seen, seen.dialog, dialogId);
  const word = choice.trim().toLowerCase();
  try {
    if (dialog.layout === 'hidden') return await answerHidden(terminal, seen, dialog, word);
    const answer = readAnswer(word, seen, dialog);
    const id = dialog.choices.length > 0 ? dialog.id : undefined;
    return await give(terminal, dialog.box?.text ? await uncover(terminal, seen, id) : seen, answer);
  } finally {
    await putDraftBack(terminal, seen);
  }
}

/** A number names one of the choices that were listed, and so never one of the dialog behind the draft. */
async function answerHidden(
  terminal: Terminal,
  covered: TerminalObservation,
  { choices }: ScreenDialog,
  word: string,
): Promise<string> {
  const showing = /^(\d+|show\b.*|enter)$/.test(word)
    ? choices[findChoice(word === 'enter' ? '1' : word, choices, 'or allow, deny or esc')]
    : undefined;
  const seen = await uncover(terminal, covered);
  return showing ?? give(terminal, seen, readAnswer(word, seen, requireDialog(seen, seen.dialog)));
}

/** Keys to press as they are, or the index of a choice. */
type Answer = Pressing | number;
interface Pressing {
  readonly keys: Key[];
  readonly label: string;
}

function readAnswer(word: string, { record, state }: TerminalObservation, dialog: ScreenDialog): Answer {
  const { choices, allowing, selected, offers, box } = dialog;
  const hasDriver = screenDriverOf(record) !== undefined;
  const refusing = matchChoice('deny', choices);
  if (word === 'esc' || word === 'escape') return { keys: ['Escape'], label: word };
  // A plan has no "No".
  if (/^(deny|no|n)$/.test(word) && choices.length > 0 && refusing === -1 && offers.escape)
    return { keys: ['Escape'], label: 'esc' };
  if (choices.length > 0) {
    if (word !== 'enter') return findChoice(word, choices, 'Give its number, or esc.', allowing);
    if (selected !== -1 && (selected === allowing || selected === refusing)) return selected;
    throw refuseAnswer('Enter could pick more than this one request', choices, 'Give its number, or esc.');
  }

  // A shell mode or another view has a box of its own, whose text Enter would submit.
  const takesEnter = !box && (!hasDriver || state === 'starting' || offers.enter);
  if (word === 'enter' && takesEnter) return { keys: ['Enter'], label: word };
  // A program without a driver may ask in a way that was not understood.
  if (!hasDriver && /^(y|yes|n|no|\d)$/.test(word)) return { keys: [word.charAt(0), 'Enter'], label: word };
  throw refuseAnswer(
    word === 'enter'
      ? `Enter could submit what is typed in ${record.name}`
      : `"${word}" does not name one choice`,
    choices,
    `This screen has no choices. It takes ${takesEnter ? 'enter or esc' : `esc, or use \`slipway attach ${record.name}\``}.`,
  );
}

/** Sets aside the draft that keeps the keyboard from a dialog. */
async function uncover(
  terminal: Terminal,
  covered: TerminalObservation,
  dialogId?: string,
): Promise<TerminalObservation> {
  const { name } = covered.record;
  if ((await stashDraft(terminal, covered)).dialog?.box?.text)
    throw new SessionError(
      'NOT_WAITING',
      `A draft in ${name} keeps the keyboard from its dialog, and cannot be set aside without losing a text`,
      `Nothing was answered. Use \`slipway attach ${name}\`.`,
    );
  await terminal.context.pause(DIALOG_SETTLE_MS);
  const seen = await observeAgain(terminal, covered);
  requireDialog(seen, seen.dialog?.box ? undefined : seen.dialog, dialogId);
  return seen;
}

async function give(terminal: Terminal, seen: TerminalObservation, answer: Answer): Promise<string> {
  const { name } = seen.record;
  const dialog = requireDialog(seen, seen.dialog);
  const { keys, label } = typeof answer === 'number' ? await select(terminal, seen, dialog, answer) : answer;
  await (await terminal.server.connect()).sendKeys(requirePane(seen), keys);
  const after = await observeUntil(terminal, seen, (now) => now.dialog?.id !== dialog.id);
  if (after.dialog?.id === dialog.id)
    throw new SessionError(
      'TIMEOUT',
      `The dialog in ${name} is still there`,
      'The key is not pressed again by itself. Look, and answer once more.',
    );
  // An exit after a yes is a crash, and no longer the user's choice.
  if (after.record.startUp === 'asking' && !after.dialog && ACCEPTING.test(label))
    await patchRecord(terminal.context, after.record, { startUp: undefined });
  return label;
}

/** Moves the marker to a choice, and gives the keys that then confirm it. */
async function select(
  terminal: Terminal,
  seen: TerminalObservation,
  { choices, selected, layout }: ScreenDialog,
  index: number,
): Promise<Pressing> {
  const { name } = seen.record;
  const label = choices[index] ?? '';
  if (layout === 'numbers') return { keys: [String(index + 1)], label };
  if (layout === 'typed') return { keys: [label.charAt(0), 'Enter'], label };
  // Copilot's "No, and tell it what to do" waits for words after Enter.
  if (/\(esc\b/i.test(label)) return { keys: ['Escape'], label };
  if (index === selected) return { keys: ['Enter'], label };

  const [back, on] = layout === 'row' ? ['Left', 'Right'] : ['Up', 'Down'];
  await (
    await terminal.server.connect()
  ).sendKeys(requirePane(seen), Array<Key>(Math.abs(index - selected)).fill(index > selected ? on : back));
  const isOnChoice = ({ dialog }: TerminalObservation): boolean =>
    dialog?.choices[dialog.selected] === label && !dialog.box;
  if (!isOnChoice(await observeUntil(terminal, seen, isOnChoice)))
    throw new SessionError(
      'NOT_WAITING',
      `The selection in ${name} did not move to "${label}"`,
      `Nothing was confirmed. Use \`slipway attach ${name}\`.`,
    );
  return { keys: ['Enter'], label };
}
