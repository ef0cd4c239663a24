import { SlipwayError, type Problem } from '@slipway/errors';

/** Nothing was started. The message never holds a value. */
export class LaunchError extends SlipwayError<
  | 'BAD_FOLDER'
  | 'VALUE_COMMAND_FAILED'
  | 'BAD_GIT_CREDENTIAL'
  | 'NO_SLACK_TOKEN'
  | 'INVALID_VARIABLE'
  | 'TOO_LARGE'
  | 'NO_COMMAND'
  | 'ROW_NOT_USED'
  | 'NEVER_ASKS'
  | 'SETTINGS_UNREADABLE'
  | 'NOT_FOUND'
  | 'NO_INTERPRETER'
  | 'NOT_EXECUTABLE'
> {
  override readonly name = 'LaunchError';
}

/** Trouble that does not stop a launch. */
export type Warning = Problem;
