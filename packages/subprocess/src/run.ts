import { StringDecoder } from 'node:string_decoder';
import { startProcess, type Exit, type StartOptions } from './start.js';

export interface RunOptions extends StartOptions {
  readonly timeoutMs: number;
  /** Ends the process, and rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Written to stdin, which is then closed. */
  readonly input?: string | Uint8Array | NodeJS.ReadableStream;
  /** For each of stdout and stderr. Default: 32 MB. */
  readonly maxOutputBytes?: number;
  /** Also after a normal exit, end what it left running. */
  readonly endLeftovers?: boolean;
  readonly onOutput?: (text: string, stream: 'stdout' | 'stderr') => void;
}

export interface RunResult extends Exit {
  readonly stdout: string;
  readonly stderr: string;
  /** Why it was ended, if it did not end by itself. */
  readonly stopped?: 'timeout' | 'output-limit';
}

/**
 * Runs a program to its end. A failing status is a result, not an error. A deadline or an abort ends
 * everything that it started; after a normal exit, what it left running on purpose is left alone.
 * @throws {SubprocessError} if it cannot be started.
 */
export async function runProcess(argv: readonly string[], options: RunOptions): Promise<RunResult> {
  const { timeoutMs, signal, input, maxOutputBytes = 32 * 1024 * 1024, onOutput } = options;
  signal?.throwIfAborted();
  const child = await startProcess(argv, input === undefined ? options : { ...options, stdin: 'pipe' });

  let stopped: RunResult['stopped'];
  let stopping: Promise<unknown> | undefined;
  const stop = (why?: RunResult['stopped']): void => {
    stopped ??= why;
    stopping ??= child.stop(250);
  };

  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    const decoder = new StringDecoder();
    let bytes = 0;
    child[name].on('data', (chunk: Buffer) => {
      bytes += chunk.length;
      if (bytes > maxOutputBytes) return stop('output-limit');
      const text = decoder.write(chunk);
      output[name] += text;
      onOutput?.(text, name);
    });
  }
  if (typeof input !== 'object' || input instanceof Uint8Array) child.stdin?.end(input);
  else if (child.stdin) input.pipe(child.stdin);

  const abort = (): void => stop();
  const timer = setTimeout(stop, Math.min(timeoutMs, 2 ** 31 - 1), 'timeout');
  signal?.addEventListener('abort', abort);
  if (signal?.aborted) abort();

  const exit = await child.exited;
  clearTimeout(timer);
  signal?.removeEventListener('abort', abort);
  if (options.endLeftovers) stop();
  await stopping;
  signal?.throwIfAborted();
  return { ...exit, ...output, stopped };
}
