// Tells what a person has written from what a program has generated.

const SEPARATORS = /[-_.~+/=]+/;
const HEX = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|^(?!(.)\1+$)[\da-f]{16,}$/i;
const NUMBER = /^(?:\d{1,10}|20\d{10,12})$/;
const NUMBERED_WORD = /^\d{0,5}([A-Z]?[a-z]+|[A-Z]+)\d{0,4}$/;
const CAMEL_CASE = /^(?:[a-z]{2,14}|[A-Z]{1,4}[a-z]{2,14})(?:[A-Z][a-z]{2,14}|By|Id|In|Is|Of|On|To)+\d{0,4}$/;
// Such as `k8s` and `i18n`.
const ABBREVIATION = /^(?:[A-Za-z\d][a-z\d]{0,3}|[A-Z\d]{0,4}|iOS|gRPC|macOS|OAuth2?|GraphQL)$/;
const LONGEST_WORD = 14;
const LEAST_GENERATED_CHARS = 8;

export const isPronounceable = (letters: string): boolean =>
  /[aeiouy]/i.test(letters) && !/[^aeiouy]{6}/i.test(letters);

function isReadable(part: string): boolean {
  if (ABBREVIATION.test(part) || NUMBER.test(part) || /^(.)\1+$/.test(part)) return true;
  const word = NUMBERED_WORD.exec(part)?.[1];
  if (word) return word.length <= LONGEST_WORD || (word.length <= 20 && isPronounceable(word));
  return CAMEL_CASE.test(part) && part.split(/(?<=[a-z])(?=[A-Z])/).every(isPronounceable);
}

export const isAllReadable = (text: string): boolean => text.split(SEPARATORS).every(isReadable);

/** True of a key, and not of words and numbers that are joined, as in the name of a branch. */
export function looksGenerated(text: string): boolean {
  const chars = text.split(SEPARATORS).reduce((sum, part) => sum + (isReadable(part) ? 0 : part.length), 0);
  return chars >= Math.max(LEAST_GENERATED_CHARS, Math.min(text.length / 3, 20)) || HEX.test(text);
}

// Such as `\n` in JSON, `%20` in a URL and a colour's code, whose last letter is no part of what follows.
// oxlint-disable-next-line no-control-regex
const ESCAPE = /(?:\\[nrt]|%[\dA-F]{2}|(?:\u001b|\\u001b)\[[\d;]*m)$/;

/** Whether no letter or digit comes just before this place. */
export function beginsWord(text: string, at: number): boolean {
  return !/[A-Za-z\d]/.test(text.charAt(at - 1)) || ESCAPE.test(text.slice(Math.max(0, at - 24), at));
}
