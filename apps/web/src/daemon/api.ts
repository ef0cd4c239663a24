import { failureReply, type Failure } from '@slipway/daemon/wire';
import * as z from 'zod/mini';
import { describeFailure } from './wording.js';

const TOKEN = 'slipway-token';

class ApiError extends Error {
  readonly code: string;
  readonly failure: Failure;

  constructor(failure: Failure) {
    super(describeFailure(failure));
    this.code = failure.code;
    this.failure = failure;
  }
}

export const hasCode = (error: unknown, ...codes: string[]): boolean =>
  error instanceof ApiError && codes.includes(error.code);

export const failureOf = (error: unknown): Failure | undefined =>
  error instanceof ApiError ? error.failure : undefined;

const noAnswer = (): ApiError => new ApiError({ code: 'NO_ANSWER', message: 'The daemon does not answer' });

/** Trades the ticket in the address for a token, and takes it out of the address. Gives `false` if the ticket was refused. */
export async function signIn(): Promise<boolean> {
  const ticket = /^#ticket=(.+)/.exec(location.hash)?.[1];
  if (!ticket) return true;
  location.replace('#/');
  const response = await fetch('/sign-in', { method: 'POST', body: JSON.stringify({ ticket }) });
  if (response.ok)
    localStorage.setItem(TOKEN, z.object({ token: z.string() }).parse(await response.json()).token);
  return response.ok;
}

/** `route` is such as `GET /sessions`. The input of a GET or a DELETE goes into its query. */
export async function call<T>(route: string, reply: z.ZodMiniType<T>, input?: object): Promise<T> {
  const [method, path] = route.split(' ');
  const hasBody = method === 'POST' || method === 'PUT';
  const query = new URLSearchParams(
    hasBody ? [] : Object.entries(input ?? {}).filter(([, value]) => value !== undefined),
  );
  const response = await fetch(`/api/v1${path}${query.size > 0 ? `?${query}` : ''}`, {
    method,
    headers: { authorization: `Bearer ${localStorage.getItem(TOKEN)}`, 'content-type': 'application/json' },
    body: hasBody ? JSON.stringify(input) : undefined,
  }).catch(() => {
    throw noAnswer();
  });
  const data: unknown = await response.json();
  if (response.ok) return reply.parse(data);
  throw new ApiError(failureReply.parse(data).error);
}

interface StreamOptions {
  readonly body?: object;
  /** Ends the stream without an error. */
  readonly signal?: AbortSignal;
  /** The stream fails when nothing has come for this long. */
  readonly silenceMs?: number;
}

/** The events of a streaming route. They come over a WebSocket, since all tabs share six HTTP connections. */
export async function* stream<T>(
  route: string,
  event: z.ZodMiniType<T>,
  options: StreamOptions = {},
): AsyncGenerator<T> {
  const reader = openSocket(route, options).getReader();
  try {
    for (let rest = ''; ;) {
      const { done, value } = await reader.read();
      if (done || options.signal?.aborted) return;
      const lines = (rest + value).split('\n');
      rest = lines.pop() ?? '';
      for (const line of lines.filter((text) => /^(data: )?\{/.test(text))) {
        const data: unknown = JSON.parse(line.replace(/^data: /, ''));
        const failure = failureReply.safeParse(data).data;
        if (failure) throw new ApiError(failure.error);
        yield event.parse(data);
      }
    }
  } finally {
    await reader.cancel().catch(() => {});
  }
}

function openSocket(route: string, { body, signal, silenceMs }: StreamOptions): ReadableStream<string> {
  const socket = new WebSocket(`ws://${location.host}/api/v1/stream`);
  let timer: number | undefined;
  function release(): void {
    clearTimeout(timer);
    socket.onmessage = socket.onclose = null;
    socket.close();
  }
  return new ReadableStream({
    cancel: release,
    start(chunks) {
      function end(isClean: boolean): void {
        if (!socket.onclose) return;
        release();
        if (!isClean) return chunks.error(noAnswer());
        // A refusal is one object without a line end.
        chunks.enqueue('\n');
        chunks.close();
      }
      function watch(): void {
        clearTimeout(timer);
        if (silenceMs) timer = window.setTimeout(() => end(false), silenceMs);
      }
      socket.onopen = () =>
        socket.send(JSON.stringify({ route, token: localStorage.getItem(TOKEN) ?? '', body }));
      socket.onmessage = ({ data }) => {
        watch();
        chunks.enqueue(String(data));
      };
      socket.onclose = ({ code }) => end(code === 1000);
      signal?.addEventListener('abort', () => end(true));
      watch();
    },
  });
}
