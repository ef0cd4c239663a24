import { basename } from 'node:path';
import { makeClonable } from '@slipway/errors';
import type { Dialect } from '../quote.js';
import { cshShells } from './csh.js';
import { elvish } from './elvish.js';
import type { LoginRequest, ShellEntry } from './entry.js';
import { fish } from './fish.js';
import { nu } from './nu.js';
import { posixShells, unknownShell } from './posix.js';
import { pwsh } from './pwsh.js';
import { xonsh } from './xonsh.js';

/** What is known about one shell. */
export interface Shell {
  /** Such as `zsh`; `posix` for a shell that the table lacks. */
  readonly name: string;
  /** For `quote`. Absent for xonsh and elvish. */
  readonly dialect?: Dialect;
  /** Variables to start it with, which tell start-up files that nobody is watching. Remove them afterwards. */
  readonly quietVariables: Readonly<Record<string, string>>;
  /** The arguments that make it start as in a new terminal, and then run a program. */
  loginArgs(request: LoginRequest): string[];
  /** The files and folders that it reads at start-up, whether or not they exist. */
  startupFiles(env: Readonly<Record<string, string | undefined>>): string[];
}

const SHELLS: readonly ShellEntry[] = [...posixShells, fish, ...cshShells, xonsh, nu, elvish, pwsh];

// Plug-ins already stand down for the editors' markers, and oh-my-zsh for its own switches.
const QUIET_VARIABLES = {
  SLIPWAY_RESOLVING_ENVIRONMENT: '1',
  VSCODE_RESOLVING_ENVIRONMENT: '1',
  INTELLIJ_ENVIRONMENT_READER: '1',
  DISABLE_AUTO_UPDATE: 'true',
  ZSH_TMUX_AUTOSTART: 'false',
  ZSH_TMUX_AUTOSTARTED: 'true',
  // Many files return early on a missing or `dumb` TERM.
  TERM: 'xterm-256color',
};

/** Looks a shell up by the name of its executable, with or without a version: `zsh-5.9`, `ksh93`. */
export function describeShell(path: string): Shell {
  const entry = findEntry(path);
  return makeClonable({
    name: entry.name,
    dialect: entry.dialect,
    quietVariables: { ...QUIET_VARIABLES, ...entry.variables },
    loginArgs: ({ interactive = true, ...request }) => entry.args({ ...request, interactive }),
    startupFiles(env) {
      const home = env.HOME ?? '';
      const config = env.XDG_CONFIG_HOME || `${home}/.config`;
      return entry.startupFiles({ home, config, data: env.XDG_DATA_HOME || `${home}/.local/share`, env });
    },
  });
}

export function findEntry(path: string): ShellEntry {
  const name = basename(path).replace(/(-?\d[\w.+-]*|-(preview|lts|static))$/, '');
  return SHELLS.find((entry) => entry.name === name || entry.aliases?.includes(name)) ?? unknownShell;
}
