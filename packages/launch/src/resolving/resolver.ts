import { readFileSync, statSync } from 'node:fs';
import { locateHome, type Home } from '@slipway/home';
import { shellEnv, type ShellEnvOptions, type ShellEnvResult } from '@slipway/shell-env';
import type { Resolver, ResolverOptions } from '../types.js';
import { describeCaller, type Caller } from './caller.js';

/** What it takes to ask the login shell. */
export interface Groundwork {
  readonly home: Home;
  readonly caller: Caller;
  ask(how: ShellEnvOptions): Promise<ShellEnvResult>;
}

const MOST_SCANNED_BYTES = 1024 * 1024;

export async function createResolver(options: ResolverOptions): Promise<Resolver> {
  const home = locateHome(options.home ? { ...options.env, SLIPWAY_HOME: options.home } : options.env);
  const caller = describeCaller(options.env, options.cwd, options.terminal);
  const ask = (how: ShellEnvOptions): Promise<ShellEnvResult> =>
    options.shellCache?.get(how) ?? shellEnv({ ...how, endIdleSshAgent: options.startsNothing });
  const isEarly =
    options.probesAtOnce &&
    (options.clean || !caller.isShell) &&
    !options.preferences &&
    !mayChooseShell(home.preferences);
  const probing = isEarly ? ask({ env: caller.env, cwd: caller.cwd, signal: options.signal }) : undefined;
  probing?.catch(() => {});

  // The rest is loaded only now, so that the shell can start up meanwhile.
  const { buildResolver } = await import('./build-resolver.js');
  return buildResolver(options, { home, caller, ask: (how) => probing ?? ask(how) });
}

/** Whether the preferences could have a section `shell`: as the word, with an escape in it, or in UTF-16. */
function mayChooseShell(file: string): boolean {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    return (
      stats !== undefined &&
      (!stats.isFile() ||
        stats.size > MOST_SCANNED_BYTES ||
        /shell|\\u|\0/.test(readFileSync(file, 'latin1')))
    );
  } catch {
    return true;
  }
}
