export interface Request {
  readonly method: string;
  /** With its query, below `/api/v1`. */
  readonly path: string;
  readonly body?: unknown;
  /** The caller aborts it when it has read enough, which frees the connection. */
  readonly signal: AbortSignal;
}

export interface Answer {
  readonly status?: number;
  /** It throws if the connection breaks. */
  readonly text: AsyncIterable<string>;
}

export type Transport = (request: Request) => Promise<Answer>;

/** Safari cannot iterate a stream by itself. */
export async function* iterate<T>(stream: ReadableStream<T> | undefined): AsyncGenerator<T> {
  const reader = stream?.getReader();
  for (let next = await reader?.read(); next && !next.done; next = await reader?.read()) yield next.value;
}
