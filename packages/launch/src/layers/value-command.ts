import { closeSync } from 'node:fs';
import { redact, type Env } from '@slipway/env-layers';
import { runProcess, type RunResult } from '@slipway/subprocess';
import { openTerminal } from '../resolving/caller.js';
import { LaunchError } from '../error.js';

export interface CommandContext {
  /** The login-shell environment, with no rows. */
  readonly env: Env;
  readonly cwd: string;
  readonly unattended: boolean;
  readonly timeoutMs: number;
  readonly secrets: readonly string[];
  readonly runCommand?: (command: string, run: () => Promise<string>) => Promise<string>;
  readonly signal?: AbortSignal;
}

// The command may quote a secret, so it too stays out of the argv.
const SCRIPT = 'eval "unset SLIPWAY_COMMAND; $SLIPWAY_COMMAND"';

/** What `command` prints, without its last line ends. `owner` names its place in preferences. */
export function runValueCommand(command: string, owner: string, context: CommandContext): Promise<string> {
  const run = (): Promise<string> => execute(command, owner, context);
  return context.runCommand?.(command, run) ?? run();
}

async function execute(command: string, owner: string, context: CommandContext): Promise<string> {
  const { env, cwd, timeoutMs, signal } = context;
  // A password manager may ask on the terminal. It never gets the caller's stdin, which is the agent's.
  const terminal = context.unattended ? undefined : openTerminal();
  const result = await runProcess(['/bin/sh', '-c', SCRIPT], {
    env: { ...env, SLIPWAY_COMMAND: command },
    cwd,
    timeoutMs,
    signal,
    stdin: terminal,
    keepTerminal: terminal !== undefined,
    maxOutputBytes: 128 * 1024,
  }).finally(() => terminal !== undefined && closeSync(terminal));

  const value = result.stdout.replace(/(?<![\r\n])[\r\n]+$/, '');
  const fault = findFault(result, value, timeoutMs);
  if (!fault) return value;

  const said = redact(result.stderr, [...context.secrets, value])
    .trim()
    .split('\n')
    .at(-1)
    ?.slice(0, 300);
  const message = `The command for ${owner} ${fault}${said ? `: ${said}` : ''}`;
  throw new LaunchError(
    'VALUE_COMMAND_FAILED',
    message,
    'Nothing was started. Unlock your password manager, or correct the command in preferences.',
  );
}

function findFault(
  { stopped, exitCode, signal }: RunResult,
  value: string,
  timeoutMs: number,
): string | undefined {
  if (stopped === 'timeout') return `did not finish in ${timeoutMs / 1000} s`;
  if (stopped === 'output-limit') return 'printed more than the limit of 128 kB';
  if (exitCode !== 0) return signal ? `was ended by ${signal}` : `exited with status ${exitCode}`;
  if (value.trim() === '') return 'printed nothing';
  return value.includes('\0') ? 'printed a NUL character' : undefined;
}
