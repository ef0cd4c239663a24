import type { Advice } from '@slipway/errors';
import { StoreError } from '@slipway/store';

export const isDamage = (error: unknown): error is StoreError =>
  error instanceof StoreError && error.code === 'CORRUPT';

/** For `.catch`: the error of a damaged file gets the advice that fits this kind of file. */
export function withRepairHint(advice: Advice): (error: unknown) => never {
  return (error) => {
    throw isDamage(error) ? new StoreError('CORRUPT', error.message, advice, { cause: error.cause }) : error;
  };
}
