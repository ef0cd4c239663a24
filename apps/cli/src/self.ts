import { realpathSync } from 'node:fs';
import { inspectLauncher, locateHome, writeLauncher } from '@slipway/launch';

import manifest from '../package.json' with { type: 'json' };

export const VERSION: string = manifest.version;

/** Node and this CLI, by paths that work with any PATH. */
export function selfCommand(): string[] {
  return [process.execPath, realpathSync(process.argv[1] ?? '')];
}

/** Writes the launcher if there is none. A home that cannot take it is for Doctor to report. */
export async function ensureLauncher(): Promise<void> {
  const home = locateHome(process.env);
  if (inspectLauncher(home, selfCommand()) === 'missing')
    await writeLauncher(home, selfCommand()).catch(() => {});
}
