import { readFile } from 'node:fs/promises';
import { isSecret } from '@slipway/env-layers';

/** The secrets in the environment of a session's process. Nothing, if the system does not show it, or the id now belongs to another process. */
export async function readSecretsOfProcess(pid: number, session: string): Promise<string[] | undefined> {
  const environ = await readFile(`/proc/${pid}/environ`, 'utf8').catch(() => '');
  const env = new Map(
    environ.split('\0').map((entry) => [entry.split('=', 1)[0] ?? '', entry.slice(entry.indexOf('=') + 1)]),
  );
  if (env.get('SLIPWAY_SESSION') !== session) return undefined;
  const rowNames = env.get('SLIPWAY_ROW_NAMES')?.split(' ') ?? [];
  return [...env].flatMap(([key, value]) =>
    isSecret(key, value, rowNames.includes(key) ? 'row' : 'ambient') ? [value] : [],
  );
}
