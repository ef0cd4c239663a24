import { adviceOf, SlipwayError, toHint } from '@slipway/errors';
import type { Failure } from './schemas/index.js';

/** The daemon's refusal. Or `NO_ANSWER`, after which the request may have been carried out, or `BAD_ANSWER`. */
export class ClientError extends SlipwayError {
  override readonly name = 'ClientError';
  /** Every reason for which a removal was refused. */
  readonly stakes?: Failure['stakes'];
  /** What is wrong with the request, field by field. */
  readonly issues?: Failure['issues'];
  /** The HTTP status, unless it came within a stream or over a WebSocket. */
  readonly status?: number;
  /** From `ask`: the id under which the prompt can be asked again, without being sent twice. */
  promptId?: string;

  constructor(failure: Failure, { status, ...options }: { status?: number; cause?: unknown } = {}) {
    super(failure.code, failure.message, adviceOf(failure), options);
    // A newer daemon's fix is passed on, though this version has no words for it.
    if (failure.fix) Object.assign(this, { fix: failure.fix });
    this.stakes = failure.stakes;
    this.issues = failure.issues;
    this.status = status;
  }
}

export const noAnswer = (cause?: unknown): ClientError =>
  new ClientError(
    { code: 'NO_ANSWER', message: 'The daemon does not answer', ...toHint({ action: 'start-daemon' }) },
    { cause },
  );
