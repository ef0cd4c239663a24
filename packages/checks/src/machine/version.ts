import type { CheckContext } from '@slipway/doctor';
import type { Env } from '@slipway/env-layers';
import { PROBE_TIMEOUT_MS } from '../pass.js';

/** `broken` says why the program does not run. One that runs may still give no version. */
export async function readVersion(
  { exec }: CheckContext,
  argv: readonly string[],
  env?: Env,
): Promise<{ version?: string; broken?: string }> {
  const { stdout, stderr, exitCode, signal, stopped, startFailure } = await exec(argv, {
    env,
    timeoutMs: PROBE_TIMEOUT_MS,
  });
  if (startFailure) return { broken: startFailure };
  if (stopped) return {};
  if (exitCode !== 0)
    return { broken: `it ends with ${signal ?? `status ${exitCode}`} when asked for its version` };
  return { version: findVersion(stdout + stderr) };
}

export function findVersion(output: string): string | undefined {
  return /\d+(\.\d+)+([a-z]\b|-[\w.]+)?/.exec(output)?.[0];
}

export function isOlder(version: string, than: string): boolean {
  const release = (text: string): string => text.split('-')[0] ?? '';
  return release(version).localeCompare(release(than), 'en', { numeric: true }) < 0;
}
