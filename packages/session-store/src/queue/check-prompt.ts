import { isBlank } from '@slipway/prompt-queue';
import { SessionError } from '../error.js';

const MOST_BYTES = 1024 * 1024;
const MOST_RETRIES = 100;

export function checkPrompt(text: string): void {
  if (Buffer.byteLength(text) > MOST_BYTES)
    throw new SessionError(
      'INVALID_INPUT',
      'The prompt is over the limit of 1 MB',
      'Put it in a file, and name that.',
    );
  if (isBlank(text)) throw new SessionError('INVALID_INPUT', 'The prompt is empty', 'Give it some text.');
}

/** Nothing for none. */
export function checkRetry(retry: number = 0): number | undefined {
  if (Number.isInteger(retry) && retry >= 0 && retry <= MOST_RETRIES) return retry || undefined;
  throw new SessionError(
    'INVALID_INPUT',
    `A prompt cannot be sent again ${retry} times`,
    `Give a whole number from 0 to ${MOST_RETRIES}.`,
  );
}
