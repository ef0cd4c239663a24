import { spawn } from 'node:child_process';
import type { Exit, StartOptions } from './start.js';

export interface DetachedOptions extends Pick<StartOptions, 'env' | 'cwd'> {
  /** An open file for its stderr. Default: none. */
  readonly stderr?: number;
}

/** `failure` says why it could not be started. */
export type DetachedExit = Exit & { readonly failure?: string };

/** Starts a program that outlives this process. `ended` never rejects, and waiting for it does not keep this process alive. */
export async function startDetached(
  [file = '', ...args]: readonly string[],
  { env, cwd, stderr }: DetachedOptions,
): Promise<{ ended: Promise<DetachedExit> }> {
  // Not execa: loading it would add a tenth to every `send`.
  const child = spawn(file, args, {
    env,
    cwd,
    detached: true,
    stdio: ['ignore', 'ignore', stderr ?? 'ignore'],
  });
  child.unref();
  return {
    ended: new Promise((resolve) =>
      child
        .once('exit', (exitCode, signal) => resolve({ exitCode, signal }))
        .once('error', ({ code }: NodeJS.ErrnoException) =>
          resolve({ exitCode: null, signal: null, failure: `${file}: ${code}` }),
        ),
    ),
  };
}
