import {
  formatProblem,
  listsOf,
  type CheckedRow,
  type Problem,
  type RowScope,
} from '@slipway/preferences/schema';
import { openPreferences } from '../context.js';
import type { ReportFlags } from '../program/options.js';
import { print, printJson, printWarnings } from '../ui/output.js';
import { oneLine, paint } from '../ui/style.js';
import { table } from '../ui/table.js';
import { keyOfFolder, type ScopeFlags } from './vars-scope.js';

interface Listed {
  /** `*` for all. */
  agent: string;
  folder?: string;
  plain?: boolean;
  index: number;
  status: CheckedRow['status'];
  name?: string;
  enabled?: boolean;
  kind?: string;
  value?: string;
  command?: string;
  refresh?: string;
  problems: readonly Problem[];
}

export async function list(only: string | undefined, flags: ReportFlags & ScopeFlags): Promise<void> {
  const { json, reveal = false, all } = flags;
  const { home, preferences, catalog } = await openPreferences();
  const every = listsOf(preferences);
  if (only !== undefined && !every.some(({ agent }) => agent === only)) catalog.get(only);
  const folder = keyOfFolder(flags.folder, preferences);
  // An agent's name selects all that can reach it.
  const lists = every.filter(
    (item) =>
      (folder === undefined ? !all || item.folder === undefined : item.folder === folder) &&
      (all ? item.agent === undefined : only === undefined || (item.agent ?? only) === only),
  );
  const rows = lists.flatMap((scope) => scope.rows.map((row) => describeRow(scope, row, reveal)));
  const ofRows = new Set(every.flatMap((item) => item.rows).flatMap(({ problems }) => problems));
  const problems = preferences.problems.filter((problem) => !ofRows.has(problem));
  const strays = [...new Set(lists.flatMap(({ agent }) => agent ?? []))].filter(
    (id) => !catalog.agents.some((agent) => agent.id === id),
  );

  printWarnings([
    ...problems
      .filter(({ severity }) => severity !== 'note')
      .map((problem) => ({ message: formatProblem(problem) })),
    ...strays.map((id) => ({ message: `There is no agent called "${id}", so its rows are not used` })),
  ]);

  if (json) return printJson({ file: home.preferences, rows, problems });
  if (rows.length === 0)
    return void process.stderr.write(`No rows yet. Add one with: slipway vars set ${only ?? 'AGENT'} NAME\n`);
  print(table(['AGENT', 'INDEX', 'NAME', 'VALUE', 'STATUS'], rows.map(toCells)));
}

function describeRow(
  { agent = '*', folder }: RowScope,
  { index, status, row, label, problems }: CheckedRow,
  reveal: boolean,
): Listed {
  const hide = (text: string): string => (reveal || text === '' ? text : '********');
  return {
    agent,
    folder,
    plain: row?.plain,
    index,
    status,
    name: reveal ? row?.name : label,
    enabled: row?.enabled,
    kind: row?.kind,
    value: row?.kind === 'value' ? (row.plain ? row.value : hide(row.value)) : undefined,
    command: row?.kind === 'command' ? hide(row.command) : undefined,
    refresh: row?.kind === 'command' ? row.refresh : undefined,
    problems,
  };
}

function toCells({
  agent,
  folder,
  index,
  status,
  name = '',
  kind,
  value = '',
  command,
  refresh,
  problems,
}: Listed): string[] {
  const shown =
    kind === 'unset'
      ? '(unset)'
      : kind === 'command'
        ? `$(${command})${refresh ? `, every ${refresh}` : ''}`
        : value;
  const cells = [
    folder === undefined ? agent : `${agent} in ${folder}`,
    String(index),
    name,
    shown,
    [status, ...problems.map(({ message }) => message)].join(': '),
  ].map(oneLine);
  return status === 'active' ? cells : cells.map((cell) => paint('dim', cell));
}
