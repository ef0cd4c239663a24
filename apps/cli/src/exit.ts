import { constants } from 'node:os';

/** The command line itself is wrong. */
export class UsageError extends Error {
  readonly code = 'USAGE';
  readonly hint: string;

  constructor(message: string, hint: string) {
    super(message);
    this.hint = hint;
  }
}

// These exit as their child did, so Slipway's own failures need codes apart, as with env(1).
const WRAPPERS = new Set(['run', 'exec']);
const CHILD_CODES: Record<string, number> = { NOT_EXECUTABLE: 126, NOT_FOUND: 127 };

export function exitCodeFor(error: unknown, command = ''): number {
  const { code, exitCode } = error as { code?: unknown; exitCode?: number };
  const fromCommander = String(code).startsWith('commander.');
  if (fromCommander && exitCode === 0) return 0;
  if (WRAPPERS.has(command)) return CHILD_CODES[String(code)] ?? 125;
  return fromCommander || code === 'USAGE' || code === 'UNKNOWN_AGENT' ? 2 : 1;
}

// Not the ones that dump core: this process's memory holds keys.
const RAISED = new Set(['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGKILL', 'SIGALRM', 'SIGUSR1', 'SIGUSR2']);

/** Ends this process as another ended. A shell's loop stops on Ctrl-C only if its child died of the signal. */
export function exitLike({
  exitCode,
  signal,
}: {
  exitCode: number | null;
  signal: NodeJS.Signals | null;
}): void {
  process.exitCode = signal ? 128 + constants.signals[signal] : (exitCode ?? 1);
  if (!signal || !RAISED.has(signal)) return;
  // Once the work in hand has cleaned up after itself.
  process.once('beforeExit', () => process.removeAllListeners(signal).kill(process.pid, signal));
}
