import { SlipwayError } from '@slipway/errors';

export type RemoteErrorCode =
  | 'NO_SSH'
  | 'INVALID_HOST'
  | 'NO_ROUTE'
  | 'HOST_KEY'
  | 'NEEDS_PROMPT'
  | 'NO_SLIPWAY'
  | 'TOO_OLD'
  | 'NO_NODE'
  | 'TIMEOUT'
  | 'CONNECTION_LOST'
  | 'BAD_ANSWER'
  | 'FAILED';

export class RemoteError extends SlipwayError<RemoteErrorCode> {
  override readonly name = 'RemoteError';
}
