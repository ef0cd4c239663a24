import { spawn, spawnSync, type SpawnOptions } from 'node:child_process';
import {
  closeSync,
  existsSync,
  mkdtempSync,
  openSync,
  readFileSync,
  readdirSync,
  rmdirSync,
  rmSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describeShell } from '@slipway/exec-line';
import { killProcessTree, type RunOptions } from '@slipway/subprocess';
import { holdCompletionDumps } from './completion-dumps.js';
import { parseEnvDump } from './dump.js';
import { END, fileBefore, planAttempt, type Attempt, type Outcome } from './steps.js';

interface Prepared {
  args: string[];
  options: SpawnOptions;
  readDump(): Outcome | undefined;
  /** For a shell that has given no dump: what it had before its hooks, if it came that far. */
  rescue(fault: Outcome): Outcome;
  dispose(): void;
}

// Most shells exit with the dump. This is for the ones that linger.
const POLL_MS = 40;

// What the shell adds for itself, and what `GPG_TTY=$(tty)` gives without a terminal.
const isTrace = (name: string, value: string): boolean =>
  ['SHLVL', '_', 'PWD', 'OLDPWD', 'SLIPWAY_PROBE_END'].includes(name) ||
  (name === 'GPG_TTY' && !value.startsWith('/'));

export async function runAttempt(attempt: Attempt, signal?: AbortSignal): Promise<Outcome> {
  signal?.throwIfAborted();
  let prepared: Prepared | undefined;
  try {
    prepared = prepare(attempt);
    return await watch(attempt, prepared, signal);
  } catch (error) {
    signal?.throwIfAborted();
    return notStarted(attempt, error);
  } finally {
    prepared?.dispose();
  }
}

export function runAttemptSync(attempt: Attempt): Outcome {
  let prepared: Prepared | undefined;
  try {
    prepared = prepare(attempt);
    // Interactive shells ignore SIGTERM.
    const { pid, status, signal, error } = spawnSync(attempt.start.shell, prepared.args, {
      ...prepared.options,
      timeout: attempt.timeoutMs,
      killSignal: 'SIGKILL',
    });
    if (!pid) throw error;
    const dump = prepared.readDump();
    if (!dump) killProcessTree(pid);
    return dump ?? prepared.rescue(error ? { kind: 'timeout' } : exited(status, signal));
  } catch (error) {
    return notStarted(attempt, error);
  } finally {
    prepared?.dispose();
  }
}

/** What a program prints, for the blocking probe. Nothing, if it cannot be started. */
export function readOutputSync(
  [program, ...args]: readonly [string, ...string[]],
  { env, cwd, timeoutMs }: Pick<RunOptions, 'env' | 'cwd' | 'timeoutMs'>,
): string {
  const options = { env, cwd, timeout: timeoutMs, killSignal: 'SIGKILL', encoding: 'utf8' } as const;
  return spawnSync(program, args, options).stdout ?? '';
}

function watch({ start, timeoutMs }: Attempt, prepared: Prepared, signal?: AbortSignal): Promise<Outcome> {
  return new Promise((resolve, reject) => {
    const child = spawn(start.shell, prepared.args, prepared.options);
    child.once('error', reject);
    const { pid } = child;
    if (pid === undefined) return;

    const settle = (otherwise?: Outcome): void => {
      const outcome = prepared.readDump() ?? otherwise;
      if (!outcome) return;
      clearInterval(poll);
      clearTimeout(timer);
      signal?.removeEventListener('abort', expire);
      child.removeAllListeners('exit').unref();
      // After a success only the shell goes: its files may have started an ssh-agent on purpose.
      if (outcome.kind === 'dump') child.kill('SIGKILL');
      else killProcessTree(pid);
      if (signal?.aborted) reject(signal.reason);
      else resolve(outcome.kind === 'dump' ? outcome : prepared.rescue(outcome));
    };
    const expire = (): void => settle({ kind: 'timeout' });
    const poll = setInterval(settle, POLL_MS);
    const timer = setTimeout(expire, timeoutMs);
    signal?.addEventListener('abort', expire);
    child.once('exit', (code, endedBy) => settle(exited(code, endedBy)));
  });
}

// The dump goes to a new file in a private folder. Start-up files redirect stdout, bash and tcsh
// close other descriptors, and noclobber refuses a file that exists.
function prepare(attempt: Attempt): Prepared {
  const { cwd, env } = attempt.start;
  const folder = makeFolder(env.TMPDIR);
  const file = join(folder, 'dump');
  const { args, variables, stdin } = planAttempt(attempt, file);

  const trace = attempt.tracing?.descriptor;
  let input: number | undefined;
  if (stdin) {
    // A file, because fish refuses Node's pipes, which are sockets.
    writeFileSync(join(folder, 'stdin'), stdin);
    input = openSync(join(folder, 'stdin'), 'r');
  }

  const mayRunZsh = describeShell(attempt.start.shell).name === 'zsh' || attempt.step === 'stdin';
  const restoreDumps = mayRunZsh ? holdCompletionDumps(env) : undefined;

  function read(path: string): Extract<Outcome, { kind: 'dump' }> | undefined {
    const text = existsSync(path) ? readFileSync(path, 'utf8') : '';
    if (!text.includes(`${END}\0`)) return undefined;
    const entries = Object.entries(parseEnvDump(text) ?? {}).filter(
      ([name, value]) => !isTrace(name, value) && variables[name] !== value,
    );
    return { kind: 'dump', env: Object.fromEntries(entries) };
  }

  return {
    args,
    // In the caller's session, an interactive bash can stop the caller with SIGTTOU.
    options: {
      cwd,
      env: { ...env, ...variables, ...attempt.tracing?.variables },
      detached: true,
      stdio: [
        input ?? 'ignore',
        'ignore',
        trace ?? 'ignore',
        ...(trace ? [...Array<'ignore'>(4).fill('ignore'), trace] : []),
      ],
    },
    readDump: () => read(file),
    rescue(fault) {
      const kind = fault.kind === 'timeout' ? 'timeout' : 'exited';
      for (const stage of ['deferred', 'hooks'] as const) {
        const early = read(fileBefore(stage, file));
        if (early) return { ...early, hookFault: { stage, kind } };
      }
      return fault;
    },
    dispose() {
      if (input !== undefined) closeSync(input);
      restoreDumps?.();
      removeFolder(folder);
    },
  };
}

/** Loading Node's recursive removal would cost a launch more than the removal itself. */
function removeFolder(folder: string): void {
  try {
    for (const name of readdirSync(folder)) unlinkSync(join(folder, name));
    rmdirSync(folder);
  } catch {
    rmSync(folder, { recursive: true, force: true, maxRetries: 2 });
  }
}

export function makeFolder(parent = '/tmp'): string {
  try {
    return mkdtempSync(join(parent.startsWith('/') ? parent : '/tmp', 'slipway-probe-'));
  } catch (error) {
    if (parent === '/tmp') throw error;
    return makeFolder();
  }
}

function exited(code: number | null, signal: string | null): Outcome {
  return { kind: 'exited', detail: signal ?? `status ${code}` };
}

function notStarted({ start }: Attempt, error: unknown): Outcome {
  const { code, message, syscall } = error as NodeJS.ErrnoException;
  if (!existsSync(start.cwd))
    return { kind: 'not-started', detail: `the folder ${start.cwd} does not exist` };
  return {
    kind: 'not-started',
    detail: code === 'ENOENT' && syscall?.startsWith('spawn') ? 'no such file' : message,
  };
}
