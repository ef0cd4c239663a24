import { createResolver, type Resolver } from '@slipway/launch';
import { UsageError } from './exit.js';
import { interruptSignal } from './interrupt.js';
import type { LaunchFlags } from './program/options.js';

export async function openResolver(
  { cwd, clean }: LaunchFlags = {},
  { probesAtOnce }: { probesAtOnce?: boolean } = {},
): Promise<Resolver> {
  const resolver = await createResolver({
    env: process.env,
    cwd,
    clean,
    probesAtOnce,
    signal: interruptSignal(),
  });
  // Git asks the launcher for a new token.
  if (resolver.preferences.git.credentials.some(({ value }) => !value))
    await (await import('./self.js')).ensureLauncher();
  return resolver;
}

/** For a command that only reports, and so should leave no ssh-agent behind. */
export function openReportResolver({ cwd, clean }: LaunchFlags = {}): Promise<Resolver> {
  return createResolver({ env: process.env, cwd, clean, signal: interruptSignal(), startsNothing: true });
}

/** The `--env` flags as the call layer. */
export function readOverrides({ env = [] }: LaunchFlags): Record<string, string> {
  const entries = env.map((item, index) => {
    const equals = item.indexOf('=');
    const value = equals === -1 ? process.env[item] : item.slice(equals + 1);
    // By position: a word with no `=` may be a key, pasted without its name.
    if (equals === 0 || typeof value !== 'string') {
      throw new UsageError(
        `--env number ${index + 1} is neither NAME=VALUE nor the name of a variable that is set`,
        'Write --env NAME=VALUE.',
      );
    }
    return [equals === -1 ? item : item.slice(0, equals), value];
  });
  return Object.fromEntries(entries);
}

/** For commands that work on the file alone, from any folder. */
export async function openPreferences(): Promise<
  Pick<Resolver, 'home' | 'preferences' | 'catalog' | 'redact'>
> {
  return createResolver({ env: process.env, cwd: '/' });
}
