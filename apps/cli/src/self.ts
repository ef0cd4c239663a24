import { realpathSync } from 'node:fs';
import { ensureLauncher as ensureLauncherOf, locateHome } from '@slipway/home';
import { lastingNodePath } from '@slipway/subprocess';

import manifest from '../package.json' with { type: 'json' };

export const VERSION: string = manifest.version;

/** Node and this CLI, by paths that work with any PATH. */
export function selfCommand(): string[] {
  return [lastingNodePath(), realpathSync(process.argv[1] ?? '')];
}

/** A home that cannot take the launcher is for Doctor to report. */
export async function ensureLauncher(): Promise<void> {
  await ensureLauncherOf(locateHome(process.env), selfCommand()).catch(() => {});
}
