import { aboutRows, firstIssue, malformed, type KeyPath, type Problem } from './problem.js';
import { rowSchema, type RowEntry } from './shapes.js';

export type Row = { readonly name: string; readonly enabled: boolean; readonly plain?: boolean } & (
  | { readonly kind: 'value'; readonly value: string }
  | { readonly kind: 'command'; readonly command: string; readonly refresh?: string }
  | { readonly kind: 'unset' }
);

export interface CheckedRow {
  /** Its place in the agent's list, from 0. */
  readonly index: number;
  /** Only `active` rows are applied. */
  readonly status: 'active' | 'shadowed' | 'disabled' | 'invalid' | 'malformed';
  /** Absent when malformed. An invalid row's name may hold a pasted secret. */
  readonly row?: Row;
  /** Its name as it may be shown. */
  readonly label?: string;
  readonly problems: readonly Problem[];
}

export const NAME_MASK = '********';
// As in `MY VAR`, which is a name with a slip in it and no pasted secret.
const PLAIN_WORDS = /^ *\w+( +[A-Z_]{1,12})* *$/;

const RESERVED: [RegExp, string][] = [
  [/^PATH$/, 'replaces the whole PATH, so the agent finds only what is in these folders'],
  [/^GOOSE_SEARCH_PATHS$/, 'replaces the folders in which goose looks for programs'],
  [/^SLIPWAY_/, "is one of Slipway's own names, and Slipway may overrule it"],
];

/** The one validator of an agent's rows. It gives one result for each entry, in order. */
export function checkRows(entries: readonly unknown[], path: KeyPath = []): CheckedRow[] {
  const checked = entries.map((entry, index) => {
    const item = checkRow(entry, index, [...path, index]);
    const isOff =
      typeof entry === 'object' && entry !== null && 'enabled' in entry && entry.enabled === false;
    for (const problem of item.problems)
      if (problem.severity === 'error' && !isOff) aboutRows(problem, entry ?? null);
    return item;
  });
  const winners = new Map(
    checked.filter(({ status }) => status === 'active').map(({ row, index }) => [row?.name, index]),
  );

  return checked.map((item) => {
    const winner = winners.get(item.row?.name);
    if (item.status !== 'active' || winner === item.index) return item;
    const message = `${item.row?.name} is shadowed by row ${winner}: the last duplicate wins`;
    return {
      ...item,
      status: 'shadowed',
      problems: [{ code: 'SHADOWED', severity: 'note', path: [...path, item.index], message }],
    };
  });
}

function checkRow(entry: unknown, index: number, path: KeyPath): CheckedRow {
  const parsed = rowSchema.safeParse(entry);
  if (!parsed.success)
    return {
      index,
      status: 'malformed',
      problems: [malformed(path, `${firstIssue(parsed.error)}; the row is skipped`)],
    };

  const row = { ...toRow(parsed.data), ...(parsed.data.plain && { plain: true }) };
  const fault = findFault(row);
  if (fault) {
    const severity = row.enabled ? 'error' : 'note';
    return {
      index,
      status: 'invalid',
      row,
      // A whole `NAME=value` is easily pasted as the name.
      label: PLAIN_WORDS.test(row.name) ? row.name : row.name.replace(/(?<=\S[=\s]).+/s, NAME_MASK),
      problems: [{ code: 'INVALID_ROW', severity, path, message: `${fault}; the row is skipped` }],
    };
  }
  if (!row.enabled) return { index, status: 'disabled', row, label: row.name, problems: [] };

  const problems: Problem[] = [];
  const warn = (code: Problem['code'], message: string): void =>
    void problems.push({ code, severity: 'warning', path, message });
  for (const [pattern, effect] of RESERVED)
    if (pattern.test(row.name)) warn('RESERVED_NAME', `${row.name} ${effect}`);
  if (row.kind === 'value' && row.value.startsWith('~/'))
    warn('LITERAL_TILDE', `${row.name} starts with ~/, which is not expanded: write the full path`);
  if (
    Object.keys(parsed.data).some(
      (key) => /^(disabled?|enable|active)$/i.test(key) || /^(?!enabled$)[Ee][Nn][Aa]/.test(key),
    )
  ) {
    warn('UNKNOWN_KEY', `${row.name} is in use: only "enabled": false turns a row off`);
  }
  return { index, status: 'active', row, label: row.name, problems };
}

function toRow({ name, value, command, refresh, enabled = true }: RowEntry): Row {
  if (value !== undefined) return { name, enabled, kind: 'value', value: String(value) };
  return command === undefined
    ? { name, enabled, kind: 'unset' }
    : { name, enabled, kind: 'command', command, ...(refresh && { refresh }) };
}

function findFault(row: Row): string | undefined {
  if (row.name === '') return 'the name is empty';
  if (row.name.includes('=')) return 'the name holds "="';
  if (/\s/.test(row.name)) return 'the name holds white space';
  if (row.name.includes('\0')) return 'the name holds a NUL character';
  if (/[\p{Cc}\p{Cf}]/u.test(row.name)) return 'the name holds an invisible character';
  if (row.kind === 'value' && row.value.includes('\0')) return 'the value holds a NUL character';
  if (row.kind === 'command' && row.command.includes('\0')) return 'the command holds a NUL character';
  return undefined;
}
