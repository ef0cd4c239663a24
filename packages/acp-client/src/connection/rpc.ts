import type { ClientContext } from '@agentclientprotocol/sdk';
import * as z from 'zod/mini';
import { AcpError, type AuthMethod } from '../error.js';
import type { Wire } from './wire.js';

export interface WaitOptions {
  readonly timeoutMs?: number;
  readonly signal?: AbortSignal;
}

const DEFAULT_TIMEOUT_MS = 60_000;
const rpcErrorSchema = z.object({ code: z.number(), message: z.string(), data: z.optional(z.unknown()) });

/** Requests with a deadline, a checked result and a typed error. */
export class Rpc {
  authMethods: readonly AuthMethod[] = [];
  readonly #agent: ClientContext;
  readonly #wire: Wire;

  constructor(agent: ClientContext, wire: Wire) {
    this.#agent = agent;
    this.#wire = wire;
  }

  /** No more messages can come. */
  get isBroken(): boolean {
    return this.#wire.broken.aborted;
  }

  async request<T>(
    method: string,
    params: object,
    schema: z.ZodMiniType<T>,
    { timeoutMs = DEFAULT_TIMEOUT_MS, signal }: WaitOptions = {},
  ): Promise<T> {
    const giveUp = new AbortController();
    const sources = [this.#wire.broken, ...(signal ? [signal] : [])];
    for (const source of sources) source.throwIfAborted();
    const abort = (): void => giveUp.abort(sources.find(({ aborted }) => aborted)?.reason);
    for (const source of sources) source.addEventListener('abort', abort);
    const timer =
      timeoutMs < 2 ** 31
        ? setTimeout(() => giveUp.abort(this.timeout(`answer ${method}`, timeoutMs)), timeoutMs)
        : undefined;

    let result: unknown;
    try {
      result = await this.#agent.request(method, params, {
        cancellationSignal: giveUp.signal,
        stopWaitingOnCancel: true,
      });
    } catch (error) {
      throw giveUp.signal.aborted ? giveUp.signal.reason : this.#describe(method, error);
    } finally {
      clearTimeout(timer);
      for (const source of sources) source.removeEventListener('abort', abort);
    }

    const parsed = schema.safeParse(result ?? {});
    if (parsed.success) return parsed.data;
    throw new AcpError(
      'PROTOCOL',
      `The agent's answer to ${method} has a bad ${parsed.error.issues[0]?.path.join('.') || 'shape'}`,
    );
  }

  notify(method: string, params: object): void {
    // If the agent is gone, the request in flight says so.
    this.#agent.notify(method, params).catch(() => {});
  }

  timeout(what: string, timeoutMs: number): AcpError {
    return new AcpError('TIMEOUT', `The agent did not ${what} in ${timeoutMs / 1000} s`, {
      stderr: this.#wire.stderr(),
    });
  }

  promptBlocked(hooksWords: string): AcpError {
    const said = this.#wire.hide(hooksWords).slice(0, 1000);
    return new AcpError('PROMPT_BLOCKED', `A hook blocked the prompt${said && `: ${said}`}`);
  }

  turnFailed(agentsWords: string): AcpError {
    return new AcpError('AGENT_ERROR', `The turn failed: ${this.#wire.hide(agentsWords).slice(0, 1000)}`);
  }

  #describe(method: string, error: unknown): AcpError {
    const { code, message, data } = rpcErrorSchema.safeParse(error).data ?? {
      code: undefined,
      message: String(error),
      data: undefined,
    };
    const said = this.#wire
      .hide(data === undefined || data === null ? message : `${message} ${JSON.stringify(data)}`)
      .slice(0, 1000);
    // For a rejected key, Gemini passes on the HTTP status, and OpenCode gives an internal error.
    if (
      code === -32000 ||
      code === 401 ||
      (code === -32603 && /\b401\b|unauthori[sz]ed|authenticat|invalid.{0,9}api.?key/i.test(said))
    ) {
      return new AcpError('AUTH_REQUIRED', `The agent needs a login: ${said}`, {
        rpcCode: code,
        authMethods: this.authMethods,
      });
    }
    return new AcpError(
      code === -32601 ? 'UNSUPPORTED' : 'AGENT_ERROR',
      `The agent refused ${method}: ${said}`,
      { rpcCode: code },
    );
  }
}
