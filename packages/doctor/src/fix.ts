import { makeClonable } from '@slipway/errors';
import { runProcess } from '@slipway/subprocess';
import type { Scope } from './scope.js';
import type { Fix, FixOptions, OfferedFix } from './types.js';

/** The fix as a result carries it, with its environment out of sight. */
export function offerFix(fix: Fix, scope: Scope): OfferedFix {
  return makeClonable({
    description: fix.description,
    command: fix.command,
    async run(options = {}) {
      try {
        options.signal?.throwIfAborted();
        if ('apply' in fix) await fix.apply();
        else await runCommand(fix.command, scope.overlaid(fix.env ?? scope.context.env), scope, options);
        return { ok: true };
      } catch (error) {
        options.signal?.throwIfAborted();
        return { ok: false, error: scope.hide(error instanceof Error ? error.message : String(error)) };
      }
    },
  });
}

async function runCommand(
  argv: readonly string[],
  env: Record<string, string>,
  scope: Scope,
  options: FixOptions,
): Promise<void> {
  const { signal, timeoutMs = 900_000, stdin, onOutput, terminal } = options;
  const {
    stopped,
    exitCode,
    signal: endedBy,
  } = await runProcess(argv, {
    env,
    cwd: scope.context.cwd,
    signal,
    timeoutMs,
    ...(typeof stdin === 'object' ? { input: stdin } : { stdin }),
    output: terminal,
    keepTerminal: terminal !== undefined,
    // Not line by line: a prompt for a code ends without a newline.
    onOutput: (text) => onOutput?.(scope.hide(text)),
  });
  if (stopped === 'timeout') throw new Error(`${argv[0]} did not finish in ${timeoutMs / 1000} s`);
  if (exitCode !== 0) throw new Error(`${argv[0]} ended with ${endedBy ?? `status ${exitCode}`}`);
}
