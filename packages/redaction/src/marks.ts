// A text is shown with marks in place of its secrets. When it comes back edited, the marks must not replace them.
import { createRedactor, type Fingerprints } from '@slipway/env-layers';

export const MARK = '[redacted]';

/** A text as it is shown, and what each of its marks stands for. */
export interface Marked {
  readonly shown: string;
  readonly values: readonly string[];
}

export interface Marker {
  text(text: string): string;
  mark(text: string): Marked;
}

export function createMarker(known: {
  readonly secrets?: Iterable<string>;
  readonly fingerprints?: Fingerprints;
}): Marker {
  let values: string[] = [];
  const { redact } = createRedactor({
    ...known,
    replace(hidden) {
      values.push(hidden);
      return MARK;
    },
  });

  function mark(text: string): Marked {
    values = [];
    // A mark that the text has of its own stands for itself.
    const parts = text.split(MARK).map((part, index) => {
      if (index > 0) values.push(MARK);
      return redact(part);
    });
    return { shown: parts.join(MARK), values };
  }
  return { mark, text: (text) => mark(text).shown };
}

/** The words on both sides of each mark. */
function neighboursOf(text: string): (readonly [before: string, after: string])[] {
  const parts = text.split(MARK).map((part) => part.trim().split(/\s+/));
  return parts.slice(1).map((words, index) => [parts[index]?.at(-1) ?? '', words[0] ?? '']);
}

/**
 * `edited`, with each mark's value put back. A mark is known by the words beside it, since marks may have been moved.
 * @throws what `explainDoubt` gives, for a mark that could stand for several values.
 */
export function restoreValues(
  edited: string,
  { shown, values }: Marked,
  explainDoubt: (wordBefore: string) => Error,
): string {
  const known = neighboursOf(shown);
  const found = neighboursOf(edited);
  const isInOrder = JSON.stringify(known) === JSON.stringify(found);
  const restored = found.map(([before, after], place) => {
    if (isInOrder) return values[place];
    const likeness = known.map((words) => Number(words[0] === before) + Number(words[1] === after));
    const best = likeness.reduce((most, next) => Math.max(most, next), 0);
    const [value, ...others] = new Set(values.filter((_, index) => likeness[index] === best));
    if (value !== undefined && others.length === 0) return value;
    throw explainDoubt(before);
  });
  return edited
    .split(MARK)
    .map((part, index) => part + (restored[index] ?? ''))
    .join('');
}
