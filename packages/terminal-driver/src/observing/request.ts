import { readToolRequests, type TranscriptFormat } from '@slipway/transcripts';
import type { ScreenDialog } from '../screen/dialog.js';
import { lettersOf } from '../screen/styled-lines.js';

const TELLING_LETTERS = 30;
// Longer than this, an agent may show no part of a request.
const LONG_CHARS = 1000;

/** A dialog's text, after the whole of each request that it may be about and does not show in full. */
export async function withWholeRequest(
  { text, choices }: ScreenDialog,
  file: string,
  format: TranscriptFormat,
): Promise<string> {
  if (choices.length === 0) return text;
  const shown = lettersOf(text);
  const requests = (await readToolRequests(file, format)).map((request) => ({
    ...request,
    letters: lettersOf(request.text),
  }));
  const named = requests.filter(
    ({ letters }) =>
      letters &&
      [letters.slice(0, TELLING_LETTERS), letters.slice(-TELLING_LETTERS)].some((end) => shown.includes(end)),
  );
  const hidden = (
    named.length > 0 ? named : requests.filter(({ whole }) => whole.length > LONG_CHARS)
  ).filter(({ letters, whole }) => !shown.includes(letters) || whole.length - letters.length > LONG_CHARS);
  const wholes = new Set(
    hidden.map(({ name, whole }) => `The whole request for ${name}, from the transcript:\n${whole}`),
  );
  return [...wholes, text].join('\n\n');
}
