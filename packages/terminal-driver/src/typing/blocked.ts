// A hook of the user's can refuse a prompt after its submit key. Some agents record that, and others only show it.
import { stripVTControlCharacters } from 'node:util';
import { readEvents, type Cursor } from '@slipway/transcripts';
import { captureScreen } from '../observing/capture.js';
import { ALONE, type Observation } from '../observing/observe.js';
import type { Terminal } from '../terminal.js';
import { squeeze } from './typed-note.js';

/** The refusal that the transcript has since the place `before` and the time `since`. */
export async function findRecordedBlock(
  terminal: Terminal,
  { run }: Observation,
  before: Cursor | undefined,
  since: number,
): Promise<string | undefined> {
  const [format, file] = [terminal.agent.terminal?.transcript, run.conversation?.file];
  if (!format || !file) return undefined;
  const { events } = await readEvents(file, format, before);
  const block = events.findLast(({ type, at = '' }) => type === 'blocked' && Date.parse(at) >= since);
  return block?.type === 'blocked' ? block.text : undefined;
}

/** The last refusal on the screen. One that the prompt's echo follows is an earlier prompt's. */
export async function findShownBlock(
  terminal: Terminal,
  { run, pane }: Observation,
  text: string,
): Promise<string | undefined> {
  const pattern = terminal.agent.screen?.blocked;
  if (!pattern || !pane) return undefined;
  const screen = stripVTControlCharacters((await captureScreen(terminal, run, pane, ALONE)).text);
  const last = [...screen.matchAll(pattern)].at(-1);
  if (!last || squeeze(screen.slice(last.index + last[0].length)).includes(squeeze(text).slice(0, 30)))
    return undefined;
  const words = (last.groups?.words ?? '')
    .replace(/^[\s└]+/, '')
    .replace(/\s+/g, ' ')
    .trim();
  return `A hook blocked the prompt${words && `: ${words}`}`;
}
