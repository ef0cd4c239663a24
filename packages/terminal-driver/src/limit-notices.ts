// What an agent shows at a usage limit. Only Escape is ever pressed there, since a choice may spend money.
import { observeUntil, observe, type Observation } from './observing/observe.js';
import { readLines } from './screen/styled-lines.js';
import type { Survey, Terminal } from './terminal.js';

const CLOSED_WITHIN_MS = 2000;
const FOOTER_LINES = 6;

/** The menu at a usage limit needs no person, so an agent that shows it counts as idle, and has no dialog. */
export function noteLimitMenu<Seen extends Observation>(
  terminal: Terminal,
  observation: Seen,
): Seen & { readonly atLimitMenu?: boolean } {
  return showsLimitMenu(terminal, observation)
    ? { ...observation, turn: 'idle', dialog: undefined, atLimitMenu: true }
    : observation;
}

export async function closeLimitMenu(terminal: Terminal): Promise<void> {
  if (!showsLimitMenu(terminal, await observe(terminal))) return;
  await terminal.sendKeys(['Escape']);
  await observeUntil(terminal, (after) => !showsLimitMenu(terminal, after), CLOSED_WITHIN_MS);
}

/** Keeps an agent from taking up its failed turn by itself at the reset. It presses nothing unless the agent says that it would. */
export async function cancelContinuation(terminal: Terminal, survey: Survey): Promise<void> {
  const countdown = terminal.agent.screen?.limit?.countdown;
  if (!countdown) return;
  const { pane, turn } = await observe(terminal);
  const screen = pane && turn === 'idle' ? await terminal.capture(pane, survey) : undefined;
  const lines = screen ? readLines(screen).filter(({ plain }) => plain !== '') : [];
  if (lines.slice(-FOOTER_LINES).some(({ plain }) => countdown.test(plain)))
    await terminal.sendKeys(['Escape']);
}

function showsLimitMenu({ agent }: Terminal, { state, dialog }: Observation): boolean {
  const label = agent.screen?.limit?.menuChoice;
  return state === 'running' && Boolean(label && dialog?.choices.some((choice) => label.test(choice)));
}
