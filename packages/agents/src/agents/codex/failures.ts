import * as z from 'zod/mini';
import { causeByName, causeOfStatus, type FailureCause, type Wordings } from '../../failures/table.js';

const causeOfName = causeByName({
  auth: ['unauthorized'],
  limit: [
    'usage_limit_exceeded',
    'rate_limit_exceeded',
    'api_key_spend_limit_exceeded',
    'project_spend_limit_exceeded',
    'organization_spend_limit_exceeded',
  ],
  outage: [
    'server_overloaded',
    'internal_server_error',
    'flex_unavailable',
    'policy_capacity_unavailable',
    'http_connection_failed',
    'response_stream_connection_failed',
    'response_stream_disconnected',
  ],
  context: ['context_window_exceeded'],
});

const count = z.nullish(z.number());
const withStatus = z.record(z.string(), z.object({ http_status_code: count, httpStatusCode: count }));

/** The info is a name, or `{ name: { status } }`. A rollout writes it in snake case, and the adapter in camel case. */
export function causeOfErrorInfo(info: unknown): FailureCause | undefined {
  const [name, details] = Object.entries(withStatus.safeParse(info).data ?? {})[0] ?? [info];
  const status = details?.http_status_code ?? details?.httpStatusCode;
  // A refused request is filed under a failed connection too.
  if (status) return causeOfStatus(status);
  return typeof name === 'string'
    ? causeOfName(name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`))
    : undefined;
}

export const wordings: Wordings = {
  context: [/ran out of room/i],
  limit: [/spend (cap|limit)|upgrade to Plus/i],
  auth: [/access token could not be refreshed|token data is not available/i],
  outage: [/stream disconnected|error sending request|error while reading the server response/i],
};
