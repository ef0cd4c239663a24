import { closeSync, openSync, realpathSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Env } from '@slipway/env-layers';
import { LaunchError } from '../error.js';
import { USUAL_SHELL } from '../layers/account.js';

/** Tells a nested launch which names came from rows, so that one agent's key does not reach another. */
export const ROW_NAMES = 'SLIPWAY_ROW_NAMES';

/** What is known of whoever asks for a launch. */
export interface Caller {
  /** A copy of its environment, without what an enclosing launch took from rows. */
  readonly env: Env;
  readonly cwd: string;
  /** Its environment already is that of a terminal in `cwd`. */
  readonly isShell: boolean;
  /** `cwd` is not this process's folder. */
  readonly elsewhere: boolean;
}

export function describeCaller(
  given: Env,
  folder: string | undefined,
  terminal: boolean | undefined,
): Caller {
  const cwd = checkFolder(folder);
  const dropped = new Set([ROW_NAMES, ...(given[ROW_NAMES]?.split(' ') ?? [])]);
  const env = Object.fromEntries(Object.entries(given).filter(([name]) => !dropped.has(name)));
  if (given[USUAL_SHELL]) env.SHELL = given[USUAL_SHELL];
  if (env.PWD && !isSameFolder(env.PWD, cwd)) env.PWD = cwd;

  const elsewhere = folder !== undefined && !isSameFolder(cwd, '.');
  // After dropping rows, only a probe can bring back the shell's own values for those names.
  const likely = Number(env.SHLVL) >= 1 && !given[ROW_NAMES] && !elsewhere;
  return { env, cwd, elsewhere, isShell: likely && (terminal ?? hasTerminal()) };
}

/** The controlling terminal, if there is one. Close it after use. */
export function openTerminal(): number | undefined {
  try {
    return openSync('/dev/tty', 'r+');
  } catch {
    return undefined;
  }
}

function hasTerminal(): boolean {
  const terminal = openTerminal();
  if (terminal !== undefined) closeSync(terminal);
  return terminal !== undefined;
}

function checkFolder(folder = '.'): string {
  let why = 'it is not a folder';
  try {
    if (statSync(folder).isDirectory()) return resolve(folder);
  } catch (error) {
    why = (error as NodeJS.ErrnoException).code === 'ENOENT' ? 'it does not exist' : (error as Error).message;
  }
  throw new LaunchError(
    'BAD_FOLDER',
    `Cannot work in ${folder === '.' ? 'the current folder' : folder}: ${why}`,
    'Name a folder that exists.',
  );
}

function isSameFolder(a: string, b: string): boolean {
  try {
    return realpathSync.native(a) === realpathSync.native(b);
  } catch {
    return false;
  }
}
