import { failureReply, type Failure } from '@slipway/daemon/wire';
import * as z from 'zod/mini';

const TOKEN = 'slipway-token';

export class ApiError extends Error {
  readonly code: string;

  constructor({ code, message, hint }: Failure) {
    super(hint ? `${message}. ${hint}` : message);
    this.code = code;
  }
}

/** Trades the ticket in the address for a token, and takes it out of the address. */
export async function signIn(): Promise<void> {
  const ticket = /^#ticket=(.+)/.exec(location.hash)?.[1];
  if (!ticket) return;
  history.replaceState(null, '', '/');
  const response = await fetch('/sign-in', { method: 'POST', body: JSON.stringify({ ticket }) });
  if (response.ok)
    localStorage.setItem(TOKEN, z.object({ token: z.string() }).parse(await response.json()).token);
}

export async function call<T>(route: string, reply: z.ZodMiniType<T>, body?: object): Promise<T> {
  return reply.parse(await (await send(route, body)).json());
}

/** The events of a stream, in either of the API's two formats. */
export async function* stream<T>(
  route: string,
  event: z.ZodMiniType<T>,
  body?: object,
  signal?: AbortSignal,
): AsyncGenerator<T> {
  const reader = (await send(route, body, signal)).body?.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ''; reader;) {
    const { done, value } = await reader.read();
    if (done) return;
    const lines = (rest + value).split('\n');
    rest = lines.pop() ?? '';
    for (const line of lines.filter(Boolean)) {
      const data: unknown = JSON.parse(line.replace(/^data: /, ''));
      const failure = failureReply.safeParse(data).data;
      if (failure) throw new ApiError(failure.error);
      yield event.parse(data);
    }
  }
}

/** `route` is such as `GET /sessions`. */
async function send(route: string, body?: object, signal?: AbortSignal): Promise<Response> {
  const [method, path] = route.split(' ');
  const response = await fetch(`/api/v1${path}`, {
    method,
    signal,
    headers: { authorization: `Bearer ${localStorage.getItem(TOKEN)}`, 'content-type': 'application/json' },
    body: body && JSON.stringify(body),
  }).catch(() => {
    throw new ApiError({ code: 'NO_ANSWER', message: 'The daemon does not answer' });
  });
  if (response.ok) return response;
  throw new ApiError(failureReply.parse(await response.json()).error);
}
