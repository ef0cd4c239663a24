import { createHmac } from 'node:crypto';
import type { Rows } from '@slipway/client';
import { forgetUnused } from '@slipway/keychain';
import { findFolderKey } from '@slipway/launch';
import {
  findRows,
  readPreferences,
  replaceRows,
  type CheckedRow,
  type ListTarget,
} from '@slipway/preferences';
import { listCommands, listsOf, type RowScope } from '@slipway/preferences/schema';
import { DaemonError } from '../../error.js';
import type { Services } from '../../services.js';
import type { Call, Handlers } from '../handlers.js';

type ScopedCall = Call<RowScope> & { readonly params: { readonly agent?: string } };

export function rowHandlers({
  home,
  resolver,
  tokens,
  launch,
}: Services): Omit<Handlers['variables'], 'explain'> {
  // Keyed, so that a short value cannot be guessed from it.
  const digest = (content: unknown): string =>
    createHmac('sha256', tokens.lastingKey).update(JSON.stringify(content)).digest('base64url').slice(0, 22);

  function refuseStale(rows: readonly CheckedRow[], revision: string): void {
    if (digest(rows) !== revision)
      throw new DaemonError(
        'STALE',
        'These rows have been changed elsewhere',
        'Nothing was done. Load them again.',
      );
  }

  /** From the file, not the last good set, which could not be edited. */
  async function open({
    params,
    input,
  }: ScopedCall): Promise<{ target: ListTarget; rows: readonly CheckedRow[] }> {
    const [{ catalog }, preferences] = [await resolver(), await readPreferences(home.preferences)];
    const given = params.agent ?? input.agent;
    const agent = given === undefined || catalog.broken.has(given) ? given : catalog.get(given).id;
    const folder =
      input.folder === undefined ? undefined : findFolderKey(input.folder, preferences, launch.cwd);
    return {
      target: { file: home.preferences, agent, folder },
      rows: findRows(preferences, { agent, folder }),
    };
  }

  const describe = ({ folder }: RowScope, rows: readonly CheckedRow[]): Rows => ({
    revision: digest(rows),
    folder,
    rows: rows.map(({ index, status, row, label, problems }) => ({
      index,
      status,
      problems,
      version: digest(row ?? null),
      content:
        row && row.kind !== 'unset'
          ? digest([row.kind, row.kind === 'value' ? row.value : row.command])
          : undefined,
      value: row?.kind === 'value' && (row.plain || row.value === '') ? row.value : undefined,
      name: label,
      enabled: row?.enabled,
      kind: row?.kind,
      plain: row?.plain,
    })),
  });

  return {
    rows: (call) => open(call).then(({ target, rows }) => describe(target, rows)),
    async replaceRows(call) {
      const { target } = await open(call);
      const before = listCommands(await readPreferences(home.preferences));
      const saved = await replaceRows(target, (current) => {
        refuseStale(current, call.input.revision);
        return call.input.rows;
      });
      await forgetUnused(before, listCommands(saved), async () => (await resolver()).resolve({ git: false }));
      return describe(target, findRows(saved, target));
    },
    async revealRow(call) {
      const { rows } = await open(call);
      refuseStale(rows, call.input.revision);
      const { row, label } = rows.find(({ index }) => String(index) === call.params.index) ?? {};
      if (!row)
        throw new DaemonError('NO_SUCH_ROW', 'There is no such row', 'List the rows to see their indexes.');
      return {
        name: label === row.name ? undefined : row.name,
        value: row.kind === 'value' ? row.value : undefined,
        command: row.kind === 'command' ? row.command : undefined,
      };
    },
    lists: async () => ({
      lists: listsOf(await readPreferences(home.preferences)).flatMap(({ agent, folder, rows }) =>
        rows.length > 0 ? [{ agent, folder }] : [],
      ),
    }),
  };
}
