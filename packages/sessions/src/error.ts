import { fixOf, type SuggestedFix } from '@slipway/launch';

export class SessionError extends Error {
  override readonly name = 'SessionError';
  readonly code:
    | 'NO_SUCH_SESSION'
    | 'SESSION_EXISTS'
    | 'INVALID_INPUT'
    | 'NOT_RUNNING'
    | 'NOT_WAITING'
    | 'NO_TRANSCRIPT'
    | 'UNSUPPORTED'
    | 'AUTH_REQUIRED'
    | 'START_FAILED'
    | 'INTERRUPT_FAILED'
    | 'PROBE_FAILED'
    | 'DISK_FULL'
    | 'TIMEOUT';
  /** What to do about it. */
  readonly hint: string;
  /** The hint's first step as data, where Slipway can take it. */
  readonly fix?: SuggestedFix;

  constructor(code: SessionError['code'], message: string, hint: string) {
    super(message);
    this.code = code;
    this.hint = hint;
    this.fix = fixOf(hint);
  }
}
