import type { Advice } from '@slipway/errors';
import { StoreError } from '@slipway/store';

/** A file or folder of Slipway's that cannot be used as it is. */
export interface Damage {
  readonly file: string;
  readonly message: string;
  readonly hint?: string;
  /** Absent where a person must decide. It loses nothing: a damaged file is renamed, and never deleted. */
  readonly repair?: { readonly description: string; run(): Promise<unknown> };
}

export const isDamage = (error: unknown): error is StoreError =>
  error instanceof StoreError && error.code === 'CORRUPT';

/** For `.catch`: the error of a damaged file gets the advice that fits this kind of file. */
export function withRepairHint(advice: Advice): (error: unknown) => never {
  return (error) => {
    throw isDamage(error) ? new StoreError('CORRUPT', error.message, advice, { cause: error.cause }) : error;
  };
}
