// A second account's folder. Where the agent finds it through an XDG variable, which its tools read too,
// the variable names a view of the usual folder: links to all that is there, but to the account's own for the agent's.
import { existsSync, lstatSync, mkdirSync, readlinkSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Agent } from '@slipway/agents';
import { mergeLayers, type Env, type Layer } from '@slipway/env-layers';
import type { Home } from '@slipway/home';
import { listFolder } from './agent-files.js';

/** The user's shell, while SHELL names the script that leads to it. */
export const USUAL_SHELL = 'SLIPWAY_USUAL_SHELL';
/** The XDG variable as the user has it. Empty if it is not set. */
const USUAL_XDG = 'SLIPWAY_USUAL_XDG';
const XDG_DEFAULTS: Readonly<Record<string, string>> = {
  XDG_DATA_HOME: '.local/share',
  XDG_CONFIG_HOME: '.config',
};

const folderOf = (agent: Agent, home: Home): string => join(home.root, 'agents', agent.id);
// One for each usual folder, since direnv or a row may give another in each project.
const viewOf = (agent: Agent, home: Home, usual = ''): string =>
  join(folderOf(agent, home), `xdg${usual.replaceAll('/', '-').slice(-200)}`);
const variablesOf = ({ separateAccount, configVariable, loginVariables = [] }: Agent): string[] =>
  separateAccount && configVariable ? [configVariable, ...loginVariables] : [];
const xdgVariableOf = (agent: Agent): string | undefined =>
  variablesOf(agent).find((name) => name in XDG_DEFAULTS);

/** The account's own rows and a folder's can replace these. */
export function buildAccountLayer(agent: Agent | undefined, home: Home, below: readonly Layer[]): Layer {
  if (!agent) return { name: 'agent', vars: {} };
  const vars = Object.fromEntries(variablesOf(agent).map((name) => [name, folderOf(agent, home)]));
  const xdg = xdgVariableOf(agent);
  if (!xdg) return { name: 'agent', vars };

  const { env } = mergeLayers(below);
  const shell = env.SHELL || '/bin/sh';
  // pnpm compares its store's path as text, so a link will not do for a pnpm that no shell has started.
  const isMac = process.platform === 'darwin';
  const data = env.XDG_DATA_HOME || join(env.HOME ?? '', isMac ? 'Library' : '.local/share');
  return {
    name: 'agent',
    vars: {
      ...vars,
      [xdg]: viewOf(agent, home, env[xdg]),
      [USUAL_XDG]: env[xdg] ?? '',
      [USUAL_SHELL]: shell,
      // Agents tell a shell's dialect by its name.
      SHELL: join(folderOf(agent, home), 'shell', basename(shell)),
      ...(xdg === 'XDG_DATA_HOME' && !env.PNPM_HOME && { PNPM_HOME: join(data, 'pnpm') }),
    },
  };
}

/** Makes what the account's layer names. */
export async function prepareAccount(agent: Agent | undefined, home: Home, env: Env): Promise<void> {
  if (!agent?.separateAccount) return;
  const folder = folderOf(agent, home);
  // Codex refuses a config folder that does not exist.
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const xdg = xdgVariableOf(agent);
  if (!xdg) return;

  const view = viewOf(agent, home, env[USUAL_XDG]);
  const usual = env[USUAL_XDG] || join(env.HOME ?? '', XDG_DEFAULTS[xdg] ?? '');
  const own = agent.ownFolders ?? [];
  for (const path of [view, ...own.map((name) => join(folder, name))]) mkdirSync(path, { recursive: true });
  for (const name of own) link(join(view, name), join('..', name));
  const others = new Set([...listFolder(usual), ...listFolder(view)].filter((name) => !own.includes(name)));
  // On a disk that ignores case, Cursor's editor has the same folder as its CLI.
  const isOwn = (name: string): boolean =>
    own.some((item) => targetOf(join(view, name)) === join('..', item));
  for (const name of others) if (!isOwn(name)) share(join(view, name), join(usual, name));

  // The commands that the agent runs get the usual variable back, so what they create is in the usual place.
  const script = `#!/bin/sh
# Written by Slipway. It starts your shell as under your first account.
case $${xdg} in
  */agents/*/xdg*) if [ -n "$${USUAL_XDG}" ]; then ${xdg}=$${USUAL_XDG}; else unset ${xdg}; fi ;;
esac
SHELL=\${${USUAL_SHELL}:-/bin/sh}
exec "$SHELL" "$@"
`;
  const { updateFile } = await import('@slipway/store');
  const file = join(folder, 'shell', basename(env[USUAL_SHELL] ?? 'sh'));
  await updateFile(file, (current) => (current?.toString() === script ? undefined : script), { mode: 0o700 });
}

/** Makes `entry` of the view lead to `usual`. */
function share(entry: string, usual: string): void {
  if (lstatSync(entry, { throwIfNoEntry: false })?.isSymbolicLink() === false) {
    // A program that no shell started has created it. It goes where it would have been, or aside if that is taken.
    const target = existsSync(usual)
      ? join(entry, '../../set-aside', `${basename(entry)}-${Date.now()}`)
      : usual;
    try {
      mkdirSync(dirname(target), { recursive: true });
      renameSync(entry, target);
    } catch {
      // It is on another disk, and goes on working where it is, or another launch has moved it.
      return;
    }
  }
  // Nothing can be created through a link that leads nowhere.
  if (existsSync(usual)) link(entry, usual);
  else rmSync(entry, { force: true });
}

function link(entry: string, target: string): void {
  const current = targetOf(entry);
  if (current === target) return;
  if (current !== undefined) rmSync(entry, { force: true });
  try {
    symlinkSync(target, entry);
  } catch (error) {
    // Another launch was quicker.
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  }
}

function targetOf(entry: string): string | undefined {
  try {
    return readlinkSync(entry);
  } catch {
    return undefined;
  }
}
