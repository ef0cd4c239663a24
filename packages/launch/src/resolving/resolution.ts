import { delimiter } from 'node:path';
import type { Agent } from '@slipway/agents';
import { mergeLayers, redact, type Layer, type LayeredEnv, type Provenance } from '@slipway/env-layers';
import { makeClonable } from '@slipway/errors';
import type { ShellEnvResult } from '@slipway/shell-env';
import type { Base, PathFolder } from '../layers/base-layers.js';
import { ROW_NAMES } from './caller.js';
import { LaunchError, type Warning } from '../error.js';
import type { Home } from '@slipway/home';
import type { Displacement } from '../layers/displacement.js';
import type { AppliedRow } from '../layers/rows.js';

/** The environment of one launch, frozen. `JSON.stringify` and `console.log` show no values. */
export interface Resolution extends LayeredEnv {
  readonly cwd: string;
  readonly agent?: Agent;
  /** Absent when the caller's environment already was the shell's. */
  readonly shell?: ShellEnvResult;
  readonly unattended: boolean;
  /** The rows that apply, the last of a name winning, without their values. */
  readonly rows: readonly (Omit<AppliedRow, 'row'> & { readonly name: string; readonly plain?: boolean })[];
  /** The credentials of lower layers that a chosen one has removed, or that a second account does not inherit. */
  readonly displaced?: readonly Displacement[];
  /** PATH, folder by folder. */
  readonly path: readonly PathFolder[];
  readonly warnings: readonly Warning[];
  /** Hides the values of rows and credentials in a text. */
  redact(text: string): string;
  /** The values that `redact` hides. */
  listSecrets(): string[];
}

const AGENT_MARKERS = ['CLAUDECODE', 'CLAUDE_CODE_CHILD_SESSION'];
// Linux's limit on one "NAME=value\0".
const MAX_VARIABLE_BYTES = 128 * 1024;

export function buildSlipwayLayer(
  below: readonly Layer[],
  agentVars: Layer['vars'],
  home: Home,
  withheld: readonly string[],
  session?: string,
): Layer {
  const { env } = mergeLayers(below);
  // With these, one agent's `tmux kill-server` would end every session.
  const tmux = env.TMUX?.startsWith(`${home.tmuxSocket},`) ? ['TMUX', 'TMUX_PANE'] : [];
  const removed = [...AGENT_MARKERS, ...tmux, ...withheld].filter((name) => name in env);
  const rowNames = Object.keys(agentVars).filter(
    (name) => agentVars[name] !== null && name !== 'SLIPWAY_HOME',
  );
  return {
    name: 'slipway',
    vars: {
      ...Object.fromEntries(removed.map((name) => [name, null])),
      SLIPWAY_HOME: home.root,
      SLIPWAY_SESSION: session,
      [ROW_NAMES]: rowNames.join(' ') || undefined,
    },
  };
}

export function toResolution(
  layers: readonly Layer[],
  base: Base,
  secrets: () => string[],
  rest: Pick<Resolution, 'cwd' | 'agent' | 'shell' | 'unattended' | 'warnings' | 'rows' | 'displaced'>,
): Resolution {
  const merged = mergeLayers(layers);
  for (const { name, value, layer } of merged.variables) checkVariable(name, value ?? '', layer);

  const path = tracePath(merged.explain('PATH'), base);
  const { cwd, agent, warnings } = rest;
  const summary = {
    cwd,
    agent: agent?.id,
    variables: merged.variables.map(({ name, layer }) => ({ name, layer })),
    warnings,
  };
  return loggableAs(summary, {
    ...merged,
    ...rest,
    explain: merged.explain,
    path: Object.freeze(path.map((item) => ({ ...item }))),
    redact: (text) => redact(text, secrets()),
    listSecrets: secrets,
  });
}

/** A row or the call replaces PATH; the git layer only puts its shims in front. */
function tracePath(setting: Provenance | undefined, base: Base): readonly PathFolder[] {
  const [next, ...shadowed] = setting?.shadowed ?? [];
  if (!setting || !next) return base.path;
  const below = setting.layer === 'git' ? tracePath({ name: 'PATH', ...next, shadowed }, base) : [];
  return (
    setting.value
      ?.split(delimiter)
      .map((folder) => below.find((item) => item.folder === folder) ?? { folder, layer: setting.layer }) ?? []
  );
}

/** Freezes `value`, and makes logs show `summary` in its place. A clone has the values, and no such guard. */
export function loggableAs<T extends object>(summary: object, value: T): T {
  return Object.freeze(
    makeClonable({
      ...value,
      toJSON: () => summary,
      [Symbol.for('nodejs.util.inspect.custom')]: () => summary,
    }),
  );
}

function checkVariable(name: string, value: string, layer: string): void {
  if (!/^=?[^=\0]+$/.test(name) || value.includes('\0')) {
    const message = `The ${layer} layer's variable "${name.split(/[=\0]/)[0]}" has an empty name, or holds "=" in its name, or NUL`;
    throw new LaunchError('INVALID_VARIABLE', message, 'No process can be given such a variable.');
  }
  if (Buffer.byteLength(`${name}=${value}\0`) > MAX_VARIABLE_BYTES) {
    throw new LaunchError(
      'TOO_LARGE',
      `${name} (${layer} layer) is over the limit of 128 kB for one variable`,
      'Keep it in a file, and pass the path.',
    );
  }
}
