import { createHash } from 'node:crypto';
import type { ScreenDriver } from '@slipway/agents';
import type { Screen } from '@slipway/tmux';
import type { AnswerKind } from '../answer-kinds.js';
import type { Box } from './box.js';
import { findForm, findPlainQuestion, type Form } from './form.js';
import { readLines, type StyledLine } from './styled-lines.js';

export interface ScreenDialog {
  /** Changes when the dialog does, so that an answer to an older one can be refused. */
  readonly id: string;
  readonly text: string;
  readonly choices: readonly string[];
  /** The kinds of answer that it takes, beside `deny` and `esc`. */
  readonly accepts: readonly AnswerKind[];
  /** For a question, or a plan that takes feedback. */
  readonly form?: Form;
  /** The index of the choice that Enter would pick, or -1. */
  readonly selected: number;
  /** How a choice is picked: by moving down, by moving right, or by typing its first letter or its number. `hidden`: by setting the draft aside. `notice`: its one choice is Enter. */
  readonly layout: 'list' | 'row' | 'typed' | 'numbers' | 'hidden' | 'notice';
  /** The index of the choice that is known to allow just this request, or -1. */
  readonly allowing: number;
  /** The keys that its last lines offer. */
  readonly offers: { readonly enter: boolean; readonly escape: boolean };
  /** The input box, where that is drawn too and would get the keys. */
  readonly box?: Box;
}

const RULE = /^\s*[╭╰]?[─━]{10,}/;
const TOP_EDGE = /^ ?╭?[─━▔]{10,}/;
const YES_OR_NO = /[[(]y(es)?\/no?[\])]\W*$/i;
const KEY_HINT =
  /\besc(ape)?( to)? (cancel|back|go back|exit|close|skip|quit)\b(?!,)|\b(press enter|enter( to)? (confirm|continue|select))\b/i;
const OFFERS_ENTER = /\b((press|hit) (enter|return|any key)|enter( to)? (confirm|continue|select))\b/i;
const OFFERS_ESCAPE = /\besc(ape)?( to)? (cancel|decline|dismiss|back)\b/i;
const HINT_LINES = 3;
const SELECTED = /^(\s*)[❯›>●→]\s+(?=\S)/;
const NUMBERED = /^\s*(?:[❯›>●→↑↓]\s+)?(\d+)\.\s+(.*)/;
const MOST_LINES_BELOW_CHOICES = 6;
const OFF_SCREEN = '[Its beginning may be off the screen]';
const HIDDEN: Omit<ScreenDialog, 'text'> = {
  id: 'hidden',
  choices: ['Show it, and keep the draft'],
  accepts: ['choice'],
  selected: 0,
  layout: 'hidden',
  allowing: -1,
  offers: { enter: false, escape: false },
};

const withoutFrame = (line: string): string => line.replace(/^\s*[│┃]|[│┃]$/g, '').trimEnd();

/** For a program whose box is unknown: by the hint on its last line. Anything higher up could be the conversation's own text. */
export function showsDialog(screen: Screen): boolean {
  const plain = readLines(screen)
    .map((line) => line.plain)
    .filter(Boolean);
  const lines = plain.map(withoutFrame).filter((line) => line.trim() && !RULE.test(line));
  const last = lines.at(-1) ?? '';
  const isFramedList =
    plain.at(-1)?.endsWith('╯') && lines.slice(-6).some((line) => /^\s*●\s+\d+\.\s/.test(line));
  return KEY_HINT.test(last) || YES_OR_NO.test(last) || Boolean(isFramedList);
}

/** Whatever stands in the place of the input box. It has choices only if they were recognised as such. */
export function readDialog(screen: Screen, driver?: ScreenDriver, box?: Box): ScreenDialog {
  const styled = readLines(screen);
  const end = styled.findLastIndex(({ plain }) => driver?.dialogEnd?.test(plain));
  const drawn = styled.slice(0, end + 1 || undefined).filter(({ plain }) => withoutFrame(plain).trim());
  const stash = box?.text ? driver?.stash : undefined;
  const waitsAt = drawn.findLastIndex(({ plain }) => stash?.dialogWaits.test(plain));
  const hiddenAt = drawn.findLastIndex(({ plain }) => stash?.dialogHidden.test(plain));
  if (hiddenAt > waitsAt)
    return { ...HIDDEN, text: `${drawn[hiddenAt]?.plain.trim()}\n1. ${HIDDEN.choices[0]}`, box };
  // What follows that line is the draft.
  const filled = waitsAt === -1 ? drawn : drawn.slice(0, waitsAt);
  const all = filled.map(({ plain }) => withoutFrame(plain));
  const unmarked = waitsAt !== -1 || all.slice(-HINT_LINES).some((row) => driver?.numberKeys?.test(row));
  const { rows = [], ...menu }: Menu =
    (driver && findForm(all, driver, waitsAt !== -1)) ??
    (waitsAt === -1 ? undefined : findCoveredWords(all)) ??
    (unmarked
      ? findUnmarkedList(all, waitsAt === -1 ? 'numbers' : 'list')
      : (findNotice(all, driver) ?? findButtons(filled, driver) ?? findList(all))) ??
    findTypedChoices(all);
  const [line = all.length - 1] = rows;

  const top = filled
    .slice(0, Math.max(line, 0))
    .findLastIndex(({ plain }) => (driver?.dialogTop ?? TOP_EDGE).test(plain));
  const lines = all.slice(top + Number(top === -1 || !driver?.dialogTop));
  const fillsScreen = top === -1 && styled[0]?.plain !== '' && styled.length >= 20 && menu.choices.length > 0;
  const text = [
    ...(fillsScreen ? [OFF_SCREEN] : []),
    ...lines.map((row) => row.replace(/([─━╌▔ ])\1{20,}/g, '$1'.repeat(20))),
  ].join('\n');
  // Not from the marker, a spinner, a clock or the hints of keys among the choices, which change by themselves.
  const stable = all
    .slice(all.length - lines.length, menu.form?.isQuestion ? line : line + 1)
    .slice(-14)
    .filter((row) => !/\d+s\b/.test(row))
    .join()
    .replace(menu.choices.length > 0 ? /[^\p{L}\p{N}]/gu : /\P{L}/gu, '');
  const id = createHash('sha256').update(stable).digest('hex').slice(0, 12);
  const allowing = menu.choices.findIndex((choice) =>
    driver?.approvals?.some(
      ({ label, question }) => label.test(choice) && (question?.test(all[line - 1]?.trim() ?? '') ?? true),
    ),
  );
  const hints = all
    .filter((row) => !RULE.test(row))
    .slice(-HINT_LINES)
    .join('\n');
  const offers = { enter: OFFERS_ENTER.test(hints), escape: OFFERS_ESCAPE.test(hints) };
  const { choices, form = findPlainQuestion(all, driver) } = menu;
  const kinds = {
    choice: choices.length > 0,
    choices: form?.ticked !== undefined,
    text: form?.field !== undefined,
  };
  const accepts = (['choice', 'choices', 'text'] as const).filter((kind) => kinds[kind]);
  return { id, text, accepts, allowing: form?.isQuestion ? -1 : allowing, offers, box, ...menu, form };
}

type Menu = Pick<ScreenDialog, 'choices' | 'selected' | 'layout' | 'form'> & {
  readonly rows?: readonly number[];
};

function findNotice(lines: readonly string[], driver?: ScreenDriver): Menu | undefined {
  const choice = lines
    .slice(-2)
    .map((line) => driver?.noticeKey?.exec(line)?.groups?.choice)
    .find(Boolean);
  return choice ? { choices: [choice], selected: 0, layout: 'notice' } : undefined;
}

function findButtons(lines: readonly StyledLine[], driver?: ScreenDriver): Menu | undefined {
  const line = lines.findLastIndex(({ plain }) => driver?.buttons?.test(plain));
  const { plain = '', backgrounds = [] } = lines[line] ?? {};
  const row = driver?.buttons?.exec(plain);
  if (!row || lines.length - line > MOST_LINES_BELOW_CHOICES) return undefined;
  const choices = row[0].split(/ {2,}/);
  const colours = choices.map((label) => backgrounds[plain.indexOf(label, row.index)]);
  // A button has one space of its own colour at each side.
  const rowColour = backgrounds[row.index - 2];
  return {
    choices,
    selected: colours.findIndex((colour) => colour !== rowColour),
    layout: 'row',
    rows: [line],
  };
}

function findList(lines: readonly string[]): Menu | undefined {
  const marker = lines.findLastIndex((line) => SELECTED.test(line));
  if (marker === -1) return undefined;
  const rows = findListRows(lines, marker);
  const below = lines.slice((rows.at(-1) ?? 0) + 1).filter((line) => !RULE.test(line));
  // An earlier prompt has the same marker, so a list without numbers needs a hint of keys below it.
  const isUnderQuestion =
    lines[(rows[0] ?? 0) - 1]?.endsWith('?') && KEY_HINT.test(lines[(rows.at(-1) ?? 0) + 1] ?? '');
  const isList =
    NUMBERED.test(lines[marker] ?? '') ||
    isUnderQuestion ||
    below.some((line) => KEY_HINT.test(line) && /enter/i.test(line));
  if (rows.length < 2 || !isList || below.length > MOST_LINES_BELOW_CHOICES) return undefined;
  const choices = rows.map(
    (index) => NUMBERED.exec(lines[index] ?? '')?.[2] ?? (lines[index] ?? '').replace(SELECTED, '').trim(),
  );
  return { choices, selected: rows.indexOf(marker), layout: 'list', rows };
}

/** A list with neither numbers nor a marker, above a draft: all that follows its question, in one column. */
function findCoveredWords(lines: readonly string[]): Menu | undefined {
  const first = lines.findLastIndex((line) => line.endsWith('?')) + 1;
  const words = lines.slice(first);
  const isList = words.every((line) => !NUMBERED.test(line) && line.search(/\S/) === words[0]?.search(/\S/));
  if (first === 0 || words.length < 2 || !isList) return undefined;
  return {
    choices: words.map((line) => line.trim()),
    selected: -1,
    layout: 'list',
    rows: words.map((_, at) => first + at),
  };
}

function findUnmarkedList(lines: readonly string[], layout: Menu['layout']): Menu | undefined {
  const last = lines.findLastIndex((line) => NUMBERED.test(line));
  if (last === -1 || lines.length - last > MOST_LINES_BELOW_CHOICES) return undefined;
  const rows = findListRows(lines, last);
  // A side panel may stand to the right.
  const choices = rows.map((index) => NUMBERED.exec(lines[index] ?? '')?.[2]?.replace(/ {8,}.*/, '') ?? '');
  return rows.length < 2 ? undefined : { choices, selected: -1, layout, rows };
}

function findTypedChoices(lines: readonly string[]): Menu {
  return { choices: YES_OR_NO.test(lines.at(-1) ?? '') ? ['yes', 'no'] : [], selected: -1, layout: 'typed' };
}

function findListRows(lines: readonly string[], marker: number): number[] {
  const numberAt = (index: number): number => Number(NUMBERED.exec(lines[index] ?? '')?.[1]);
  const column = SELECTED.exec(lines[marker] ?? '')?.[0].length;
  // A numbered choice may wrap over a few lines. Plain ones stand in one column with the selected one.
  const reach = numberAt(marker) ? 4 : 1;
  const rows = [marker];
  for (const step of [-1, 1]) {
    let last = marker;
    for (
      let index = marker + step;
      lines[index] !== undefined && Math.abs(index - last) <= reach;
      index += step
    ) {
      const line = lines[index] ?? '';
      const fits = numberAt(marker)
        ? numberAt(index) === numberAt(last) + step
        : line.search(/\S/) === column && !KEY_HINT.test(line);
      if (fits) rows.push((last = index));
    }
  }
  return rows.sort((a, b) => a - b);
}
