import { constants } from 'node:os';
import { SlipwayError, type Advice } from '@slipway/errors';

/** A command failed, for a reason that the user can act on. */
export class CommandError extends SlipwayError {
  constructor(message: string, advice: Advice, code = 'COMMAND_FAILED') {
    super(code, message, advice);
  }
}

/** The command line itself is wrong. */
export class UsageError extends CommandError {
  constructor(message: string, advice: Advice) {
    super(message, advice, 'USAGE');
  }
}

/** Not a failure: the command has run on another host, and must not run here too. */
export class RanElsewhere extends Error {}

// These exit as their child did, so Slipway's own failures need codes apart, as with env(1).
const WRAPPERS = new Set(['run', 'exec', 'acp']);
const CHILD_CODES: Record<string, number> = {
  NOT_EXECUTABLE: 126,
  SPAWN_FAILED: 126,
  NOT_FOUND: 127,
  NO_INTERPRETER: 127,
};

export function exitCodeFor(error: unknown, command = ''): number {
  const { code, exitCode } = error as { code?: unknown; exitCode?: number };
  const fromCommander = String(code).startsWith('commander.');
  if (fromCommander && exitCode === 0) return 0;
  if (WRAPPERS.has(command)) return CHILD_CODES[String(code)] ?? 125;
  return fromCommander || ['USAGE', 'UNKNOWN_AGENT', 'UNKNOWN_CHECK'].includes(String(code)) ? 2 : 1;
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
  // Once the work in hand has cleaned up after itself. A read of stdin would never end.
  const raise = (): boolean => process.removeAllListeners(signal).kill(process.pid, signal);
  process.once('beforeExit', raise);
  setTimeout(raise, 1500).unref();
}
