import { existsSync } from 'node:fs';
import { delimiter, dirname, resolve } from 'node:path';
import { findExecutables, readProgramHead } from '@slipway/env-layers';
import { advise } from '@slipway/errors';
import { formatCommand } from '@slipway/exec-line';
import { LaunchError } from '../error.js';
import type { Resolution } from '../resolving/resolution.js';
import type { ShellInquiry } from '../resolving/shell-inquiry.js';

export interface Located {
  readonly program: string;
  readonly argv: readonly string[];
}

/** As `locateProgram`, with the cause if the name is one that works in a terminal. */
export async function locateOrExplain(
  argv: readonly string[],
  resolution: Resolution,
  usualPath: string,
  inquire: () => Promise<ShellInquiry>,
): Promise<Located> {
  try {
    return locateProgram(argv, resolution, usualPath);
  } catch (error) {
    const isMissing = error instanceof LaunchError && error.code === 'NOT_FOUND';
    const cause =
      isMissing && !isAdapterOfFoundAgent(argv[0], resolution)
        ? await inquire()
            .then((shell) => shell.explainMissing(argv[0] ?? ''))
            .catch(() => undefined)
        : undefined;
    throw cause
      ? new LaunchError('NOT_FOUND', `${argv[0]} was not found on PATH: ${cause.message}`, cause.hint)
      : error;
  }
}

/** Asking starts the shell again, and an agent that is on PATH has no alias or lazy loader in its way. */
function isAdapterOfFoundAgent(name: string | undefined, { agent, env, cwd }: Resolution): boolean {
  const own = agent?.command?.[0];
  return own !== undefined && name === agent?.acp?.[0] && findExecutables(own, env, cwd).length > 0;
}

/**
 * `argv` with the program's full path. `usualPath` is PATH before any row replaced it: a row changes
 * what the agent finds, and should not lose the agent itself or its interpreter.
 */
function locateProgram(
  [name = '', ...args]: readonly string[],
  resolution: Resolution,
  usualPath: string,
): Located {
  const { env, cwd, agent } = resolution;
  const isAgent = name === agent?.command?.[0] || name === agent?.acp?.[0];
  const program =
    findExecutables(name, env, cwd)[0] ??
    (isAgent ? findExecutables(name, { PATH: usualPath }, cwd)[0] : undefined);
  if (!program) throw describeMissing(name, resolution);

  const [interpreter, ...flags] = readEnvShebang(program);
  if (!interpreter || findExecutables(interpreter, env, cwd).length > 0)
    return { program, argv: [program, ...args] };
  // Version managers install a script beside its interpreter.
  const [found] = findExecutables(interpreter, { PATH: dirname(program) + delimiter + usualPath }, cwd);
  if (found) return { program, argv: [found, ...flags, program, ...args] };
  throw new LaunchError(
    'NO_INTERPRETER',
    `${program} needs ${interpreter}, which is not on PATH`,
    `Install ${interpreter}.`,
  );
}

function describeMissing(name: string, { path, cwd, agent }: Resolution): LaunchError {
  const candidates = name.includes('/')
    ? [resolve(cwd, name)]
    : path.map(({ folder }) => resolve(cwd, folder, name));
  const present = name && candidates.find((candidate) => existsSync(candidate));
  if (present)
    return new LaunchError('NOT_EXECUTABLE', `${present} is not an executable file`, 'Check its mode.');
  if (name.includes('/'))
    return new LaunchError('NOT_FOUND', `${candidates[0]} does not exist`, 'Check the path.');

  const install =
    name === agent?.command?.[0]
      ? agent.install?.command
      : name === agent?.acp?.[0]
        ? agent.install?.acp
        : undefined;
  const advice = install ? `Install it with: ${formatCommand(install)}\n` : '';
  return new LaunchError(
    'NOT_FOUND',
    `${name || 'An empty name'} was not found on PATH`,
    advise`${advice}${{ action: 'explain-variable', variable: 'PATH' }} lists the folders.`,
  );
}

/** The words after `#!/usr/bin/env`, if they are a plain command. */
function readEnvShebang(file: string): string[] {
  const [, command] =
    /^#! ?\S*\/env +(?:-S +)?(\w[\w.-]*(?: +[\w.=-]+)*) *\n/.exec(readProgramHead(file)) ?? [];
  return command?.split(/ +/) ?? [];
}
