// A credential that the user chose removes its rivals from the layers below it.
import { credentialVariablesOf, isOn, rivalsOf, type Agent } from '@slipway/agents';
import type { Layer } from '@slipway/env-layers';
import type { AppliedRow } from './rows.js';

/** A credential that a lower layer had, and that the agent does not get. */
export interface Displacement {
  readonly name: string;
  /** The layer that had it. */
  readonly layer: string;
  /** The credential that was chosen instead. Absent for a second account, which inherits none. */
  readonly by?: { readonly name: string; readonly layer: string };
}

/** Settings of one rank, which never displace each other: a list of rows, or the `--env` values of a command. */
export interface Tier {
  readonly name: string;
  readonly layers: readonly Layer[];
}

/** Without the rows that a later list or an `--env` displaces. A command that is not in `known` counts as a choice. */
export function withoutDisplacedRows(
  agent: Agent | undefined,
  rows: readonly AppliedRow[],
  above: readonly Layer['vars'][] = [],
  known: ReadonlyMap<AppliedRow, Layer> = new Map(),
): AppliedRow[] {
  if (!agent || rows.length === 0) return [...rows];
  const credentials = new Set(credentialVariablesOf(agent));
  const given = above.flatMap((vars) => Object.keys(vars).filter((name) => isOn(vars[name])));
  const choices = rows.filter((applied) => {
    const { row } = applied;
    if (row.kind === 'unset' || !credentials.has(row.name)) return false;
    return isOn(row.kind === 'value' ? row.value : (known.get(applied)?.vars[row.name] ?? 'not run'));
  });
  const positions = new Map(rows.map((row, position) => [row, position]));
  return rows.filter((lower, position) => {
    const later = choices.filter(
      (other) => (positions.get(other) ?? 0) > position && !isSameList(lower, other),
    );
    const values = lower.row.kind === 'value' ? { [lower.row.name]: lower.row.value } : {};
    return ![...later.map(({ row }) => row.name), ...given].some((name) =>
      rivalsOf(agent, name, values).includes(lower.row.name),
    );
  });
}

export const isSameList = (a: AppliedRow, b: AppliedRow): boolean =>
  a.agent === b.agent && a.folder === b.folder;

/**
 * The removals that go before `tier`. They name every rival, set or not, since start-up files run
 * again under `--via login-shell` and may then export one that the resolver never saw.
 */
export function displaceRivals(
  agent: Agent | undefined,
  below: readonly Layer[],
  tier: Tier,
): { layer: Layer; displaced: Displacement[] } {
  const own = valuesOf(tier.layers);
  const values = valuesOf(below);
  const removed = new Map<string, Displacement['by']>();
  for (const name of Object.keys(own).filter((key) => isOn(own[key]))) {
    for (const rival of agent ? rivalsOf(agent, name, values) : [])
      if (own[rival] === undefined && !removed.has(rival)) removed.set(rival, { name, layer: tier.name });
  }
  return remove(removed, below, tier.name);
}

/** The removals that keep the shell's and the caller's credentials from a second account. */
export function withholdCredentials(
  agent: Agent | undefined,
  ambient: readonly Layer[],
): { layer: Layer; displaced: Displacement[] } {
  const names = agent?.separateAccount ? credentialVariablesOf(agent, valuesOf(ambient)) : [];
  return remove(new Map(names.map((name) => [name, undefined])), ambient, 'agent');
}

function remove(
  removed: ReadonlyMap<string, Displacement['by']>,
  below: readonly Layer[],
  name: string,
): { layer: Layer; displaced: Displacement[] } {
  const settings = [...removed].map(([variable, by]) => ({
    variable,
    by,
    last: below.findLast(({ vars }) => vars[variable] !== undefined),
  }));
  // One that is already removed keeps its first reason.
  const fresh = settings.filter(({ variable, last }) => last?.vars[variable] !== null);
  return {
    layer: { name, vars: Object.fromEntries(fresh.map(({ variable }) => [variable, null])) },
    displaced: fresh.flatMap(({ variable, by, last }) =>
      last && isOn(last.vars[variable]) ? [{ name: variable, layer: last.name, by }] : [],
    ),
  };
}

function valuesOf(layers: readonly Layer[]): Layer['vars'] {
  return Object.assign({}, ...layers.map(({ vars }) => vars));
}
