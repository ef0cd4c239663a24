import { formatProblem, type CheckedRow, type Problem } from '@slipway/preferences/schema';
import { openPreferences } from '../context.js';
import type { ReportFlags } from '../program/options.js';
import { MASK } from '../ui/mask.js';
import { print, printJson, printWarnings } from '../ui/output.js';
import { oneLine, paint, table } from '../ui/style.js';

interface Listed {
  agent: string;
  index: number;
  status: CheckedRow['status'];
  name?: string;
  enabled?: boolean;
  kind?: string;
  value?: string;
  command?: string;
  problems: readonly Problem[];
}

export async function list(only: string | undefined, { json, reveal = false }: ReportFlags): Promise<void> {
  const { home, preferences, catalog } = await openPreferences();
  if (only !== undefined && !preferences.rows.has(only)) catalog.get(only);
  const lists = [...preferences.rows].filter(([agent]) => only === undefined || agent === only);
  const rows = lists.flatMap(([agent, checked]) => checked.map((row) => describeRow(agent, row, reveal)));

  const ofRows = new Set([...preferences.rows.values()].flat().flatMap(({ problems }) => problems));
  const problems = preferences.problems.filter((problem) => !ofRows.has(problem));
  const strays = lists.filter(([id]) => !catalog.agents.some((agent) => agent.id === id));
  printWarnings([
    ...problems
      .filter(({ severity }) => severity !== 'note')
      .map((problem) => ({ message: formatProblem(problem) })),
    ...strays.map(([id]) => ({ message: `There is no agent called "${id}", so its rows are not used` })),
  ]);

  if (json) return printJson({ file: home.preferences, rows, problems });
  if (rows.length === 0)
    return void process.stderr.write(`No rows yet. Add one with: slipway vars set ${only ?? 'AGENT'} NAME\n`);
  print(table(['AGENT', 'INDEX', 'NAME', 'VALUE', 'STATUS'], rows.map(toCells)));
}

function describeRow(
  agent: string,
  { index, status, row, label, problems }: CheckedRow,
  reveal: boolean,
): Listed {
  const hide = (text: string): string => (reveal || text === '' ? text : MASK);
  return {
    agent,
    index,
    status,
    name: reveal ? row?.name : label,
    enabled: row?.enabled,
    kind: row?.kind,
    value: row?.kind === 'value' ? hide(row.value) : undefined,
    command: row?.kind === 'command' ? hide(row.command) : undefined,
    problems,
  };
}

function toCells({ agent, index, status, name = '', kind, value = '', command, problems }: Listed): string[] {
  const shown = kind === 'unset' ? '(unset)' : kind === 'command' ? `$(${command})` : value;
  const cells = [
    agent,
    String(index),
    name,
    shown,
    [status, ...problems.map(({ message }) => message)].join(': '),
  ].map(oneLine);
  return status === 'active' ? cells : cells.map((cell) => paint('dim', cell));
}
