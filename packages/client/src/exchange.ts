import type * as z from 'zod/mini';
import { ClientError, noAnswer } from './error.js';
import { splitRoute, type Operation } from './operation.js';
import { failureReply } from './schemas/index.js';
import type { Request, Transport } from './transports/transport.js';

export interface CallOptions {
  /** A call then rejects with the signal's reason, and a stream simply ends. */
  readonly signal?: AbortSignal;
  /** Fail with `NO_ANSWER` when nothing has come for this long. `events` and `ask` get a ping every two seconds. */
  readonly silenceMs?: number;
}

/** Makes one request. It gives each event of a stream, or else the one answer. */
export async function* exchange(
  transport: Transport,
  operation: Operation,
  args: readonly unknown[],
): AsyncGenerator<unknown, void> {
  const { request, options } = readArguments(operation, args);
  const { signal, silenceMs } = options;
  if (signal?.aborted) return;
  const over = new AbortController();
  const end = (): void => over.abort();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const watchSilence = (): void => void (timer = silenceMs ? setTimeout(end, silenceMs) : undefined);
  signal?.addEventListener('abort', end);
  try {
    watchSilence();
    const { status, text } = await transport({ ...request, signal: over.signal });
    for await (const line of splitLines(text)) {
      // The time that the caller takes over an event is not the daemon's silence.
      clearTimeout(timer);
      if (signal?.aborted) return;
      yield* readLine(operation, line, status);
      watchSilence();
    }
  } catch (error) {
    if (!signal?.aborted) throw error instanceof ClientError ? error : noAnswer(error);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', end);
    end();
  }
}

/** A call takes the values of its path, then its input if it has one, and then its options. */
function readArguments(
  operation: Operation,
  args: readonly unknown[],
): { request: Omit<Request, 'signal'>; options: CallOptions } {
  const { method, path: pattern, params, hasBody } = splitRoute(operation);
  const path = pattern.replace(/:(\w+)/g, (_, name: string) => encodeParam(name, args[params.indexOf(name)]));
  const rest = args.slice(params.length);
  const [input = {}, options = {}] = (operation.input ? rest : [{}, ...rest]) as [object?, CallOptions?];
  if (hasBody) return { request: { method, path, body: input }, options };
  const query = new URLSearchParams(
    Object.entries(input).filter(([, value]) => value !== undefined),
  ).toString();
  return { request: { method, path: query ? `${path}?${query}` : path }, options };
}

function encodeParam(name: string, value: unknown): string {
  // A URL resolves dots, even encoded ones, which would lead to another route.
  if (typeof value === 'number' || (typeof value === 'string' && !['', '.', '..'].includes(value)))
    return encodeURIComponent(value);
  throw new ClientError({
    code: 'INVALID_INPUT',
    message: `${JSON.stringify(value)} cannot be the ${name} in a path`,
  });
}

async function* splitLines(text: AsyncIterable<string>): AsyncGenerator<string> {
  let rest = '';
  for await (const chunk of text) {
    const [first = '', ...others] = chunk.split('\n');
    const lines = [rest + first, ...others];
    rest = lines.pop() ?? '';
    yield* lines.filter(Boolean);
  }
  if (rest) yield rest;
}

/** Gives nothing for an event of a type that only a newer daemon knows. */
function readLine({ route, output, stream }: Operation, line: string, status = 200): unknown[] {
  const refuse = (why: string): never => {
    throw new ClientError({ code: 'BAD_ANSWER', message: `The answer to ${route} ${why}` }, { status });
  };
  let data: unknown;
  try {
    data = JSON.parse(line.replace(/^data: /, ''));
  } catch {
    refuse('is not JSON');
  }
  const failure = failureReply.safeParse(data).data;
  if (failure) throw new ClientError(failure.error, { status: status === 200 ? undefined : status });
  if (status !== 200) refuse(`has the status ${status}`);
  const issues = output.safeParse(data).error?.issues ?? [];
  const fault = issues.find((issue) => !isNewerWord(issue));
  if (fault) refuse(`is wrong at ${fault.path.join('.') || 'its top'}`);
  return stream && issues.some(({ path }) => path.join() === 'type') ? [] : [data];
}

const isNewerWord = ({ code }: z.core.$ZodIssue): boolean =>
  code === 'invalid_value' || code === 'invalid_union';
