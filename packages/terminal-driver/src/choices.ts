import { advise, type Advice } from '@slipway/errors';
import { TerminalError } from './error.js';

const REFUSING = /^(no|deny|reject|cancel|don't trust)\b/;
// A label with one of these reaches beyond the request, so a part of it picks it only if that part has one too.
const WIDER =
  /\b(always|ask again|session|conversation|future|remember|default|trust\w*|auto\w*|bypass|yolo|all edits|accept edits|previous mode|switch to)\b/;
const KEY_HINT = / \((\w|esc\b[^)]*)\)$/;
const SHORT_WORDS = new Map([
  ['y', 'yes'],
  ['n', 'no'],
]);

/** The dialog that an answer is meant for. */
export function requireDialog<Open extends { readonly id: string }>(
  name: string,
  dialog: Open | undefined,
  dialogId?: string,
): Open {
  if (!dialog)
    throw new TerminalError('NOT_WAITING', `${name} is not waiting at a dialog`, 'Nothing was pressed.');
  if (dialogId !== undefined && dialogId !== dialog.id)
    throw new TerminalError('NOT_WAITING', `${name} has gone on to another dialog`, 'Nothing was pressed.');
  return dialog;
}

/**
 * The index of the one choice that a number or some words name, or -1. `allowing` is the index of the choice that is
 * known to allow just this request: no other is ever taken for `allow`, or for a `yes` that is not a whole label.
 */
export function matchChoice(given: string, choices: readonly string[], allowing = -1): number {
  const word = SHORT_WORDS.get(given) ?? given;
  const labels = choices.map((label) => label.toLowerCase().replaceAll('’', "'"));
  if (/^\d+$/.test(word)) return labels[Number(word) - 1] === undefined ? -1 : Number(word) - 1;
  if (word === 'allow') return allowing;
  const whole = labels.findIndex((label) => label === word || label.replace(KEY_HINT, '') === word);
  if (whole !== -1) return whole;
  if (word === 'yes') return allowing;
  if (word === 'deny' || word === 'no')
    return labels.findIndex((label) => REFUSING.test(label) && !WIDER.test(label.replace(REFUSING, '')));

  const [only, ...others] = labels.filter((label) => wordsOf(label).includes(wordsOf(word)));
  if (only === undefined || others.length > 0) return -1;
  const index = labels.indexOf(only);
  return index === allowing || !WIDER.test(only) || WIDER.test(word) ? index : -1;
}

/** As `matchChoice`, or an error that lists the choices and ends with `otherAnswers`. */
export function findChoice(
  word: string,
  choices: readonly string[],
  otherAnswers: string,
  allowing = -1,
): number {
  const index = matchChoice(word, choices, allowing);
  if (index !== -1) return index;
  const message = /^(allow|yes|y)$/.test(word)
    ? 'No choice is known to allow just this one request'
    : `"${word}" does not name one choice`;
  throw refuseAnswer(message, choices, otherAnswers);
}

export function refuseAnswer(
  message: string,
  choices: readonly string[],
  otherAnswers: Advice,
): TerminalError {
  const listed = choices.map((label, at) => `${at + 1}. ${label}\n`);
  return new TerminalError('INVALID_INPUT', message, advise`${listed.join('')}${otherAnswers}`);
}

// With a space at each end, so that only whole words match.
const wordsOf = (text: string): string => ` ${text.match(/[\p{L}\p{N}]+/gu)?.join(' ') ?? ''} `;
