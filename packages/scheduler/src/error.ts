import { SlipwayError } from '@slipway/errors';

export class SchedulerError extends SlipwayError<'INVALID_INPUT' | 'NO_SUCH_SCHEDULE'> {
  override readonly name = 'SchedulerError';
}
