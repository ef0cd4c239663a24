import { SlipwayError } from '@slipway/errors';

export class ServiceError extends SlipwayError<
  'ALREADY_RUNNING' | 'INVALID_INPUT' | 'NO_ANSWER' | 'START_FAILED'
> {
  override readonly name = 'ServiceError';
}
