import type { Layer } from '@slipway/env-layers';
import {
  describeScope,
  listsOf,
  type Preferences,
  type Row,
  type RowList,
  type RowScope,
} from '@slipway/preferences/schema';
import { measureFolders } from '../folders/folders.js';
import { runValueCommand, type CommandContext } from './value-command.js';

/** An active row that applies to a launch, with its place in preferences. */
export interface AppliedRow extends RowScope {
  readonly layer: 'shared' | 'agent' | 'folder';
  readonly index: number;
  readonly row: Row;
}

export const isRowLayer = (layer?: string): boolean =>
  layer === 'shared' || layer === 'agent' || layer === 'folder';

/** The lists that apply, the weakest first. */
export function selectLists(
  preferences: Preferences,
  agent: string | undefined,
  cwd: string,
  home: string,
): RowList[] {
  const lists = listsOf(preferences).filter((list) => list.agent === undefined || list.agent === agent);
  const depthOf = lists.some(({ folder }) => folder !== undefined) ? measureFolders(cwd, home) : undefined;
  const ranked = [];
  for (const list of lists) {
    const depth = list.folder === undefined ? -1 : depthOf?.(list.folder);
    if (depth !== undefined) ranked.push({ list, rank: 2 * depth + Number(list.agent !== undefined) });
  }
  return ranked.sort((a, b) => a.rank - b.rank).map(({ list }) => list);
}

/** In order, so that the last of a name wins. */
export function activeRows(lists: readonly RowList[]): AppliedRow[] {
  return lists.flatMap(({ agent, folder, rows }) =>
    rows.flatMap(({ status, index, row }): AppliedRow[] =>
      status === 'active' && row
        ? [
            {
              layer: folder === undefined ? (agent === undefined ? 'shared' : 'agent') : 'folder',
              agent,
              folder,
              index,
              row,
            },
          ]
        : [],
    ),
  );
}

/**
 * One layer for each row. A command runs only if it is the last of its name in `standing`, the rows that are not displaced.
 * `outputs` keeps what each command has printed, so that it runs once.
 */
export async function buildRowLayers(
  rows: readonly AppliedRow[],
  standing: readonly AppliedRow[],
  context: () => CommandContext,
  outputs: Map<Row, Promise<string>>,
): Promise<Map<AppliedRow, Layer>> {
  const layers = new Map<AppliedRow, Layer>();
  const winners = new Map(standing.map(({ row }) => [row.name, row]));
  // One at a time, so that a password manager asks to be unlocked once.
  for (const applied of rows) {
    const { row, index, layer } = applied;
    if (row.kind === 'command' && winners.get(row.name) !== row) continue;
    if (row.kind === 'command' && !outputs.has(row)) {
      const given = context();
      const secrets = [
        ...given.secrets,
        ...[...layers.values()].flatMap(({ vars }) =>
          Object.values(vars).filter((value) => typeof value === 'string'),
        ),
      ];
      outputs.set(
        row,
        runValueCommand(row.command, `${row.name} (row ${index} of ${describeScope(applied)})`, {
          ...given,
          secrets,
        }),
      );
    }
    layers.set(applied, {
      name: layer,
      vars: { [row.name]: row.kind === 'value' ? row.value : ((await outputs.get(row)) ?? null) },
    });
  }
  return layers;
}
