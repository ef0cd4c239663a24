import { advise } from '@slipway/errors';
import type { Key } from '@slipway/tmux';
import { readAnswer, type Answer, type ReadAnswer } from './answer-kinds.js';
import { findChoice, matchChoice, refuseAnswer, requireDialog } from './choices.js';
import { TerminalError } from './error.js';
import { returnToSkipped, tickOnly, typeText } from './fill-form.js';
import { observe, observeUntil, type Observation } from './observing/observe.js';
import type { ScreenDialog } from './screen/dialog.js';
import type { Terminal } from './terminal.js';
import { putDraftBack, stashDraft } from './typing/draft.js';

// Claude Code ignores keys on a dialog that has only just opened.
const DIALOG_SETTLE_MS = 600;
const ACCEPTING = /^(yes|trust|continue|accept)\b/i;

/** Answers the open dialog, and gives the label of what it picked. With `dialogId`, only on that very dialog. */
export async function answerDialog(
  terminal: Terminal,
  first: Observation,
  answer: Answer,
  dialogId?: string,
): Promise<string> {
  if (first.turn === 'waiting') await terminal.pause(DIALOG_SETTLE_MS);
  const observation = first.turn === 'waiting' ? await observe(terminal) : first;
  const dialog = requireDialog(terminal.name, observation.dialog, dialogId);
  const read = readAnswer(answer, dialog);
  try {
    if (dialog.layout === 'hidden' && 'word' in read)
      return await answerHidden(terminal, observation, dialog, read.word);
    const action = 'word' in read ? readWord(terminal, read.word, observation, dialog) : read;
    const id = dialog.choices.length > 0 ? dialog.id : undefined;
    return await give(
      terminal,
      dialog.box?.text ? await uncover(terminal, observation, id) : observation,
      action,
    );
  } finally {
    await putDraftBack(terminal);
  }
}

/** A number names one of the choices that were listed, and so never one of the dialog behind the draft. */
async function answerHidden(
  terminal: Terminal,
  covered: Observation,
  { choices }: ScreenDialog,
  word: string,
): Promise<string> {
  const showing = /^(\d+|show\b.*|enter)$/.test(word)
    ? choices[findChoice(word === 'enter' ? '1' : word, choices, 'or allow, deny or esc')]
    : undefined;
  const observation = await uncover(terminal, covered);
  return (
    showing ??
    give(
      terminal,
      observation,
      readWord(terminal, word, observation, requireDialog(terminal.name, observation.dialog)),
    )
  );
}

/** Keys to press as they are, the index of a choice, those of several, or a text. */
type Action = Pressing | number | Exclude<ReadAnswer, { word: string }>;
interface Pressing {
  readonly keys: Key[];
  readonly label: string;
}

function readWord(terminal: Terminal, word: string, { state }: Observation, dialog: ScreenDialog): Action {
  const { choices, allowing, selected, offers, box, form } = dialog;
  const hasDriver = terminal.agent.screen !== undefined;
  const refusing = matchChoice('deny', choices);
  if (word === 'esc' || word === 'escape') return { keys: ['Escape'], label: word };
  // A question's "No" would be an answer, and a plan has none.
  const hasYes = allowing !== -1 || choices.some((label) => ACCEPTING.test(label));
  const mayBeQuestion = hasDriver && state === 'running' && !hasYes && offers.escape;
  if (word === 'deny' && mayBeQuestion) return { keys: ['Escape'], label: 'esc' };
  const isDeclined = form?.isQuestion
    ? word === 'deny'
    : /^(deny|no|n)$/.test(word) &&
      refusing === -1 &&
      (offers.escape || form) &&
      (choices.length > 0 || word === 'deny');
  if (isDeclined) return { keys: ['Escape'], label: 'esc' };
  if (word === 'enter' && dialog.layout === 'notice') return selected;
  if (form?.isQuestion) return findChoice(word, choices, 'Give its number, or deny.');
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
      ? `Enter could submit what is typed in ${terminal.name}`
      : `"${word}" does not name one choice`,
    choices,
    advise`This screen has no choices. It takes ${takesEnter ? 'enter or esc' : advise`esc, or use ${terminal.attach}`}.`,
  );
}

/** Sets aside the draft that keeps the keyboard from a dialog. */
async function uncover(terminal: Terminal, covered: Observation, dialogId?: string): Promise<Observation> {
  const { name } = terminal;
  if ((await stashDraft(terminal, covered)).dialog?.box?.text)
    throw new TerminalError(
      'NOT_WAITING',
      `A draft in ${name} keeps the keyboard from its dialog, and cannot be set aside without losing a text`,
      advise`Nothing was answered. Use ${terminal.attach}.`,
    );
  await terminal.pause(DIALOG_SETTLE_MS);
  const observation = await observe(terminal);
  requireDialog(terminal.name, observation.dialog?.box ? undefined : observation.dialog, dialogId);
  return observation;
}

async function give(terminal: Terminal, observation: Observation, answer: Action): Promise<string> {
  const { name } = terminal;
  const dialog = requireDialog(terminal.name, observation.dialog);
  const { keys, label } = await prepare(terminal, dialog, answer);
  await terminal.sendKeys(keys);
  const after = await observeUntil(terminal, (now) => now.dialog?.id !== dialog.id);
  if (after.dialog?.id === dialog.id)
    throw new TerminalError(
      'TIMEOUT',
      `The dialog in ${name} is still there`,
      'The key is not pressed again by itself. Look, and answer once more.',
    );
  if (typeof answer === 'object' && 'text' in answer && terminal.agent.screen?.forms?.textSkipsNext)
    await returnToSkipped(terminal, dialog);
  // An exit after a yes is a crash, and no longer the user's choice.
  if (after.run.startUp === 'asking' && !after.dialog && ACCEPTING.test(label))
    await terminal.saveRun(after.run, { startUp: undefined });
  return label;
}

/** Does all but the last step, and gives the keys for that. */
async function prepare(terminal: Terminal, dialog: ScreenDialog, action: Action): Promise<Pressing> {
  if (typeof action === 'number')
    return dialog.form?.ticked
      ? prepare(terminal, dialog, { indexes: [action] })
      : select(terminal, dialog, action);
  if ('keys' in action) return action;
  if ('text' in action) return { keys: [await typeText(terminal, dialog, action.text)], label: action.text };
  const label = action.indexes.map((index) => dialog.choices[index]).join(', ');
  return { keys: [await tickOnly(terminal, dialog, action.indexes)], label };
}

/** Moves the marker to a choice, and gives the keys that then confirm it. */
async function select(
  terminal: Terminal,
  { choices, selected, layout, form }: ScreenDialog,
  index: number,
): Promise<Pressing> {
  const { name } = terminal;
  const label = choices[index] ?? '';
  if (layout === 'numbers') return { keys: [String(index + 1)], label };
  if (layout === 'typed') return { keys: [label.charAt(0), 'Enter'], label };
  // Copilot's "No, and tell it what to do" waits for words after Enter.
  if (!form?.isQuestion && /\(esc\b/i.test(label)) return { keys: ['Escape'], label };
  if (index === selected) return { keys: ['Enter'], label };

  const [back, on] = layout === 'row' ? ['Left', 'Right'] : ['Up', 'Down'];
  await terminal.sendKeys(Array<Key>(Math.abs(index - selected)).fill(index > selected ? on : back));
  const isOnChoice = ({ dialog }: Observation): boolean =>
    dialog?.choices[dialog.selected] === label && !dialog.box;
  if (!isOnChoice(await observeUntil(terminal, isOnChoice)))
    throw new TerminalError(
      'NOT_WAITING',
      `The selection in ${name} did not move to "${label}"`,
      advise`Nothing was confirmed. Use ${terminal.attach}.`,
    );
  return { keys: ['Enter'], label };
}
