import * as z from 'zod/mini';
import { causeByName, type FailureCause, type Wordings } from '../../failures/table.js';

/** For `error` in its transcript, and its adapter's `errorKind`. An overflow is one `invalid_request` among others. */
export const causeOfKind: (kind: unknown) => FailureCause | undefined = causeByName({
  auth: [
    'authentication_failed',
    'oauth_org_not_allowed',
    'account_on_hold',
    'verification_required',
    'cloud_credential_error',
  ],
  limit: ['rate_limit', 'billing_error'],
  outage: ['overloaded', 'server_error'],
});

const rateLimitSchema = z.object({
  '_claude/rateLimit': z.object({ status: z.string(), resetsAt: z.nullish(z.number()) }),
});

/** What the `_meta` of an update says of the subscription's limit. It has a `resetAt` only while it refuses requests. */
export function readRateLimit(meta: unknown): { readonly resetAt?: number } | undefined {
  const limit = rateLimitSchema.safeParse(meta).data?.['_claude/rateLimit'];
  return (
    limit && { resetAt: limit.status === 'rejected' && limit.resetsAt ? limit.resetsAt * 1000 : undefined }
  );
}

export const wordings: Wordings = {
  passingAuth: [/another .{0,20}process is refreshing/i, /authentication error.{0,30}temporary network/i],
  declined: [/exceeded the \d+ output token maximum|violate our usage policy/i],
  context: [/request too large(?! for \S+ in organization)|autocompact is thrashing/i],
  limit: [
    /you.ve (hit|reached) your|out of (extra )?usage|requires usage credits|limiting requests/i,
    /seat type doesn.t include|usage allocation has been disabled|service is disabled for your org/i,
  ],
  auth: [
    /could not (refresh your login|load .{0,20}credentials)|no (application default|GCP) credentials/i,
    /organization has (been )?disabled|account is on hold|on hold and can.t/i,
  ],
  outage: [/no internet route|can.t reach the API|repeated 529/i],
};
