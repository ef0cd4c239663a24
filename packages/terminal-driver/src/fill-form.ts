// Ticks boxes and types a text, seeing each step on the screen before the next. The last key is left to the caller.
import { advise } from '@slipway/errors';
import type { Key } from '@slipway/tmux';
import { TerminalError } from './error.js';
import { observe, observeUntil, type Observation } from './observing/observe.js';
import type { ScreenDialog } from './screen/dialog.js';
import { lettersOf } from './screen/styled-lines.js';
import type { Terminal } from './terminal.js';

// After these, Enter would begin a new line or complete a file's name.
const OPEN_ENDING = /(\\|@\S*)$/;
const TELLING_LETTERS = 30;
const SECOND_MOVE_MS = 500;

type Expectation = (dialog: ScreenDialog) => boolean | undefined;

/** Leaves exactly these rows ticked, and gives the key that then submits them. */
export async function tickOnly(
  terminal: Terminal,
  dialog: ScreenDialog,
  wanted: readonly number[],
): Promise<Key> {
  return reachSubmit(terminal, await setTicks(terminal, dialog, wanted));
}

/** Makes the text the whole answer, and gives the key that then submits it. */
export async function typeText(terminal: Terminal, dialog: ScreenDialog, text: string): Promise<Key> {
  const { field = -1, ticked } = dialog.form ?? {};
  const isByNumber = dialog.layout === 'numbers';
  let now = await setTicks(terminal, dialog, []);
  if (isByNumber) {
    const before = now.text;
    await terminal.sendKeys([String(field + 1)]);
    now = await seeSame(terminal, dialog, 'The field did not open', (open) => open.text !== before);
  } else now = await moveTo(terminal, now, field);

  const before = now.text;
  await terminal.paste(OPEN_ENDING.test(text) ? `${text} ` : text);
  const ending = lettersOf(text).slice(-TELLING_LETTERS);
  now = await see(terminal, 'The text did not appear', (typed) => {
    // A text that is taller than the screen pushes the question off it.
    if (typed.choices.length === 0) return ending !== '' && lettersOf(typed.text).includes(ending);
    const isInField = isByNumber || (typed.selected === field && typed.form?.field === undefined);
    return typed.id === dialog.id && typed.text !== before && isInField;
  });
  if (!ticked) return 'Enter';
  if (!isByNumber) return reachSubmit(terminal, now);
  await terminal.sendKeys(['Enter']);
  return reachSubmit(
    terminal,
    await seeSame(terminal, dialog, 'The text was not taken', ({ form }) => form?.ticked?.includes(field)),
  );
}

/** Steps back to the question after the one that was answered, or to the review if there is none. */
export async function returnToSkipped(terminal: Terminal, answered: ScreenDialog): Promise<void> {
  await terminal.pause(SECOND_MOVE_MS);
  const { dialog: landed } = await observe(terminal);
  if (!landed?.form?.isQuestion) return;
  await terminal.sendKeys(['Left']);
  const { dialog } = await observeUntil(terminal, (now) => now.dialog?.id !== landed.id);
  if (dialog?.id !== answered.id) return;
  await terminal.sendKeys(['Right']);
  await observeUntil(terminal, (now) => now.dialog?.id === landed.id);
}

async function setTicks(
  terminal: Terminal,
  dialog: ScreenDialog,
  wanted: readonly number[],
): Promise<ScreenDialog> {
  const isRight = ({ form }: ScreenDialog, row: number): boolean =>
    (form?.ticked?.includes(row) ?? false) === wanted.includes(row);
  let now = dialog;
  for (const row of dialog.choices.keys()) {
    if (isRight(now, row)) continue;
    if (dialog.layout === 'list') await moveTo(terminal, now, row);
    await terminal.sendKeys([dialog.layout === 'list' ? 'Space' : String(row + 1)]);
    now = await seeSame(terminal, dialog, `The box of choice ${row + 1} did not change`, (after) =>
      isRight(after, row),
    );
  }
  return now;
}

async function reachSubmit(terminal: Terminal, dialog: ScreenDialog): Promise<Key> {
  const { submitRow, submitKey = 'Enter' } = terminal.agent.screen?.forms ?? {};
  let now = dialog;
  if (submitRow) while (!now.form?.isOnSubmit) now = await moveTo(terminal, now, now.selected + 1);
  return submitKey;
}

// One row at a time: a field that gets the focus on the way takes the keys that arrive with it.
async function moveTo(terminal: Terminal, dialog: ScreenDialog, row: number): Promise<ScreenDialog> {
  let now = dialog;
  while (now.selected !== row) {
    const next = now.selected + Math.sign(row - now.selected);
    await terminal.sendKeys([next > now.selected ? 'Down' : 'Up']);
    now = await seeSame(terminal, dialog, 'The selection did not move', ({ selected }) => selected === next);
  }
  return now;
}

/** The same dialog, once it shows what was expected. */
function seeSame(
  terminal: Terminal,
  { id }: ScreenDialog,
  failure: string,
  isExpected: Expectation,
): Promise<ScreenDialog> {
  return see(terminal, failure, (dialog) => dialog.id === id && isExpected(dialog));
}

async function see(terminal: Terminal, failure: string, isExpected: Expectation): Promise<ScreenDialog> {
  const isSeen = ({ dialog }: Observation): boolean =>
    dialog !== undefined && !dialog.box && isExpected(dialog) === true;
  const observation = await observeUntil(terminal, isSeen);
  if (observation.dialog && isSeen(observation)) return observation.dialog;
  throw new TerminalError(
    'NOT_WAITING',
    `${failure} in ${terminal.name}`,
    advise`Nothing was confirmed. Use ${terminal.attach}.`,
  );
}
