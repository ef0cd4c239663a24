import { appendFileSync, existsSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { dirname } from 'node:path';

type Level = 'info' | 'warn' | 'error';
export type Log = Record<
  Level,
  (message: string, fields?: Readonly<Record<string, string | number>>) => void
>;

const MAX_BYTES = 5 * 1024 * 1024;
const OLD_FILES = 3;

/** JSON lines. Written at once, since there are few and the last before a crash matters most. */
export function createLog(
  file: string,
  redact: (text: string) => string,
  echo?: (line: string) => void,
): Log {
  const at =
    (level: Level): Log[Level] =>
    (message, fields) => {
      const entry = { time: new Date().toISOString(), level, message, ...fields };
      const line = `${JSON.stringify(entry, (_, value: unknown) => (typeof value === 'string' ? redact(value) : value))}\n`;
      echo?.(line);
      try {
        mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
        if ((statSync(file, { throwIfNoEntry: false })?.size ?? 0) + line.length > MAX_BYTES) rotate(file);
        appendFileSync(file, line, { mode: 0o600 });
      } catch {
        // A full disk must not stop the daemon.
      }
    };
  return { info: at('info'), warn: at('warn'), error: at('error') };
}

function rotate(file: string): void {
  for (let age = OLD_FILES; age > 0; age--) {
    const younger = age === 1 ? file : `${file}.${age - 1}`;
    if (existsSync(younger)) renameSync(younger, `${file}.${age}`);
  }
}
