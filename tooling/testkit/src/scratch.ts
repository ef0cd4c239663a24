import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { processesOf } from './processes.js';

export interface Scratch {
  home: string;
  /** All that a desktop or a service gives: HOME, SHELL and a bare PATH. */
  env: Record<string, string>;
  path(...parts: string[]): string;
  write(name: string, content: string | Uint8Array, mode?: number): string;
  /** Writes an executable `/bin/sh` script. */
  script(name: string, body: string): string;
  read(name: string): string;
  /** Writes Slipway's preferences. */
  preferences(content: object): string;
  /** The files under this home that hold `text`, relative to it. */
  filesHolding(text: string): string[];
}

/**
 * A new home for the running test. Afterwards it is removed, with the processes that were started in it.
 * A concurrent test must give the `onTestFinished` of its context.
 */
export function scratch(
  files: Record<string, string> = {},
  shell = '/bin/bash',
  onFinished: typeof onTestFinished = onTestFinished,
): Scratch {
  // Not os.tmpdir(): on macOS that is too long for a socket's path.
  const home = realpathSync(mkdtempSync('/tmp/slipway-test-'));
  onFinished(() => {
    for (const { pid } of processesOf(home)) endProcess(pid);
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  });

  return scratchAt(home, files, shell);
}

/** The same for a folder that the caller makes and removes, outside a test. */
export function scratchAt(home: string, files: Record<string, string> = {}, shell = '/bin/bash'): Scratch {
  const path = (...parts: string[]): string => join(home, ...parts);
  const write: Scratch['write'] = (name, content, mode = 0o600) => {
    mkdirSync(dirname(path(name)), { recursive: true, mode: 0o700 });
    writeFileSync(path(name), content, { mode });
    return path(name);
  };
  for (const [name, content] of Object.entries(files)) write(name, content);

  return {
    home,
    env: { HOME: home, SHELL: shell, PATH: '/usr/bin:/bin' },
    path,
    write,
    script: (name, body) => write(name, `#!/bin/sh\n${body}\n`, 0o700),
    read: (name) => readFileSync(path(name), 'utf8'),
    preferences: (content) => write('.slipway/preferences.json', JSON.stringify(content, null, 2)),
    filesHolding: (text) =>
      readdirSync(home, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => join(entry.parentPath, entry.name))
        .filter((file) => holds(file, text))
        .map((file) => file.slice(home.length + 1)),
  };
}

function holds(file: string, text: string): boolean {
  try {
    return readFileSync(file).includes(text);
  } catch (error) {
    // A running program may rename its temporary file between the listing and the read.
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return false;
    throw error;
  }
}

function endProcess(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // It ended by itself in the meantime.
  }
}
