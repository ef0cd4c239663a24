import { causeByName, type FailureCause } from '../../failures/table.js';

/** For the `errorType` of a `session.error`. */
export const causeOfErrorType: (type: unknown) => FailureCause | undefined = causeByName({
  auth: ['authentication', 'authorization'],
  limit: ['quota', 'rate_limit'],
  context: ['context_limit'],
});
