import { TmuxError, type PaneState, type Screen } from '@slipway/tmux';
import { createBatcher } from '../../../batcher.js';
import type { SessionRecord } from '../../../records/session.js';
import type { PaneServer } from '../../panes/server.js';
import type { Survey } from '../../survey.js';

// A record stays the same object for as long as its file does.
const captures = new WeakMap<SessionRecord, { readonly screen: Screen; readonly takenAt: number }>();

/** With styles. Unless the survey is thorough, a pane that has had no output since the last capture costs no call, and gives the same object. */
export async function captureScreen(
  server: PaneServer,
  record: SessionRecord,
  pane: PaneState,
  survey: Survey,
): Promise<Screen> {
  const known = survey.useCache ? captures.get(record) : undefined;
  if (known && known.takenAt > lastOutputAt(pane)) return known.screen;
  const takenAt = Date.now();
  const capture = survey.share('screens', () =>
    createBatcher(async (panes: PaneState[]) => (await server.connect()).captureAll(panes, { styles: true })),
  );
  const screen = await capture(pane);
  if (!screen) throw new TmuxError('PANE_GONE', `The program in pane ${pane.id} has ended`, 'Look again.');
  captures.set(record, { screen, takenAt });
  return screen;
}

/** At the latest, since tmux counts whole seconds. */
export function lastOutputAt({ outputAt = Infinity }: PaneState): number {
  return (outputAt + 1) * 1000;
}
