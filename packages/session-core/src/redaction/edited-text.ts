import { MARK, restoreValues as restore, type Marked } from '@slipway/redaction';
import { SessionError } from '@slipway/session-store';

/** `edited`, with the value behind each mark of the text that was shown. */
export function restoreValues(edited: string, marked: Marked): string {
  return restore(
    edited,
    marked,
    (before) =>
      new SessionError(
        'INVALID_INPUT',
        `It is not clear which value the ${MARK} ${before ? `after "${before.slice(-40)}"` : 'at the start'} stands for`,
        'Nothing was changed. Keep a word beside it as it was, or write the value in its place.',
      ),
  );
}
