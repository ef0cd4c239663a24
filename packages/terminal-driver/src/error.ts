import { SlipwayError } from '@slipway/errors';

export class TerminalError extends SlipwayError<
  'NOT_WAITING' | 'INVALID_INPUT' | 'INTERRUPT_FAILED' | 'TIMEOUT'
> {
  override readonly name = 'TerminalError';
}
