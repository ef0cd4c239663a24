import { isFix, wordStep, type Step, type SuggestedFix, type Wording } from './steps.js';
import { cliWording } from './wording/cli.js';

/** Sentences with steps in them. Only the steps mean anything: the text is never read. */
export type HintParts = readonly (string | Step)[];

/** What to do: a plain sentence, one step, or what `advise` gives. */
export type Advice = string | Step | HintParts;

/** Advice as it is thrown, stored and sent. */
export interface Hint {
  /** What to do about it. */
  readonly hint: string;
  /** The first step that would mend it, if there is one. */
  readonly fix?: SuggestedFix;
  /** What `hint` was made from, if it names any step. */
  readonly hintParts?: HintParts;
}

/** A template tag for advice. A value is a step, text or other advice. `false` and `undefined` add nothing. */
export function advise(
  texts: TemplateStringsArray,
  ...values: (Advice | number | false | undefined)[]
): HintParts {
  const parts: (string | Step)[] = [];
  for (const [index, text] of texts.entries()) {
    const value = values[index];
    for (const part of [text, typeof value === 'number' ? String(value) : value].flat()) {
      const last = parts.at(-1);
      if (typeof part === 'string' && typeof last === 'string') parts[parts.length - 1] = last + part;
      else if (part) parts.push(part);
    }
  }
  return parts;
}

/** The same advice, with `redact` applied to its text and to what its steps are about. */
export function redactAdvice(advice: Advice, redact: (text: string) => string): Advice {
  return JSON.parse(JSON.stringify(advice), (key, value: unknown) =>
    typeof value === 'string' && key !== 'action' ? redact(value) : value,
  );
}

/** The fields that carry advice, to be spread into a warning or a problem. */
export function toHint(advice: Advice, wording: Wording = cliWording): Hint {
  if (typeof advice === 'string') return { hint: advice };
  const parts = 'action' in advice ? ['Use ', advice, '.'] : advice;
  const hint = wordParts(parts, wording);
  if (parts.every((part) => typeof part === 'string')) return { hint };
  const fix = parts.find(isFix);
  return { hint, ...(fix && { fix }), hintParts: parts };
}

/** The advice of an error or a problem, to be passed on or added to. */
export function adviceOf({ hint, hintParts }: Partial<Hint>): HintParts {
  // What a newer program stored or sent may have a step that this one has no words for.
  const isKnown = (part: string | Step): boolean =>
    typeof part === 'string' || Object.hasOwn(cliWording, part.action);
  if (hintParts?.every(isKnown)) return hintParts;
  return hint ? [hint] : [];
}

/** The hint of an error or a problem in an interface's own words. It is empty if there is none. */
export function wordHint(source: Partial<Hint>, wording: Wording): string {
  return wordParts(adviceOf(source), wording);
}

function wordParts(parts: HintParts, wording: Wording): string {
  return parts.reduce<string>((text, part) => {
    if (typeof part === 'string') return text + part;
    const words = wordStep(part, wording);
    const beginsSentence = text === '' || text.endsWith('. ') || text.endsWith('\n');
    return text + (beginsSentence ? words.charAt(0).toUpperCase() + words.slice(1) : words);
  }, '');
}
