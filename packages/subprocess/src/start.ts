import { Readable, type Writable } from 'node:stream';
import { setTimeout as delay } from 'node:timers/promises';
import { isTaken, signalTrees } from './tree.js';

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
export class SubprocessError extends Error {
  override readonly name = 'SubprocessError';
  readonly code = 'SPAWN_FAILED';
}

// How long pipes may stay open after the exit. All that the process wrote is in the kernel's buffer by then.
const DRAIN_MS = 100;

/**
 * Starts a long-lived process. Attach readers before your next `await`: output that nothing reads is discarded.
 * @throws {SubprocessError}
 */
export async function startProcess(
  [file = '', ...args]: readonly string[],
  options: StartOptions,
): Promise<Subprocess> {
  // execa takes longer to import than most programs take to run, so only callers that spawn pay for it.
  const { execa } = await import('execa');
  const child = execa(file, args, {
    env: options.env,
    extendEnv: false,
    cwd: options.cwd,
    // execa's types allow only the standard descriptors here, though it takes any.
    stdin: (options.stdin ?? 'ignore') as 'pipe',
    stdout: (options.output ?? 'pipe') as 'pipe',
    stderr: (options.output ?? 'pipe') as 'pipe',
    detached: !options.keepTerminal,
    cleanup: false,
    buffer: false,
    reject: false,
  });

  const { pid } = child;
  const [stdout, stderr] = [child.stdout ?? Readable.from([]), child.stderr ?? Readable.from([])];
  if (pid === undefined) {
    // Not execa's own message, which repeats the arguments.
    const { code = 'an invalid argument' } = await child;
    throw new SubprocessError(`Cannot start ${file} in ${options.cwd}: ${code}`);
  }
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
    if (gone && isTaken(pid as number)) return exited;
    const known = new Set([pid as number]);
    signalTrees(known, 'SIGTERM');
    await Promise.race([exited, delay(graceMs, undefined, { ref: false })]);
    signalTrees(known, 'SIGKILL');
    return exited;
  }

  return { pid, stdin: child.stdin, stdout, stderr, exited, stop };
}
