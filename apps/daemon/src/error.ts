import { SlipwayError } from '@slipway/errors';

export class DaemonError extends SlipwayError {
  override readonly name = 'DaemonError';
}
