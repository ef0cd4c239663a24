// Pure: what a screen, and the agent's own word, say of its state.
import type { ScreenDriver, Sighting } from '@slipway/agents';
import type { Screen } from '@slipway/tmux';
import { findBox, type Box } from './box.js';
import { readDialog, showsDialog, type ScreenDialog } from './dialog.js';
import { readLines } from './styled-lines.js';

export interface Evidence {
  readonly screen: Screen;
  readonly title: string;
  readonly driver?: ScreenDriver;
  readonly status?: Sighting['status'];
  /** It has been ready for a prompt before, in this run. */
  readonly wasReady: boolean;
  readonly ageMs: number;
  /** For how long it has drawn nothing. */
  readonly quietMs: number;
}

export interface Verdict {
  readonly state: 'starting' | 'running';
  readonly turn: 'idle' | 'working' | 'waiting' | 'unknown';
  readonly box?: Box;
  readonly dialog?: ScreenDialog;
  /** It may be a moment between two screens, so it holds only if it lasts. */
  readonly isUnsure?: boolean;
}

const STARTING: Verdict = { state: 'starting', turn: 'unknown' };
// A start-up screen with no hint of keys may just be a banner.
const STILL_BANNER_MS = 5000;
const SLOW_START_MS = 20_000;
const LONGEST_LOADING_MS = 120_000;
// A program without a driver that never draws, or never stops drawing, is taken as ready after this long.
const UNDRIVEN_START_MS = 10_000;
/** A program that has drawn nothing for this long has finished starting. */
export const SETTLED_MS = 500;
const ASKS = /\b(press|hit) (any|enter|return|space|\w\b)|\?\s*$/i;

export function judgeScreen(evidence: Evidence): Verdict {
  const { screen, title, driver, status, wasReady, quietMs, ageMs } = evidence;
  if (!driver) return judgeUndriven(evidence);
  const box = findBox(screen, title, driver);
  // An agent that reports its status draws its box before it has one, and perhaps a dialog over that.
  const turn = driver.working ? box && (box.isWorking ? 'working' : 'idle') : status;
  // Gemini shows its box for a moment before it asks whether to trust the folder.
  if (driver.working && turn === 'idle' && !wasReady && quietMs < SETTLED_MS && ageMs < SLOW_START_MS)
    return { ...STARTING, isUnsure: true };
  if (box && turn && turn !== 'waiting') return { state: 'running', turn, box };
  if (!turn && !wasReady) return judgeStart(evidence, box);

  const dialog = readDialog(screen, driver, box);
  // Above a box, a marked list is an earlier prompt. A dialog that waits for a draft has no marker.
  const waitsForDraft = dialog.layout === 'hidden' || (dialog.layout === 'list' && dialog.selected === -1);
  if (dialog.choices.length > 0 && (!box || waitsForDraft))
    return { state: 'running', turn: 'waiting', dialog };
  if (!dialog.text)
    return { state: 'running', turn: turn === 'idle' || turn === 'working' ? turn : 'unknown' };
  return {
    state: 'running',
    turn: 'waiting',
    dialog: { ...dialog, choices: [], accepts: [], form: undefined, selected: -1, allowing: -1 },
    isUnsure: true,
  };
}

function judgeStart({ screen, driver, ageMs, quietMs }: Evidence, box?: Box): Verdict {
  const dialog = readDialog(screen, driver);
  if (driver?.loading?.test(dialog.text) && ageMs < LONGEST_LOADING_MS) return STARTING;
  const asks =
    !box &&
    (dialog.choices.length > 0 || showsDialog(screen) || ASKS.test(dialog.text.split('\n').at(-1) ?? ''));
  const isStuck = dialog.text !== '' && ((!box && quietMs > STILL_BANNER_MS) || ageMs > SLOW_START_MS);
  return asks || isStuck
    ? { state: 'starting', turn: 'waiting', dialog: { ...dialog, allowing: -1, box } }
    : STARTING;
}

function judgeUndriven({ screen, wasReady, ageMs, quietMs }: Evidence): Verdict {
  if (showsDialog(screen)) return { state: 'running', turn: 'waiting', dialog: readDialog(screen) };
  const hasDrawn = readLines(screen).some(({ plain }) => plain !== '');
  const isReady = wasReady || ageMs > UNDRIVEN_START_MS || (hasDrawn && quietMs >= SETTLED_MS);
  return isReady ? { state: 'running', turn: 'unknown' } : { ...STARTING, isUnsure: hasDrawn };
}
