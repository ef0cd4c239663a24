import type { ClientContext } from '@agentclientprotocol/sdk';
import { diagnoseFailure, readAcpFailure } from '@slipway/agents/failures';
import * as z from 'zod/mini';
import { AcpError, type AuthMethod } from '../error.js';
import type { Wire } from './wire.js';

export interface WaitOptions {
  readonly timeoutMs?: number;
  readonly signal?: AbortSignal;
}

const DEFAULT_TIMEOUT_MS = 60_000;
const rpcErrorSchema = z.object({ code: z.number(), message: z.string(), data: z.optional(z.unknown()) });
// Codex's adapter has its words here, under a bare "Internal error".
const codexDataSchema = z.object({
  message: z.string(),
  codexErrorInfo: z.union([z.string(), z.object({})]),
});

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
    const said = this.#wire.hide(agentsWords).slice(0, 1000);
    return new AcpError('AGENT_ERROR', `The turn failed: ${said}`, diagnoseFailure(said, Date.now()));
  }

  #describe(method: string, error: unknown): AcpError {
    const { code, message, data } = rpcErrorSchema.safeParse(error).data ?? {
      code: undefined,
      message: String(error),
      data: undefined,
    };
    const inner = codexDataSchema.safeParse(data).data?.message;
    const rest = inner ? `: ${inner}` : data === undefined || data === null ? '' : ` ${JSON.stringify(data)}`;
    const said = this.#wire.hide(message + rest).slice(0, 1000);
    const details = { rpcCode: code, ...diagnoseFailure(said, Date.now(), readAcpFailure(code, data)) };
    // For a rejected key, Gemini passes on the HTTP status, and OpenCode gives an internal error.
    if (details.cause === 'auth' && !details.isPassing && [-32000, 401, -32603].includes(code ?? 0)) {
      return new AcpError('AUTH_REQUIRED', `The agent needs a login: ${said}`, {
        ...details,
        authMethods: this.authMethods,
      });
    }
    return new AcpError(
      code === -32601 ? 'UNSUPPORTED' : 'AGENT_ERROR',
      `The agent refused ${method}: ${said}`,
      details,
    );
  }
}
