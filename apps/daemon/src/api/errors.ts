import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { Failure } from '../wire/index.js';

const STATUSES: [ContentfulStatusCode, RegExp][] = [
  [400, /^(INVALID_|BAD_FOLDER$)/],
  [401, /^UNAUTHORIZED$/],
  [403, /^FORBIDDEN$/],
  [404, /^(NO_SUCH_|UNKNOWN_)/],
  [413, /^TOO_LARGE$/],
  [500, /^(INTERNAL|WRITE_FAILED|CORRUPT)$/],
  [507, /^DISK_FULL$/],
  [503, /^(PROBE_FAILED|TMUX_|LOCK_TIMEOUT$)/],
];

/** Slipway's own errors have a hint. The rest of them say that the request is fine, but cannot be met as things stand. */
export function describeError(error: unknown): { status: ContentfulStatusCode; failure: Failure } {
  const { code = 'INTERNAL', message = String(error), hint, stakes } = error as Partial<Failure>;
  const failure =
    hint === undefined ? { code: 'INTERNAL', message } : { code, message, hint, ...(stakes && { stakes }) };
  return { status: STATUSES.find(([, codes]) => codes.test(failure.code))?.[0] ?? 409, failure };
}
