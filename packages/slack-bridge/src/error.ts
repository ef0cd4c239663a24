import { SlipwayError, type Advice } from '@slipway/errors';

/** `SLACK_REFUSED` did not happen and will not. `SLACK_UNREACHABLE` may have happened. */
export class SlackBridgeError extends SlipwayError<
  'INVALID_INPUT' | 'SLACK_AUTH' | 'SLACK_REFUSED' | 'SLACK_RATE_LIMITED' | 'SLACK_UNREACHABLE'
> {
  override readonly name = 'SlackBridgeError';
  /** Slack's own word, such as `not_in_channel`. */
  readonly reason?: string;
  readonly retryAfterMs?: number;

  constructor(
    code: SlackBridgeError['code'],
    message: string,
    advice: Advice,
    more?: { reason?: string; retryAfterMs?: number },
  ) {
    super(code, message, advice);
    this.reason = more?.reason;
    this.retryAfterMs = more?.retryAfterMs;
  }
}

export function hasCode(error: unknown, code: SlackBridgeError['code']): error is SlackBridgeError {
  return error instanceof SlackBridgeError && error.code === code;
}
