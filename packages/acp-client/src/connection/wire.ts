import { setImmediate as nextTurn } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import type { AnyMessage, Stream } from '@agentclientprotocol/sdk';
import { AcpError } from '../error.js';
import { findMessage, readLines } from './lines.js';
import { redactorFor, startAgent, type AgentProcessOptions } from './process.js';

/** The agent's process, as a stream of messages for the SDK. */
export interface Wire {
  readonly pid: number;
  readonly stream: Stream;
  /** Aborts, with the reason, once no more answers can come. */
  readonly broken: AbortSignal;
  hide(text: string): string;
  stderr(): string;
  close(reason?: unknown): Promise<void>;
}

const STDERR_CHARS = 4000;

/** The notifications that have `listeners` bypass the SDK, which would neither keep their order with answers nor wait for a handler. */
export async function openWire(
  options: AgentProcessOptions,
  listeners: ReadonlyMap<unknown, (params: unknown) => void>,
): Promise<Wire> {
  const hide = redactorFor(options);
  const child = await startAgent(options);
  const broken = new AbortController();

  let closing: Promise<unknown> | undefined;
  async function close(reason: unknown = new AcpError('CLOSED', 'The agent was closed')): Promise<void> {
    broken.abort(reason);
    options.signal?.removeEventListener('abort', abort);
    child.stdin?.end();
    await (closing ??= child.stop());
  }
  const abort = (): void => void close(options.signal?.reason);
  const fail = (error: unknown): void => void close(error);

  // Only the lines that someone asks for are redacted, and whole, so that no half of a secret is left.
  const lines: string[] = [];
  const clean = (text: string): string => hide(stripVTControlCharacters(text));
  const readTail = (): string => clean(lines.join('\n')).slice(-STDERR_CHARS).trim();
  let keptChars = 0;
  const log = (line: string): void => {
    options.onLog?.(clean(line));
    lines.push(line);
    // With its line end, or blank lines would pile up. More is kept than is shown, since cleaning shortens it.
    keptChars += line.length + 1;
    while (keptChars - (lines[0] ?? '').length > 4 * STDERR_CHARS)
      keptChars -= (lines.shift() ?? '').length + 1;
  };

  let deliver: ReadableStreamDefaultController<AnyMessage> | undefined;
  let inbox = Promise.resolve();
  async function receive(message: Record<string, unknown>): Promise<void> {
    if (broken.signal.aborted) return;
    const listener = listeners.get(message.method);
    if (listener) return listener(message.params);
    deliver?.enqueue(message as AnyMessage);
    // Lets whoever waited for this answer act on it, before the messages that follow it.
    await nextTurn();
  }

  readLines(child.stderr, log, fail);
  readLines(
    child.stdout,
    (line) => {
      const found = findMessage(line);
      if (found) inbox = inbox.then(() => receive(found.message)).catch(fail);
      else log(line);
    },
    fail,
  );

  void child.exited.then(async ({ exitCode, signal }) => {
    await nextTurn();
    await inbox;
    const how = signal ? `was ended by ${signal}` : `exited with status ${exitCode}`;
    await close(new AcpError('CRASHED', `The agent ${how}`, { exitCode, signal, stderr: readTail() }));
  });
  options.signal?.addEventListener('abort', abort);
  if (options.signal?.aborted) abort();

  const stream: Stream = {
    readable: new ReadableStream({
      start(controller) {
        deliver = controller;
      },
    }),
    writable: new WritableStream({
      write: (message) => void child.stdin?.write(`${JSON.stringify(message)}\n`),
    }),
  };
  return { pid: child.pid, stream, broken: broken.signal, hide, stderr: readTail, close };
}
