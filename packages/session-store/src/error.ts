import { SlipwayError } from '@slipway/errors';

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
}
