import { randomBytes } from 'node:crypto';
import type { Readable } from 'node:stream';
import { encodeEnvelope, MarkSplitter, type Envelope, type Mark } from './envelope.js';
import { RemoteError } from './error.js';
import type { Route } from './ssh/command.js';
import { connectionLost, diagnose, noAnswer } from './ssh/diagnose.js';
import { connect } from './ssh/start.js';
import type { Captured, RemoteExit, RemoteOptions, Streams } from './types.js';

export const CONTACT_MS = 10_000;
const MOST_NOISE_CHARS = 16_384;
const MOST_CAPTURED_BYTES = 64 * 1024 * 1024;

/** Sends one request along a route, and passes on the command's own output. */
export async function exchange(
  route: Route,
  request: Omit<Envelope, 'nonce'>,
  streams: Streams,
  options: RemoteOptions,
): Promise<RemoteExit> {
  const { signal, mayPrompt, contactTimeoutMs = mayPrompt ? undefined : CONTACT_MS } = options;
  signal?.throwIfAborted();
  const nonce = randomBytes(12).toString('hex');
  const hasOneStream = route.host.via !== undefined || undefined;
  const connection = connect(route, options);
  let [hasBegun, isLate, noise] = [false, false, ''];
  let ending: Extract<Mark, { type: 'end' }> | undefined;

  const giveUp = (): void => {
    isLate = true;
    connection.close();
  };
  const deadline = contactTimeoutMs === undefined ? undefined : setTimeout(giveUp, contactTimeoutMs);
  signal?.addEventListener('abort', connection.close);

  async function relay(stream: Readable, onOutput: Streams['onStdout']): Promise<void> {
    const splitter = new MarkSplitter(nonce);
    let isInside = false;
    for await (const chunk of untilClosed(stream)) {
      for (const part of splitter.split(chunk)) {
        if (Buffer.isBuffer(part)) {
          if (isInside) await onOutput?.(part);
          else if (stream === connection.stderr) noise = (noise + part.toString()).slice(-MOST_NOISE_CHARS);
        } else if (part.type === 'begin') {
          clearTimeout(deadline);
          if (!hasBegun) streams.onContact?.(part.version);
          [isInside, hasBegun] = [true, true];
        } else if (part.type === 'stderr') {
          await streams.onStderr?.(Buffer.from(part.base64, 'base64'));
        } else if (part.type === 'end') {
          // Only stdout's counts, so that output which was cut short is never taken for whole.
          if (stream === connection.stdout) ending = part;
          return;
        }
      }
    }
  }

  const { stdin = new Uint8Array() } = streams;
  connection.stdin.write(encodeEnvelope({ ...request, nonce, hasOneStream }));
  if (stdin instanceof Uint8Array) connection.stdin.end(stdin);
  else stdin.pipe(connection.stdin);

  try {
    const [output, errors] = [
      relay(connection.stdout, streams.onStdout),
      relay(connection.stderr, streams.onStderr),
    ];
    await Promise.all([output, hasOneStream ? output.then(() => (ending ? undefined : errors)) : errors]);
    if (ending) return { exitCode: ending.exitCode, signal: ending.signal as NodeJS.Signals | null };
    const exitCode = await connection.exited;
    signal?.throwIfAborted();
    if (isLate) throw noAnswer(route.host, contactTimeoutMs ?? 0);
    throw hasBegun ? connectionLost(route.host) : diagnose(route.host, exitCode, noise);
  } finally {
    clearTimeout(deadline);
    signal?.removeEventListener('abort', connection.close);
    if (!(stdin instanceof Uint8Array)) stdin.unpipe(connection.stdin);
    connection.close();
  }
}

/** As `exchange`, with the output as text. */
export async function capture(
  route: Route,
  request: Omit<Envelope, 'nonce'>,
  streams: Pick<Streams, 'stdin' | 'onContact'>,
  options: RemoteOptions,
): Promise<Captured> {
  const [stdout, stderr]: [Buffer[], Buffer[]] = [[], []];
  let size = 0;
  const into = (chunks: Buffer[]) => (chunk: Buffer) => {
    size += chunk.length;
    if (size > MOST_CAPTURED_BYTES)
      throw new RemoteError(
        'BAD_ANSWER',
        `The answer of ${route.host.name} is over the limit of 64 MB`,
        'Ask for less.',
      );
    chunks.push(chunk);
  };
  const exit = await exchange(
    route,
    request,
    { ...streams, onStdout: into(stdout), onStderr: into(stderr) },
    options,
  );
  return { ...exit, stdout: Buffer.concat(stdout).toString(), stderr: Buffer.concat(stderr).toString() };
}

/** A stream that was closed from this side has simply ended. */
async function* untilClosed(stream: Readable): AsyncGenerator<Buffer> {
  try {
    yield* stream.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>;
  } catch (error) {
    if (!stream.destroyed) throw error;
  }
}
