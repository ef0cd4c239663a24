import { refuseAnswer } from './choices.js';

/** `choice`: one, by its number or words. `choices`: several numbers, as in `1,3`. `text`: the user's own words. */
export type AnswerKind = 'choice' | 'choices' | 'text';

/** A word, a number or several numbers, or else a free text, which is never taken for any of those. */
export type Answer = string | { readonly text: string };

/** `indexes` count from 0. */
export type ReadAnswer =
  | { readonly word: string }
  | { readonly indexes: readonly number[] }
  | { readonly text: string };

const NUMBERS = /^\d+(\s*,\s*\d+)+$/;
const WAYS: Record<AnswerKind, string> = {
  choice: 'one choice',
  choices: 'several choices',
  text: 'a text',
};

/** Tells an answer's kind, and refuses one that the dialog does not take. */
export function readAnswer(
  answer: Answer,
  { choices, accepts }: { readonly choices: readonly string[]; readonly accepts: readonly AnswerKind[] },
): ReadAnswer {
  const ways = `It takes ${[...accepts.map((kind) => WAYS[kind]), 'esc'].join(', or ')}.`;
  const refuse = (message: string): Error => refuseAnswer(message, choices, ways);
  if (typeof answer !== 'string') {
    if (!accepts.includes('text')) throw refuse('This dialog takes no text');
    if (!answer.text.trim()) throw refuse('The text is empty');
    return { text: answer.text };
  }
  const word = answer.trim().toLowerCase();
  if (!NUMBERS.test(word)) return { word };
  if (!accepts.includes('choices')) throw refuse('This dialog does not take several choices');
  const numbers = [...new Set(word.split(',').map(Number))].sort((a, b) => a - b);
  const unknown = numbers.find((number) => choices[number - 1] === undefined);
  if (unknown !== undefined) throw refuse(`There is no choice ${unknown}`);
  return { indexes: numbers.map((number) => number - 1) };
}
