import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { Readable, type Writable } from 'node:stream';
import { SlipwayError } from '@slipway/errors';
import { isTaken, stopProcessTree } from './tree.js';

export interface StartOptions {
  /** The whole environment. Nothing is taken from `process.env`. */
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly cwd: string;
  /** `pipe`, or a file descriptor of this process. Default: `ignore`. */
  readonly stdin?: 'ignore' | 'pipe' | number;
  /** A file descriptor of this process for both stdout and stderr, which then read as empty. */
  readonly output?: number;
  /** Lets it open `/dev/tty`. Default: it runs in a new session, where nothing can prompt. */
  readonly keepTerminal?: boolean;
}

export interface Exit {
  /** `null` if a signal ended it. */
  readonly exitCode: number | null;
  readonly signal: NodeJS.Signals | null;
}

export interface Subprocess {
  readonly pid: number;
  readonly stdin: Writable | null;
  readonly stdout: Readable;
  readonly stderr: Readable;
  /** Settles once it has exited and its output has been read, even if a child of it still holds the pipes. */
  readonly exited: Promise<Exit>;
  /** Ends it and all that it started: SIGTERM, then SIGKILL after `graceMs` (default 1,000). */
  stop(graceMs?: number): Promise<Exit>;
}

/** The program could not be started at all. */
export class SubprocessError extends SlipwayError<'SPAWN_FAILED'> {
  override readonly name = 'SubprocessError';

  constructor(message: string) {
    super('SPAWN_FAILED', message, 'Check that the program and the folder exist, and may be used.');
  }
}

// How long pipes may stay open after the exit. All that the process wrote is in the kernel's buffer by then.
const DRAIN_MS = 100;

/**
 * Starts a long-lived process. Read both its streams, or it blocks once a pipe is full.
 * @throws {SubprocessError}
 */
export async function startProcess(
  [file = '', ...args]: readonly string[],
  options: StartOptions,
): Promise<Subprocess> {
  const { env, cwd, stdin = 'ignore', output = 'pipe', keepTerminal } = options;
  let child: ChildProcess;
  try {
    // Not execa: its bookkeeping adds a fifth to a short command, and this needs none of it.
    child = spawn(file, args, { env, cwd, stdio: [stdin, output, output], detached: !keepTerminal });
    if (child.pid === undefined) await once(child, 'spawn');
  } catch (error) {
    // Not Node's own message, which can repeat an argument or a value.
    throw new SubprocessError(`Cannot start ${file} in ${cwd}: ${(error as NodeJS.ErrnoException).code}`);
  }

  const pid = child.pid as number;
  const [stdout, stderr] = [child.stdout ?? Readable.from([]), child.stderr ?? Readable.from([])];
  child.stdin?.on('error', () => {});

  let gone = false;
  const exited = new Promise<Exit>((resolve) => {
    child.once('exit', (exitCode, signal) => {
      gone = true;
      const finish = (): void => {
        clearTimeout(timer);
        for (const stream of [stdout, stderr, child.stdin]) stream?.destroy();
        resolve({ exitCode, signal });
      };
      // The extra turn lets a busy event loop read the pipes first.
      const timer = setTimeout(() => setImmediate(finish), DRAIN_MS);
      child.once('close', finish);
    });
  });

  async function stop(graceMs = 1000): Promise<Exit> {
    // Long after the exit, a process with this id is somebody else's.
    if (!gone || !isTaken(pid)) await stopProcessTree(pid, graceMs, exited);
    return exited;
  }

  return { pid, stdin: child.stdin, stdout, stderr, exited, stop };
}
