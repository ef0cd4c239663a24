import type { Failure } from '@slipway/client';
import { SlipwayError, toProblem } from '@slipway/errors';
import type { ContentfulStatusCode } from 'hono/utils/http-status';

const STATUSES: [ContentfulStatusCode, RegExp][] = [
  [400, /^(INVALID_|BAD_FOLDER$|BAD_REQUEST$)/],
  [401, /^UNAUTHORIZED$/],
  [403, /^FORBIDDEN$/],
  [404, /^(NO_SUCH_|UNKNOWN_)/],
  [413, /^TOO_LARGE$/],
  [503, /^(PROBE_FAILED|NO_ANSWER$|TMUX_|LOCK_TIMEOUT$|HOST_(ABSENT|SILENT)$)/],
  [507, /^(DISK_FULL|WRITE_FAILED|JOURNAL_FAILED)$/],
];
// The request is fine, but cannot be met as things stand.
const CONFLICT = 409;

/** Only an error that no package has thrown on purpose is a 500. */
export function describeError(error: unknown): { status: ContentfulStatusCode; failure: Failure } {
  const problem = toProblem(error);
  if (!(error instanceof SlipwayError) && problem.hint === undefined)
    return { status: 500, failure: { code: 'INTERNAL', message: problem.message } };
  const { stakes, issues } = error as Partial<Failure>;
  return {
    status: STATUSES.find(([, codes]) => codes.test(problem.code))?.[0] ?? CONFLICT,
    failure: { hint: '', ...problem, stakes, issues },
  };
}
