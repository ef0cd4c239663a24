import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { read, write } from 'node:fs';
import type { Writable } from 'node:stream';
import { setTimeout as delay } from 'node:timers/promises';
import { promisify } from 'node:util';
import { encodeMark, LENGTH_DIGITS, parseEnvelope, SERVE_ARGS, type Mark } from '../envelope.js';
import type { RemoteExit } from '../types.js';
import { FROM_PARENT, offerRequest } from './handover.js';

export interface ServeOptions {
  /** The command that runs the CLI. */
  readonly self: readonly string[];
  readonly version: string;
  /** A private folder. */
  readonly socketFolder: string;
  /** Ends the command. */
  readonly signal: AbortSignal;
  /** How long a command then has between SIGTERM and SIGKILL. Default: 3000. */
  readonly graceMs?: number;
}

const HEARTBEAT_MS = 200;

/** Reads one request from this process's stdin, and runs it on this process's streams. */
export async function serveRequest(options: ServeOptions): Promise<void> {
  const { version, socketFolder, signal } = options;
  const body = await readExactly(Number(await readExactly(LENGTH_DIGITS)));
  const { nonce, terminalId, hasOneStream } = parseEnvelope(body);
  // In a line, so that no mark lands inside another write.
  let written = Promise.resolve(true);
  const send = (bytes: Buffer): Promise<boolean> => (written = written.then(() => writeWhole(1, bytes)));
  const mark = async (what: Mark): Promise<boolean> => {
    const bytes = Buffer.from(encodeMark(nonce, what));
    return (await Promise.all([send(bytes), hasOneStream || writeWhole(2, bytes)])).every(Boolean);
  };
  const relay = (stream: 'stdout' | 'stderr', chunk: Buffer): Promise<boolean> =>
    stream === 'stdout' ? send(chunk) : mark({ type: 'stderr', base64: chunk.toString('base64') });

  // Without a terminal, sshd sends no signal when the caller has gone. Only a write shows it.
  const finished = new AbortController();
  const callerGone = (async () => {
    const stop = AbortSignal.any([signal, finished.signal]);
    do await delay(HEARTBEAT_MS, undefined, { signal: stop });
    while (await mark({ type: 'alive' }));
  })().catch(() => {});

  const offer = terminalId === undefined ? undefined : await offerRequest(socketFolder, terminalId, body);
  let exit: RemoteExit = { exitCode: 0, signal: null };
  if (await mark({ type: 'begin', version })) {
    if (offer) await Promise.race([once(offer, 'close'), callerGone]);
    else exit = await runCommand(options, body, callerGone, hasOneStream ? relay : undefined);
  }
  offer?.close();
  finished.abort();
  await mark({ type: 'end', ...exit });
}

async function runCommand(
  { self: [file = '', ...args], graceMs = 3000 }: ServeOptions,
  body: string,
  callerGone: Promise<void>,
  relay?: (stream: 'stdout' | 'stderr', chunk: Buffer) => Promise<unknown>,
): Promise<RemoteExit> {
  // In a group of its own, which a daemon or a drainer that it starts will leave.
  const child = spawn(file, [...args, ...SERVE_ARGS, FROM_PARENT], {
    stdio: [0, relay ? 'pipe' : 1, relay ? 'pipe' : 2, 'pipe'],
    detached: true,
  });
  (child.stdio[3] as Writable).on('error', () => {}).end(body);
  const relays = (['stdout', 'stderr'] as const).map(async (name) => {
    for await (const chunk of child[name] ?? []) await relay?.(name, chunk as Buffer);
  });
  const exited = once(child, 'exit').then(async ([exitCode, signal]) => {
    // What it has left running may hold its streams open for good.
    const isQuiet = (): boolean => !child.stdout?.readableLength && !child.stderr?.readableLength;
    while (
      !(await Promise.race([
        Promise.allSettled(relays),
        delay(HEARTBEAT_MS, undefined, { ref: false }).then(isQuiet),
      ]))
    );
    for (const stream of [child.stdout, child.stderr]) stream?.destroy();
    return { exitCode, signal } as RemoteExit;
  });
  void Promise.allSettled(relays);
  if (await Promise.race([exited, callerGone])) return exited;

  signalGroup(child.pid, 'SIGTERM');
  await Promise.race([exited, delay(graceMs, undefined, { ref: false })]);
  signalGroup(child.pid, 'SIGKILL');
  return exited;
}

function signalGroup(pid: number | undefined, signal: NodeJS.Signals): void {
  try {
    if (pid) process.kill(-pid, signal);
  } catch {
    // All of it has ended.
  }
}

/** No byte more, since the rest of stdin is the command's. */
async function readExactly(length: number): Promise<string> {
  const bytes = Buffer.alloc(length || 0);
  for (let filled = 0; filled < length;) {
    const { bytesRead } = await promisify(read)(0, bytes, filled, length - filled, null);
    if (bytesRead === 0) break;
    filled += bytesRead;
  }
  return bytes.toString();
}

/** False if nobody reads any more. A mark is short enough for a pipe to take it in one piece. */
async function writeWhole(descriptor: number, bytes: Buffer): Promise<boolean> {
  for (let done = 0; done < bytes.length;) {
    try {
      done += (await promisify(write)(descriptor, bytes.subarray(done))).bytesWritten;
    } catch (error) {
      // The command shares the descriptor, and may have made it non-blocking.
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') return false;
      await delay(20);
    }
  }
  return true;
}
