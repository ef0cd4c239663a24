import { resolve } from 'node:path';
import { makeClonable } from '@slipway/errors';
import { buildLine, freePrefix, isPlainName, validate } from './line.js';
import { CLOSE_PARKED, PARK_STREAMS, PARK_STREAMS_HIGH, RESTORE_STREAMS } from './shells/entry.js';
import { describeShell, findEntry } from './shells/table.js';

export interface ExecLineOptions {
  /** The login shell's path. */
  readonly shell: string;
  /** The program and its arguments. A bare name is looked up on the final PATH. */
  readonly argv: readonly string[];
  readonly cwd: string;
  /** What the shell starts with. Its start-up files may change any of it. */
  readonly env: Readonly<Record<string, string | undefined>>;
  /** Applied after the start-up files. `null` removes a variable. */
  readonly overrides?: Readonly<Record<string, string | null>>;
}

/** What to spawn. `JSON.stringify` and `console.log` show names only: they leave `env` out. */
export interface ExecLinePlan {
  readonly command: string;
  readonly args: readonly string[];
  readonly cwd: string;
  /** The whole environment for the spawn, values included. */
  readonly env: Readonly<Record<string, string>>;
  readonly sets: readonly string[];
  readonly unsets: readonly string[];
}

/**
 * Plans the start of a program through a login shell. The program keeps the spawned process's id and streams.
 * @throws {ExecLineError} for a name or value that no process can hold.
 */
export function planExecLine({
  shell,
  argv,
  cwd: folder,
  env,
  overrides = {},
}: ExecLineOptions): ExecLinePlan {
  const cwd = resolve(folder);
  const entry = findEntry(shell);
  const { quietVariables } = describeShell(shell);
  // zsh would give ARGV0 to the program as its name.
  const base = Object.entries(env).filter(
    (pair): pair is [string, string] => pair[1] !== undefined && pair[0] !== 'ARGV0',
  );

  const changes = new Map<string, string | null>([
    ...Object.keys(quietVariables).map((name) => [name, env[name] ?? null] as const),
    ...base.filter(([name]) => !isPlainName(name) && name !== '_' && name !== 'SHLVL'),
    ...Object.entries(overrides),
  ]);
  validate(argv, changes);

  const prefix = freePrefix([...Object.keys(env), ...changes.keys()]);
  const lineName = `${prefix}LINE`;
  const set = [...changes].filter((pair): pair is [string, string] => pair[1] !== null);
  const unset = [...changes.keys()].filter((name) => changes.get(name) === null);
  const { commands, seeds } = buildLine({ argv, cwd, set, unset: [lineName, ...unset], prefix });

  const streams = {
    shell: [`exec ${CLOSE_PARKED}`],
    line: [`exec ${RESTORE_STREAMS} ${CLOSE_PARKED}`],
    high: [],
    unparked: [],
  };
  const line = [...streams[entry.streams], ...commands].join('; ');
  const shellArgs = entry.args({
    argv: ['/bin/sh', '-c', `eval "$${lineName}"`],
    cwd,
    interactive: true,
    guardStreams: true,
  });

  const parkInSh = ['/bin/sh', '-c', `exec "$@" ${PARK_STREAMS}`, 'sh'];
  const parking = {
    shell: parkInSh,
    line: parkInSh,
    // With -p and --norc, this first bash reads no file.
    high: [shell, '--norc', '-p', '-c', `exec "$@" ${PARK_STREAMS_HIGH}`, 'bash'],
    unparked: [],
  };
  const [command = shell, ...args] = [...parking[entry.streams], shell, ...shellArgs];

  const plan = {
    command,
    args,
    cwd,
    sets: Object.keys(overrides).filter((name) => overrides[name] !== null),
    unsets: Object.keys(overrides).filter((name) => overrides[name] === null),
  };
  return Object.freeze(
    makeClonable({
      ...plan,
      env: Object.freeze({ ...Object.fromEntries(base), ...quietVariables, ...seeds, [lineName]: line }),
      toJSON: () => plan,
      [Symbol.for('nodejs.util.inspect.custom')]: () => plan,
    }),
  );
}
