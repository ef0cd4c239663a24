import { lastingNodePath } from '@slipway/subprocess';
import { basename, delimiter, dirname } from 'node:path';
import { credentialVariablesOf, type Agent } from '@slipway/agents';
import { isCredentialName, mergePath, pathFloor, type Env, type Layer } from '@slipway/env-layers';
import { startingEnv, type ShellEnvResult } from '@slipway/shell-env';
import type { Warning } from '../error.js';

export interface PathFolder {
  readonly folder: string;
  /** The layer that gave it. */
  readonly layer: string;
}

/** The layers that are the same for every agent: floor, login-shell and inherited. */
export interface Base {
  readonly shell?: ShellEnvResult;
  readonly layers: readonly Layer[];
  readonly path: readonly PathFolder[];
  readonly warnings: readonly Warning[];
}

interface BaseInput {
  readonly env: Env;
  readonly clean: boolean;
  /** Absent when the probe was skipped. */
  readonly shell?: ShellEnvResult;
  readonly agents: readonly Agent[];
}

export function buildBase({ env, clean, shell, agents }: BaseInput): Base {
  const answered = shell !== undefined && shell.step !== 'fallback';
  const warnings: Warning[] = [...(shell?.failure ? [shell.failure] : []), ...(shell?.warnings ?? [])];

  // What the probe was given comes back as the shell left it, such as another SSH_AUTH_SOCK.
  const given = answered && shell.step !== 'skipped' ? startingEnv({ env }) : {};
  let inherited = pick(env, (name) => !Object.hasOwn(given, name));
  if (clean) {
    const wanted = new Set(agents.flatMap((agent) => [...credentialVariablesOf(agent), ...agent.endpoints]));
    inherited = shell?.failure ? pick(inherited, (name) => wanted.has(name) || isCredentialName(name)) : {};
    const names = Object.keys(inherited).join(', ');
    if (names)
      warnings.push({
        code: 'CREDENTIALS_INHERITED',
        message: `Since the login shell failed, these come from the caller: ${names}`,
      });
  }

  // Slipway's own Node comes last, for `#!/usr/bin/env node`. Under Electron the executable is not Node.
  const floor = [
    ...pathFloor(),
    ...(/^node(\.exe)?$/.test(basename(process.execPath)) ? [dirname(lastingNodePath())] : []),
  ];
  const merged = mergePath({
    inherited: clean ? undefined : pathOf(env),
    shell: shell && pathOf(shell.env),
    floor,
  });
  const shellLayer = answered ? 'login-shell' : 'floor';
  const pathLayer = shell ? shellLayer : 'inherited';

  const layers = [
    { name: 'floor', vars: shell && !answered ? shell.env : {} },
    { name: 'login-shell', vars: answered ? shell.env : {} },
    { name: 'inherited', vars: inherited },
  ].map(({ name, vars }) => ({
    name,
    vars: { ...pick(vars, (key) => !isPath(key)), ...(name === pathLayer && { PATH: merged.value }) },
  }));

  return {
    shell,
    layers,
    path: merged.folders.map(({ folder, source }) => ({
      folder,
      layer: source === 'shell' ? shellLayer : source,
    })),
    warnings,
  };
}

export function joinPath(folders: readonly PathFolder[]): string {
  return folders.map(({ folder }) => folder).join(delimiter);
}

function pick(env: Env, keep: (name: string) => boolean): Env {
  return Object.fromEntries(Object.entries(env).filter(([name, value]) => value !== undefined && keep(name)));
}

function isPath(name: string): boolean {
  return (process.platform === 'win32' ? name.toUpperCase() : name) === 'PATH';
}

function pathOf(env: Env): string | undefined {
  return Object.entries(env).find(([name]) => isPath(name))?.[1];
}
