import { connect } from 'node:net';
import * as z from 'zod/mini';
import { HostError } from './error.js';
import {
  answerSchema,
  statusSchema,
  type HostAnswer,
  type HostRequest,
  type HostStatus,
} from './protocol.js';

/** Each method makes a connection of its own, and fails with a `HostError`. */
export interface HostClient {
  status(): Promise<HostStatus>;
  /**
   * Writes the prompt into the journal, then hands it to the agent, and gives the offset of its record.
   * Whether the agent has it is for `readDelivery` to say. The same id again sends nothing.
   */
  prompt(id: string, text: string, files?: readonly string[]): Promise<number>;
  /** The same for the running turn, if the status has `canSteer`. Without such a turn it fails with `BUSY`. */
  steer(id: string, text: string, files?: readonly string[]): Promise<number>;
  /** Returns when the turn is over, and says whether there was one. */
  cancel(): Promise<boolean>;
  /** Picks a choice by its index, or the one that allows or denies just this request, or answers a question. It gives the label. */
  answer(dialogId: string, choice: HostAnswer): Promise<string>;
  /** A text from the journal, with the secrets of this host's own environment put back. */
  reveal(text: string): Promise<string>;
}

// An agent that ignores a cancel is waited for, and then ended.
const CANCEL_EXTRA_MS = 10_000;
const HUNG_UP = /ECONNRESET|EPIPE|hung up/;

/** `timeoutMs` is for each request. Default: 5,000. */
export function connectHost(
  socket: string,
  { timeoutMs = 5000, signal }: { readonly timeoutMs?: number; readonly signal?: AbortSignal } = {},
): HostClient {
  async function request<T>(
    message: HostRequest,
    schema: z.ZodMiniType<T>,
    deadlineMs = timeoutMs,
  ): Promise<T> {
    let isConnected = false;
    // By events, since a stream's iterator takes longer to load than the host takes to answer.
    const exchange = new Promise<string>((resolve, reject) => {
      let received = '';
      const connection = connect({ path: socket, signal }, () => (isConnected = true))
        .setEncoding('utf8')
        .setTimeout(deadlineMs, () => connection.destroy(new Error(`no answer in ${deadlineMs / 1000} s`)))
        .on('data', (text: string) => (received += text))
        .on('error', reject)
        .on('close', () => resolve(received));
      connection.write(`${JSON.stringify(message)}\n`);
    });
    try {
      const line = await exchange;
      if (!line) throw new Error('it hung up');
      const answer = answerSchema.parse(JSON.parse(line));
      if ('error' in answer) throw new HostError(answer.error.code, answer.error.message);
      return schema.parse(answer.result);
    } catch (error) {
      signal?.throwIfAborted();
      if (error instanceof HostError) throw error;
      const { message: why } = error as Error;
      throw isConnected
        ? new HostError('HOST_SILENT', `The agent's host does not answer: ${why}`)
        : new HostError('HOST_ABSENT', `The agent's host cannot be reached: ${why}`);
    }
  }

  const readStatus = (): Promise<HostStatus> => request({ method: 'status' }, statusSchema);
  return {
    // A host that is just exiting hangs up, and is absent a moment later.
    status: () =>
      readStatus().catch((error: Error) =>
        HUNG_UP.test(error.message) ? readStatus() : Promise.reject(error),
      ),
    prompt: (id, text, files) => request({ method: 'prompt', id, text, files }, z.number()),
    steer: (id, text, files) => request({ method: 'steer', id, text, files }, z.number()),
    reveal: (text) => request({ method: 'reveal', text }, z.string()),
    cancel: () => request({ method: 'cancel' }, z.boolean(), timeoutMs + CANCEL_EXTRA_MS),
    answer: (dialogId, choice) => request({ method: 'answer', dialogId, choice }, z.string()),
  };
}
