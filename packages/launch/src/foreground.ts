import { spawn } from 'node:child_process';
import { isatty } from 'node:tty';
import { killProcessTree, type Exit } from '@slipway/subprocess';
import { LaunchError } from './error.js';
import type { LaunchPlan } from './plan.js';

const PASSED_ON: NodeJS.Signals[] = ['SIGTERM', 'SIGHUP', 'SIGUSR1', 'SIGUSR2'];
const FROM_KEYBOARD: NodeJS.Signals[] = ['SIGINT', 'SIGQUIT'];

/**
 * Runs a plan on this process's streams and terminal. Until it exits, signals to this process go to it.
 * An unattended plan gets a session of its own, so that nothing in it can open /dev/tty.
 * @throws {LaunchError} if it cannot be started.
 */
export async function runInForeground({
  command,
  args,
  cwd,
  env,
  resolution: { unattended },
}: LaunchPlan): Promise<Exit> {
  // A terminal signals the child itself, and a second Ctrl-C makes most agents quit.
  const signals =
    !unattended && [0, 1, 2].some((descriptor) => isatty(descriptor))
      ? PASSED_ON
      : [...PASSED_ON, ...FROM_KEYBOARD];
  let passOn = (_signal: NodeJS.Signals): void => {};
  const listener = (signal: NodeJS.Signals): void => {
    if (signals.includes(signal)) passOn(signal);
  };
  for (const signal of [...PASSED_ON, ...FROM_KEYBOARD]) process.on(signal, listener);

  try {
    return await new Promise<Exit>((resolve, reject) => {
      const child = spawn(command, args, { cwd, env, stdio: 'inherit', detached: unattended });
      passOn = (signal) =>
        unattended && child.pid ? killProcessTree(child.pid, signal) : child.kill(signal);
      child.once('error', reject).once('exit', (exitCode, signal) => resolve({ exitCode, signal }));
    });
  } catch (error) {
    throw describeSpawnError(command, (error as NodeJS.ErrnoException).code);
  } finally {
    for (const signal of [...PASSED_ON, ...FROM_KEYBOARD]) process.off(signal, listener);
  }
}

function describeSpawnError(command: string, code: string | undefined): LaunchError {
  if (code === 'E2BIG')
    return new LaunchError(
      'TOO_LARGE',
      `The arguments and environment of ${command} are over the system's limit`,
      'Pass large text in a file or on stdin.',
    );
  if (code === 'ENOENT')
    return new LaunchError(
      'NO_INTERPRETER',
      `${command} names an interpreter that does not exist`,
      'Check its first line, also for Windows line ends.',
    );
  return new LaunchError('NOT_EXECUTABLE', `Cannot run ${command}: ${code}`, 'Check the file and its mode.');
}
