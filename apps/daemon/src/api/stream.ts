import type { Failure } from '@slipway/client';

// A reader that is this many bytes behind is dropped.
const MAX_BACKLOG = 8 * 1024 * 1024;
// Often enough for a client to notice a daemon that hangs.
const PING_MS = 2000;

export function keepPinging(emit: (event: { type: 'ping' }) => void, signal: AbortSignal): void {
  const timer = setInterval(() => emit({ type: 'ping' }), PING_MS);
  signal.addEventListener('abort', () => clearInterval(timer));
}

/** Answers at the first event, so that what fails before it still gets a status. A later failure is the last event. */
export function streamEvents(
  format: string,
  work: (emit: (event: unknown) => void, signal: AbortSignal) => Promise<unknown>,
  { signal, describe }: { signal: AbortSignal; describe: (error: unknown) => Failure },
): Promise<Response> {
  const gone = new AbortController();
  signal.addEventListener('abort', () => gone.abort());
  return new Promise((resolve, reject) => {
    let response: Response | undefined;
    let output: ReadableStreamDefaultController<Uint8Array>;
    const body = new ReadableStream<Uint8Array>(
      { start: (controller) => void (output = controller), cancel: () => gone.abort() },
      new ByteLengthQueuingStrategy({ highWaterMark: MAX_BACKLOG }),
    );

    function emit(event: unknown): void {
      resolve((response ??= new Response(body, { headers: { 'content-type': format } })));
      if (gone.signal.aborted) return;
      const json = JSON.stringify(event);
      output.enqueue(Buffer.from(format === 'text/event-stream' ? `data: ${json}\n\n` : `${json}\n`));
      if ((output.desiredSize ?? 0) < 0) end();
    }
    function end(): void {
      if (!gone.signal.aborted) output.close();
      gone.abort();
    }

    void work(emit, gone.signal)
      .catch((error: unknown) => {
        if (!response) reject(error);
        else if (!gone.signal.aborted) emit({ type: 'error', error: describe(error) });
      })
      .finally(end);
  });
}
