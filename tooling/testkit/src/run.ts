import { fileURLToPath } from 'node:url';
import { execa, type ResultPromise } from 'execa';
import { need } from './programs.js';
import type { Scratch } from './scratch.js';

export interface RunOptions {
  /** Added to the home's own bare environment. */
  env?: Readonly<Record<string, string | undefined>>;
  cwd?: string;
  /** `null` leaves stdin open for the test to write to. */
  input?: string | Uint8Array | null;
}

export type Running = ResultPromise<{ reject: false }>;

/** The command that runs the built CLI. */
export const CLI: string[] = [
  process.execPath,
  fileURLToPath(new URL('../../../apps/cli/dist/slipway.cjs', import.meta.url)),
];

/** Runs a program in a scratch home with an emptied environment, in a session with no terminal. */
export function run(
  home: Scratch,
  [file = '', ...args]: readonly string[],
  options: RunOptions = {},
): Running {
  return execa(file, args, {
    env: { ...home.env, ...options.env },
    extendEnv: false,
    cwd: options.cwd ?? home.home,
    ...(options.input === null ? {} : { input: options.input ?? '' }),
    detached: true,
    reject: false,
    stripFinalNewline: false,
  }) as Running;
}

export function slipway(home: Scratch, args: readonly string[], options?: RunOptions): Running {
  return run(home, [...CLI, ...args], options);
}

export interface Terminal {
  /** Everything that the program has written so far. */
  screen(): string;
  type(keys: string): void;
  /** The exit code, or 128 plus the signal's number. */
  exited: Promise<number | undefined>;
}

const PTY = `
import os, pty, sys
code = os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:]))
sys.exit(code if code >= 0 else 128 - code)
`;

/** Runs a program as the session leader of a real pseudo-terminal. */
export function inTerminal(
  context: Parameters<typeof need>[0],
  home: Scratch,
  argv: readonly string[],
  options: RunOptions = {},
): Terminal {
  need(context, 'python3');
  const child = run(home, ['python3', '-c', PTY, ...argv], {
    ...options,
    env: { TERM: 'xterm-256color', PYTHONCOERCECLOCALE: '0', ...options.env },
    input: null,
  });
  let screen = '';
  child.stdout.on('data', (chunk: Buffer) => (screen += chunk.toString()));
  return {
    screen: () => screen.replaceAll('\r', ''),
    type: (keys) => void child.stdin.write(keys),
    exited: child.then((result) => result.exitCode),
  };
}

/** Runs module code in a new Node process, in which built workspace packages can be imported by their URL. */
export function runModule(home: Scratch, code: string, options?: RunOptions): Running {
  return run(home, [process.execPath, '--input-type=module', '-e', code], options);
}

/** The URL of a package's built entry. */
export function built(name: string): string {
  return new URL(`../../../packages/${name}/dist/index.js`, import.meta.url).href;
}
