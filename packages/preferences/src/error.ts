import { SlipwayError } from '@slipway/errors';

/** Its message names a file and a place in it, and never quotes the content. */
export class PreferencesError extends SlipwayError<
  | 'UNREADABLE'
  | 'SYNTAX'
  | 'TOO_LARGE'
  | 'NEWER_FORMAT'
  | 'INVALID_ROW'
  | 'INVALID_HOST'
  | 'INVALID_LINK'
  | 'INVALID_AGENT'
  | 'NO_SUCH_ROW'
  | 'NOT_EDITABLE'
> {
  override readonly name = 'PreferencesError';
}

export function syntaxError(
  file: string,
  text: string,
  offset: number,
  what: string,
  hint: string,
): PreferencesError {
  const lines = text.slice(0, offset).split(/\r\n|\r|\n/);
  return new PreferencesError(
    'SYNTAX',
    `${file}:${lines.length}:${(lines.at(-1)?.length ?? 0) + 1}: ${what}`,
    hint,
  );
}
