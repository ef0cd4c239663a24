import { SlipwayError } from '@slipway/errors';

export class StoreError extends SlipwayError<
  'LOCK_TIMEOUT' | 'WRITE_FAILED' | 'READ_ONLY' | 'CORRUPT' | 'NEWER_FORMAT'
> {
  override readonly name = 'StoreError';
}

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** For `.catch`: the given system errors become `undefined`. */
export function ignore(...codes: string[]): (error: unknown) => undefined {
  return (error) => {
    if (!codes.includes(errorCode(error) ?? '')) throw error;
  };
}

export function writeFailed(file: string, cause: unknown): StoreError {
  if (cause instanceof StoreError) return cause;
  const hint = "Check the folder's permissions and free space. The file is unchanged.";
  return new StoreError('WRITE_FAILED', `Cannot write ${file}: ${(cause as Error).message}`, hint, { cause });
}
