import type { ScreenDriver } from '@slipway/agents';
import type { Screen } from '@slipway/tmux';
import { eastAsianWidth } from 'get-east-asian-width';
import { showsWithAttachments } from './attachments.js';
import { lettersOf, readLines } from './styled-lines.js';

/** An agent's input box, as it was recognised on a screen. */
export interface Box {
  /** What has been typed or pasted, as far as it shows. */
  readonly text: string;
  /** If it is, `text` may be a suggestion and no draft. */
  readonly isCursorAtStart: boolean;
  /** The agent's one place for a draft is taken. */
  readonly isStashFull: boolean;
  /** The screen says that a turn is running. */
  readonly isWorking: boolean;
  /** It would drop a paste, until `i` has been pressed. */
  readonly isInNormalMode?: boolean;
  /** The line under the latest turn, for an agent that draws one. */
  readonly lastFooter?: string;
}

const MOST_FOOTER_LINES = 6;
const LINES_ABOVE = 4;
// A sidebar may stand to the right of a line.
const COLUMN_GAP = / {3,}/;
export const PASTE_LABEL: RegExp = /^\s*(\[[^\]]+\]\s*)+$/;
/** Such as `/clear`, and not a path. */
export const SLASH_COMMAND: RegExp = /^\/[\w:-]+(\s|$)/;

export function findBox(screen: Screen, title: string, driver: ScreenDriver): Box | undefined {
  if (driver.otherView?.test(title)) return undefined;
  const lines = readLines(screen);
  const plain = lines.map((line) => line.plain).join('\n');
  const placeOf = (index: number): { x: number; y: number } => {
    const before = plain.slice(0, index).split('\n');
    return { x: before.at(-1)?.length ?? 0, y: before.length - 1 };
  };

  for (const match of findOverlapping(plain, driver.box).reverse()) {
    const [from = 0, to = 0] = match.indices?.groups?.text ?? [];
    const [start, end] = [placeOf(from), placeOf(to)];
    const { x, y } = screen.cursor;
    const hasCursor = y >= start.y && y <= end.y;
    const linesBelow = lines.slice(end.y + 1).filter((line) => line.plain).length;
    if (!hasCursor && !(driver.cursorStrays && linesBelow <= MOST_FOOTER_LINES)) continue;

    const width = match.groups?.edge?.length ?? Infinity;
    const rows = lines
      .slice(start.y, end.y + 1)
      .map(({ bright }) => cropToWidth(bright, width).slice(start.x).trimEnd());
    const text = rows.join('\n').replaceAll('\u200b', '');
    // A suggestion begins at the cursor, and not on a later row.
    const isCursorAtStart = hasCursor && y === start.y && x <= start.x && !/^\s*\n\s*\S/.test(text);
    const around = [
      ...lines.slice(Math.max(0, placeOf(match.index).y - LINES_ABOVE), start.y),
      ...lines.slice(end.y + 1),
    ];
    const footer = lines.slice(0, start.y).findLast((line) => driver.turnFooter?.test(line.plain));
    return {
      text: (isCursorAtStart || !hasCursor) && driver.placeholder?.test(text) ? '' : text.trim(),
      isCursorAtStart,
      isStashFull: around.some((line) => driver.stash?.full.test(line.plain)),
      isWorking: [title, around.map((line) => line.plain).join('\n')].some((place) =>
        driver.working?.test(place),
      ),
      ...(around.some((line) => driver.normalMode?.test(line.plain)) && { isInNormalMode: true }),
      ...(footer && { lastFooter: footer.plain.trim().split(COLUMN_GAP)[0] }),
    };
  }
  return undefined;
}

/** Whether the box certainly has text, and not just a suggestion. */
export function hasText(box?: Box): boolean {
  return box !== undefined && box.text !== '' && !box.isCursorAtStart;
}

/** Whether the box holds this prompt and nothing else. A long one shows only its end, or a label. */
export function holdsPrompt({ text }: Box, prompt: string): boolean {
  const [shown, wanted] = [lettersOf(text), lettersOf(prompt)];
  // An agent may add a hint of a command's arguments.
  if (SLASH_COMMAND.test(prompt) && shown.startsWith(wanted)) return true;
  if (showsWithAttachments(text, prompt)) return true;
  return PASTE_LABEL.test(text) || (text !== '' && wanted.endsWith(shown) && (shown !== '' || wanted === ''));
}

// One box's lower rule can be the next one's upper rule.
function findOverlapping(text: string, pattern: RegExp): RegExpExecArray[] {
  const search = new RegExp(pattern);
  const matches = [];
  for (let match = search.exec(text); match; match = search.exec(text)) {
    matches.push(match);
    search.lastIndex = match.index + 1;
  }
  return matches;
}

function cropToWidth(line: string, width: number): string {
  let used = 0;
  return Array.from(line)
    .filter((char) => (used += eastAsianWidth(char.codePointAt(0) ?? 0)) <= width)
    .join('');
}
