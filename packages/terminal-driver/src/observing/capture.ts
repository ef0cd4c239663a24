import { TmuxError, type PaneState, type Screen } from '@slipway/tmux';
import type { Run, Survey, Terminal } from '../terminal.js';

// A run stays the same object for as long as it is unchanged.
const captures = new WeakMap<Run, { readonly screen: Screen; readonly takenAt: number }>();

/** With styles. With `useCache`, a pane that has had no output since the last capture costs no call, and gives the same object. */
export async function captureScreen(
  terminal: Terminal,
  run: Run,
  pane: PaneState,
  survey: Survey,
): Promise<Screen> {
  const known = survey.useCache ? captures.get(run) : undefined;
  if (known && known.takenAt > lastOutputAt(pane)) return known.screen;
  const takenAt = Date.now();
  const screen = await terminal.capture(pane, survey);
  if (!screen) throw new TmuxError('PANE_GONE', `The program in pane ${pane.id} has ended`, 'Look again.');
  captures.set(run, { screen, takenAt });
  return screen;
}

/** At the latest, since tmux counts whole seconds. */
export function lastOutputAt({ outputAt = Infinity }: PaneState): number {
  return (outputAt + 1) * 1000;
}
