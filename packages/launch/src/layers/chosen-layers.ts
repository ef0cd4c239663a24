// The layers that the user chose, stacked on the ambient ones: rows, a second account, and `--env`.
import type { Agent, ChoiceTools } from '@slipway/agents';
import type { Layer } from '@slipway/env-layers';
import type { Home } from '@slipway/home';
import { buildAccountLayer } from './account.js';
import {
  displaceRivals,
  isSameList,
  withholdCredentials,
  type Displacement,
  type Tier,
} from './displacement.js';
import type { AppliedRow } from './rows.js';

interface Input {
  readonly agent?: Agent;
  readonly home: Home;
  readonly ambient: readonly Layer[];
  readonly rows: readonly AppliedRow[];
  /** The layer of each row that has one. A command that was not run has none. */
  readonly rowLayers: ReadonlyMap<AppliedRow, Layer>;
  readonly session: Layer['vars'];
  readonly call: Layer['vars'];
}

export interface ChosenLayers {
  /** From the ambient layers up to the session's, and then what the call removes. */
  readonly layers: readonly Layer[];
  /** What rows and a second account's folder set. */
  readonly rowVariables: Layer['vars'];
  readonly displaced: readonly Displacement[];
  readonly chosen: ChoiceTools['chosen'];
}

export function stackChosenLayers({
  agent,
  home,
  ambient,
  rows,
  rowLayers,
  session,
  call,
}: Input): ChosenLayers {
  const withheld = withholdCredentials(agent, ambient);
  const layers = [...ambient, withheld.layer];
  const displaced = [...withheld.displaced];
  const chosen = new Map<string, { forThisAgent: boolean }>();
  const rowVariables: Record<string, string | null | undefined> = {};
  const standIns = new Set<Layer>();

  /** For a command that was not run. It displaces and is displaced like any row, and is then left out. */
  function standIn({ layer: name, row }: AppliedRow): Layer {
    const layer = { name, vars: { [row.name]: 'not run' } };
    standIns.add(layer);
    return layer;
  }

  function displace(tier: Tier, forThisAgent: boolean): void {
    const removal = displaceRivals(agent, layers, tier);
    layers.push(removal.layer);
    displaced.push(...removal.displaced);
    for (const name of Object.keys(removal.layer.vars)) chosen.delete(name);
    for (const { vars } of tier.layers)
      for (const name of Object.keys(vars)) chosen.set(name, { forThisAgent });
  }

  function addRows(some: readonly AppliedRow[]): void {
    const firsts = some.filter((row, index) => index === 0 || !isSameList(row, some[index - 1] ?? row));
    for (const first of firsts) {
      const own = some
        .filter((row) => isSameList(row, first))
        .map((row) => rowLayers.get(row) ?? standIn(row));
      displace({ name: first.layer, layers: own }, first.agent !== undefined);
      layers.push(...own);
      Object.assign(rowVariables, ...own.map(({ vars }) => vars));
    }
  }

  addRows(rows.filter(({ layer }) => layer === 'shared'));
  const account = buildAccountLayer(agent, home, layers);
  layers.push(account);
  Object.assign(rowVariables, account.vars);
  addRows(rows.filter(({ layer }) => layer !== 'shared'));

  const sessionLayer = { name: 'session', vars: session };
  displace({ name: 'session', layers: [sessionLayer] }, true);
  layers.push(sessionLayer);
  displace({ name: 'call', layers: [{ name: 'call', vars: call }] }, true);

  return {
    layers: layers.filter((layer) => !standIns.has(layer)),
    rowVariables,
    displaced: displaced.filter(({ name }) => !chosen.has(name)),
    chosen,
  };
}
