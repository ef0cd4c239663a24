// What a daemon says before its own log is open, such as that its Node is gone.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Home } from '@slipway/home';

export const stderrFileOf = (home: Home): string => join(dirname(home.log), 'daemon.stderr');

/** launchd makes neither the folder nor a private file. */
export function emptyStderrFile(home: Home): string {
  mkdirSync(dirname(home.log), { recursive: true, mode: 0o700 });
  writeFileSync(stderrFileOf(home), '', { mode: 0o600 });
  return stderrFileOf(home);
}

export function readStartError(home: Home): string | undefined {
  const text = existsSync(stderrFileOf(home)) ? readFileSync(stderrFileOf(home), 'utf8') : '';
  return /error: (.*)/i.exec(text)?.[1] ?? (text.trim().split('\n').at(-1) || undefined);
}
