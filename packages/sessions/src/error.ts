import { SlipwayError, type Advice } from '@slipway/errors';
import { fixOf } from '@slipway/launch';

export class SessionError extends SlipwayError<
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
  | 'TIMEOUT'
> {
  override readonly name = 'SessionError';

  constructor(code: SessionError['code'], message: string, advice: Advice) {
    super(code, message, advice);
    if (typeof advice === 'string') Object.assign(this, { fix: fixOf(advice) });
  }
}
