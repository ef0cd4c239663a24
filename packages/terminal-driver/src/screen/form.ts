// The list of a question or a plan, whose rows can have tick boxes, long descriptions and a field for a text.
import type { ScreenDriver } from '@slipway/agents';

/** Rows count from 0 by their numbers. An unnumbered row that submits the ticks comes after the last. */
export interface Form {
  /** It asks for no permission, so none of its choices allows or denies. */
  readonly isQuestion: boolean;
  /** The row that takes a text, while that is empty. */
  readonly field?: number;
  /** Where several can be chosen: the rows that are ticked. */
  readonly ticked?: readonly number[];
  readonly isOnSubmit: boolean;
}

export interface FormMenu {
  readonly choices: readonly string[];
  readonly selected: number;
  readonly layout: 'list' | 'numbers';
  /** The lines of the numbered rows. */
  readonly rows: readonly number[];
  readonly form: Form;
}

const MARKER = /^\s*[❯›●] +(?=\S)/;
// A tick box stands before the number or after it.
const ROW =
  /^(?<lead>\s*(?:[❯›●] )?)(?:\[(?<before>.)\] )?(?<number>\d+)\. +(?:\[(?<tick>.)\] )?(?<label>.*)/u;

/** For a question whose choices were read as those of any other dialog. */
export function findPlainQuestion(lines: readonly string[], driver?: ScreenDriver): Form | undefined {
  return driver?.forms?.question.test(lines.join('\n')) ? { isQuestion: true, isOnSubmit: false } : undefined;
}

/** `isCovered`: a draft has the keyboard, so no row has the marker. */
export function findForm(
  lines: readonly string[],
  { forms }: ScreenDriver,
  isCovered: boolean,
): FormMenu | undefined {
  if (!forms) return undefined;
  const text = lines.join('\n');
  const isQuestion = forms.question.test(text);
  if (!isQuestion && !forms.feedback?.test(text)) return undefined;

  const numbered = lines.flatMap((line, at) => {
    const { lead = '', number, before, tick = before, label = '' } = ROW.exec(line)?.groups ?? {};
    // A side panel may stand to the right.
    return number
      ? [{ at, column: lead.length, index: Number(number) - 1, tick, label: label.replace(/ {8,}.*/, '') }]
      : [];
  });
  const isUnmarked = forms.byNumber || isCovered;
  const marker = isUnmarked ? -1 : findMarker(lines, numbered, forms.submitRow);
  if (!isUnmarked && marker === -1) return undefined;
  const column = isUnmarked
    ? numbered.findLast(({ index }) => index === 0)?.column
    : (lines[marker] ?? '').search(/\S/) + 2;
  // Descriptions and typed text stand further right, and a list in the question itself comes earlier.
  const inColumn = numbered.filter((row) => row.column === column);
  const rows = inColumn.slice(inColumn.findLastIndex((row, at) => inColumn[at - 1]?.index !== row.index - 1));
  if (rows.length === 0) return undefined;

  const field = rows.find(({ label }) => forms.emptyField?.test(label));
  const marked = rows.find(({ at }) => at === marker);
  const isOnSubmit =
    forms.submitRow?.test(marked?.label ?? lines[marker]?.replace(MARKER, '') ?? '') ?? false;
  const hasTicks = rows.some(({ tick }) => tick !== undefined);
  const offered = rows.filter(
    (row) => !isQuestion || (row !== field && (!hasTicks || row.tick !== undefined)),
  );
  return {
    // A list that has scrolled keeps its numbers.
    choices: Array.from(
      { length: (offered.at(-1)?.index ?? -1) + 1 },
      (_, index) => offered.find((row) => row.index === index)?.label ?? '…',
    ),
    selected: marked?.index ?? (isOnSubmit ? (rows.at(-1)?.index ?? 0) + 1 : -1),
    layout: forms.byNumber ? 'numbers' : 'list',
    rows: rows.map(({ at }) => at),
    form: {
      isQuestion,
      field: field?.index,
      ticked: hasTicks ? rows.filter(({ tick }) => tick?.trim()).map(({ index }) => index) : undefined,
      isOnSubmit: isOnSubmit && marked?.tick === undefined,
    },
  };
}

/** The last of the least indented, since a typed text can hold the same sign. Earlier prompts have it in the first column. */
function findMarker(
  lines: readonly string[],
  numbered: readonly { at: number }[],
  submitRow?: RegExp,
): number {
  const marked = lines.flatMap((line, at) => {
    const isRow = numbered.some((row) => row.at === at) || submitRow?.test(line.replace(MARKER, ''));
    return MARKER.test(line) && isRow ? [{ at, indent: line.search(/\S/) }] : [];
  });
  const candidates = marked.filter(({ indent }) => indent > 0);
  const least = Math.min(...candidates.map(({ indent }) => indent));
  return candidates.findLast(({ indent }) => indent === least)?.at ?? -1;
}
