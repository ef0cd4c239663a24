import { fixOf, type SuggestedFix } from './advice/fixes.js';

/** Nothing was started. The message never holds a value. */
export class LaunchError extends Error {
  override readonly name = 'LaunchError';
  readonly code:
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
    | 'NOT_EXECUTABLE';
  /** What to do about it. */
  readonly hint: string;
  /** The hint's first step as data, where Slipway can take it. */
  readonly fix?: SuggestedFix;

  constructor(code: LaunchError['code'], message: string, hint: string) {
    super(message);
    this.code = code;
    this.hint = hint;
    this.fix = fixOf(hint);
  }
}

/** Trouble that does not stop a launch. */
export interface Warning {
  readonly code: string;
  readonly message: string;
  readonly hint?: string;
  /** Given with `cli: false`, in place of the command that the hint would name. */
  readonly fix?: SuggestedFix;
}
