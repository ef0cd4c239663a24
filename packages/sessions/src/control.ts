import type { Key, Tmux } from '@slipway/tmux';
import type { Context } from './context.js';
import { SessionError } from './error.js';
import { driverOf, inspect, isLive, notRunning, type Observation } from './observe.js';
import { dropQueued } from './queue.js';
import { patchRecord } from './record.js';
import { hasDraft } from './screen.js';
import { findDialog } from './status.js';
import type { QueuedPrompt } from './types.js';

/** Ends the turn and empties the queue. `interrupted` is false if there was no turn. */
export async function interrupt(
  context: Context,
  name: string,
): Promise<{ interrupted: boolean; dropped: QueuedPrompt[] }> {
  const tmux = await context.tmux();
  return context.lock(name, async () => {
    const before = await inspect(context, tmux, name);
    if (!isLive(before)) throw notRunning(before);
    const dropped = await dropQueued(context, name, 'the session was interrupted');
    // When idle, Escape opens a menu. At a start-up dialog it quits.
    if (before.turn === 'idle' || before.state === 'starting') return { interrupted: false, dropped };

    await tmux.sendKeys(before.pane, ['Escape']);
    if (!driverOf(before.record)) return { interrupted: true, dropped };
    const markOver = async ({ record, cursor }: Observation): Promise<unknown> =>
      cursor && patchRecord(context, record, { turnOver: { file: cursor.file, offset: cursor.offset } });
    await markOver(before);
    await lookUntil(context, tmux, name, ({ turn }) => turn === 'idle');
    await context.pause(200);
    const after = await inspect(context, tmux, name);
    await markOver(after);

    // Before any output, Claude Code puts the prompt back in its input box.
    const isBack =
      after.turn === 'idle' &&
      after.screen &&
      hasDraft(after.screen) &&
      before.turn === 'working' &&
      before.screen &&
      !hasDraft(before.screen);
    if (isBack) await tmux.sendKeys(before.pane, ['C-c']);
    return { interrupted: true, dropped };
  });
}

// Claude Code ignores keys on a dialog that has only just opened.
const DIALOG_SETTLE_MS = 600;
const KEYS = new Map<string, Key[]>([
  ['enter', ['Enter']],
  ['esc', ['Escape']],
  ['escape', ['Escape']],
]);

/** Picks a choice by its number or its words, and gives its label. With `dialogId`, only on that very dialog. */
export async function answer(
  context: Context,
  name: string,
  choice: string,
  { dialogId }: { readonly dialogId?: string } = {},
): Promise<string> {
  const tmux = await context.tmux();
  return context.lock(name, async () => {
    const first = await inspect(context, tmux, name);
    if (!isLive(first)) throw notRunning(first);
    if (first.turn === 'waiting') await context.pause(DIALOG_SETTLE_MS);
    const seen = await inspect(context, tmux, name);
    const dialog = first.turn === 'waiting' ? findDialog(seen) : undefined;
    if (!dialog || !isLive(seen))
      throw new SessionError('NOT_WAITING', `${name} is not waiting at a dialog`, 'Nothing was pressed.');
    if (dialogId !== undefined && dialogId !== dialog.id)
      throw new SessionError('NOT_WAITING', `${name} has gone on to another dialog`, 'Nothing was pressed.');

    const { id, choices, selected } = dialog;
    const word = choice.trim().toLowerCase();
    const typed =
      KEYS.get(word) ??
      (choices.length === 0 && /^(y|yes|n|no|\d)$/.test(word) ? [word.charAt(0), 'Enter'] : undefined);
    const index = typed ? selected : findChoice(word, choices);

    if (index !== selected) {
      await tmux.sendKeys(
        seen.pane,
        Array<Key>(Math.abs(index - selected)).fill(index > selected ? 'Down' : 'Up'),
      );
      // Enter only once the marker is seen on the choice.
      const moved = await lookUntil(
        context,
        tmux,
        name,
        (look) => findDialog(look)?.choices[findDialog(look)?.selected ?? -1] === choices[index],
      );
      if (!moved)
        throw new SessionError(
          'NOT_WAITING',
          `The selection in ${name} did not move to "${choices[index]}"`,
          `Nothing was confirmed. Use \`slipway attach ${name}\`.`,
        );
    }
    await tmux.sendKeys(seen.pane, typed ?? ['Enter']);
    if (!(await lookUntil(context, tmux, name, (look) => findDialog(look)?.id !== id))) {
      throw new SessionError(
        'TIMEOUT',
        `The dialog in ${name} is still there`,
        'The key is not pressed again by itself. Look, and answer once more.',
      );
    }
    return typed ? word : (choices[index] ?? word);
  });
}

function findChoice(word: string, choices: readonly string[]): number {
  const labels = choices.map((label) => label.toLowerCase());
  const containing = labels.filter((label) => label.includes(word));
  const start = { y: 'yes', n: 'no' }[word] ?? word;
  // Of several that start alike the first is the plainest: "Yes" comes before "Yes, always".
  const begins = (label: string): boolean =>
    label.startsWith(start) && !/^\p{L}/u.test(label.slice(start.length));
  const index = /^\d+$/.test(word)
    ? Number(word) - 1
    : labels.some(begins)
      ? labels.findIndex(begins)
      : containing.length === 1
        ? labels.indexOf(containing[0] ?? '')
        : -1;
  if (word && labels[index] !== undefined) return index;
  const listed = choices.map((label, at) => `${at + 1}. ${label}`);
  throw new SessionError(
    'INVALID_INPUT',
    `"${word}" does not name one choice`,
    [...listed, 'or enter, or esc'].join('\n'),
  );
}

async function lookUntil(
  context: Context,
  tmux: Tmux,
  name: string,
  isDone: (seen: Observation) => boolean,
): Promise<boolean> {
  for (const deadline = performance.now() + 5000; performance.now() < deadline;) {
    await context.pause(80);
    if (isDone(await inspect(context, tmux, name))) return true;
  }
  return false;
}
