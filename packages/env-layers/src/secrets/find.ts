import { SHORTEST_SECRET } from './classify.js';
import { digestOf, type Fingerprints } from './fingerprint.js';
import { foldHint, formsOf, GAPS, hintAt, isGap, PIECE_CHARS, rollHint } from './forms.js';
import { standsAsPiece, standsAsSecret } from './weak.js';

export interface Span {
  readonly start: number;
  readonly end: number;
  /** The value that was found, if that is known. */
  readonly secret?: string;
  readonly isPiece?: boolean;
}

interface Candidate extends Pick<Span, 'secret' | 'isPiece'> {
  readonly length: number;
  matches(text: string): boolean;
}

const PIECE_TEXT = /^[\w+/=.-]+$/;
const MOST_DIGESTS = 1000;

/** Gives a function that finds the secrets in a text in one pass, however many there are. Its spans may overlap. */
export function createFinder(
  secrets: readonly string[],
  fingerprints?: Fingerprints,
): (text: string) => Span[] {
  const candidates = new Map<number, Candidate[]>();
  const isHinted = new Uint8Array(2 ** 16);
  const add = (hint: number, candidate: Candidate): void => {
    isHinted[hint] = 1;
    candidates.set(hint, [...(candidates.get(hint) ?? []), candidate]);
  };
  // A text has the same words again and again.
  const digests = new Map<string, string>();
  function digestOnce(text: string): string {
    if (digests.size >= MOST_DIGESTS) digests.clear();
    const digest = digests.get(text) ?? digestOf(fingerprints?.key ?? '', text);
    if (text.length <= PIECE_CHARS) digests.set(text, digest);
    return digest;
  }
  for (const secret of secrets)
    for (const { text: form, isPiece } of formsOf(secret))
      add(hintAt(form, 0), { secret, isPiece, length: form.length, matches: (text) => text === form });
  for (const { hint, digest, length, isPiece } of fingerprints?.prints ?? [])
    add(hint, {
      isPiece,
      length,
      // A digest is the dearest step, and most prints are of pieces, which have few kinds of character.
      matches: (text) => (!isPiece || PIECE_TEXT.test(text)) && digestOnce(text) === digest,
    });
  // Too little of these is left without their gaps.
  const mostlyGaps = secrets.filter(
    (secret) => secret.length >= SHORTEST_SECRET && secret.replace(GAPS, '').length < SHORTEST_SECRET,
  );

  function findAt(text: string, start: number, hint: number, found: Span[]): void {
    for (const { length, matches, secret, isPiece } of candidates.get(hint) ?? []) {
      const end = skipChars(text, start, length);
      if (end > text.length) continue;
      const part = text.slice(start, end);
      if (!matches(part.length === length ? part : part.replace(GAPS, ''))) continue;
      if ((isPiece ? standsAsPiece : standsAsSecret)(text, start, end))
        found.push({ start, end, secret, isPiece });
    }
  }

  function findWithoutGaps(text: string): Span[] {
    const found: Span[] = [];
    for (let index = 0, hash = 0; index < text.length; index++) {
      const code = text.charCodeAt(index);
      if (isGap(code)) continue;
      hash = rollHint(hash, code);
      if (isHinted[foldHint(hash)] === 0) continue;
      const start = findHintStart(text, index);
      if (start >= 0) findAt(text, start, foldHint(hash), found);
    }
    return widenPieces(text, found);
  }

  return (text) => [
    ...(candidates.size > 0 ? findWithoutGaps(text) : []),
    ...mostlyGaps.flatMap((secret) => findExactly(text, secret)),
  ];
}

function findExactly(text: string, secret: string): Span[] {
  const spans = [];
  for (let start = text.indexOf(secret); start !== -1; start = text.indexOf(secret, start + 1))
    spans.push({ start, end: start + secret.length, secret });
  return spans;
}

/** The place after `count` characters that are no gaps. It is past the text's end if there are fewer. */
function skipChars(text: string, from: number, count: number): number {
  let at = from;
  for (let left = count; left > 0 && at <= text.length; at++) if (!isGap(text.charCodeAt(at))) left--;
  return at;
}

/** The first of the characters whose hint ends at `last`. It is negative if there are too few. */
function findHintStart(text: string, last: number): number {
  let at = last;
  for (let left = SHORTEST_SECRET - 1; left > 0 && at >= 0;) if (!isGap(text.charCodeAt(--at))) left--;
  return at;
}

// More than this of a key would have held another of its pieces, so what lies further off is other text.
const MOST_WIDENING = 2 * PIECE_CHARS;

/** A piece within a whole value needs no more. */
function widenPieces(text: string, spans: readonly Span[]): Span[] {
  let coveredUntil = 0;
  return spans
    .toSorted((a, b) => a.start - b.start || b.end - a.end)
    .flatMap((span) => {
      let { start, end } = span;
      if (end <= coveredUntil) return [];
      if (span.isPiece) {
        const first = Math.max(coveredUntil, start - MOST_WIDENING);
        while (start > first && /[\w+/-]/.test(text.charAt(start - 1))) start--;
        while (end < span.end + MOST_WIDENING && /[\w+/=-]/.test(text.charAt(end))) end++;
      }
      coveredUntil = end;
      return [{ ...span, start, end }];
    });
}
