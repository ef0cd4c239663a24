import type { LockOptions } from '@slipway/store';
import { changeFile } from '../file/change.js';
import { RowsEditor } from './editor.js';
import { PreferencesError } from '../error.js';
import { describeScope, type RowScope } from '../schema/lists.js';
import { listsOf, type Preferences } from '../schema/parse.js';
import { checkRows, NAME_MASK, type CheckedRow } from '../schema/rows.js';
import type { RowEntry } from '../schema/shapes.js';

export interface RowsTarget extends LockOptions {
  readonly file: string;
  readonly agent: string;
  /** For that agent's rows in a folder. */
  readonly folder?: string;
}

/** As `RowsTarget`, but without an agent it is for all. */
export type ListTarget = Omit<RowsTarget, 'agent'> & RowScope;

/** Every row of a name, or the one at an index. */
export type RowSelector = string | number;

// Linux's limit on one "NAME=value\0".
const MAX_VARIABLE_BYTES = 128 * 1024;

/**
 * Makes each entry the agent's row for its name, all or none. It takes the place of the row that
 * is in effect (or else the last disabled one), or is added at the end.
 * @throws {PreferencesError}
 */
export async function setRows(target: ListTarget, entries: readonly RowEntry[]): Promise<Preferences> {
  for (const checked of checkRows(entries)) {
    refuseInvalid(checked);
    refuseLarge(checked);
  }

  return edit(target, (editor, rows) => {
    const added: RowEntry[] = [];
    for (const entry of new Map(entries.map((item) => [item.name, item])).values()) {
      const same = rows.filter(({ row }) => row?.name === entry.name);
      const current = same.find(({ status }) => status === 'active') ?? same.at(-1);
      if (!current) added.push(entry);
      else
        patchRow(editor, current, {
          ...entry,
          refresh: entry.refresh,
          enabled: entry.enabled ?? true,
          plain: entry.plain ?? false,
        });
    }
    editor.append(added);
  });
}

/** @throws {PreferencesError} */
export function setRowsEnabled(
  target: ListTarget,
  selector: RowSelector,
  enabled: boolean,
): Promise<Preferences> {
  return edit(target, (editor, rows) => {
    for (const row of select(rows, selector, target)) patchRow(editor, row, { enabled });
  });
}

/** @throws {PreferencesError} */
export function removeRows(target: ListTarget, selector: RowSelector): Promise<Preferences> {
  return edit(target, (editor, rows) => {
    for (const { index } of select(rows, selector, target).toReversed()) editor.remove(index);
  });
}

/** A row of the new list: a new entry, or the row at `from` with any fields that change. */
export type RowChange = RowEntry | (Partial<RowEntry> & { from: number });

/**
 * Makes an agent's rows the list that `change` gives, for an editor that saves all at once. `change` runs
 * under the lock and may throw. Rows that are not named are removed; invalid ones are saved as they are.
 * @throws {PreferencesError}
 */
export function replaceRows(
  target: ListTarget,
  change: (current: readonly CheckedRow[]) => readonly RowChange[],
): Promise<Preferences> {
  return edit(target, (editor, rows) => {
    const changes = change(rows);
    const added = changes.filter((item): item is RowEntry => !('from' in item));
    for (const checked of checkRows(added)) refuseLarge(checked);
    const order = changes.map((item) => ('from' in item ? item.from : rows.length + added.indexOf(item)));
    if (new Set(order).size < order.length)
      throw new PreferencesError('INVALID_ROW', 'A row is named twice', 'Nothing was changed.');

    for (const item of changes)
      for (const row of 'from' in item ? select(rows, item.from, target) : []) patchRow(editor, row, item);
    editor.append(added);

    const dropped = rows.map(({ index }) => index).filter((index) => !order.includes(index));
    for (const index of dropped.toReversed()) editor.remove(index);
    editor.reorder(order.map((index) => index - dropped.filter((gone) => gone < index).length));
  });
}

export function findRows(preferences: Preferences, { agent, folder }: RowScope): readonly CheckedRow[] {
  return listsOf(preferences).find((list) => list.agent === agent && list.folder === folder)?.rows ?? [];
}

function patchRow(editor: RowsEditor, { index, row }: CheckedRow, fields: Partial<RowEntry>): void {
  const { name, value, command, refresh, unset, enabled, plain } = fields;
  const changes = {
    ...(name !== undefined && name !== row?.name && { name }),
    ...((value ?? command ?? unset) !== undefined && { value, command, unset }),
    // An edit of a command keeps its interval, unless it names one.
    ...(('refresh' in fields || (value ?? unset) !== undefined) && { refresh }),
    ...(enabled !== undefined && enabled !== row?.enabled && { enabled }),
    ...(plain !== undefined && plain !== (row?.plain ?? false) && { plain: plain || undefined }),
  };
  if (Object.keys(changes).length === 0) return;
  if (changes.name?.includes(NAME_MASK))
    throw new PreferencesError(
      'INVALID_ROW',
      `The new name of row ${index} holds the mask that hid a part of the old one`,
      'Type the whole name.',
    );
  if (!row)
    throw new PreferencesError(
      'NOT_EDITABLE',
      `Row ${index} is malformed`,
      'Correct it by hand, or remove it.',
    );
  for (const checked of checkRows([{ name: name ?? row.name, value }])) refuseLarge(checked);
  editor.patch(index, changes);
}

function edit(
  target: ListTarget,
  change: (editor: RowsEditor, rows: readonly CheckedRow[]) => void,
): Promise<Preferences> {
  return changeFile(target, (text, preferences) => {
    const editor = new RowsEditor(target.file, text, target);
    change(editor, findRows(preferences, target));
    return editor.text;
  });
}

function select(rows: readonly CheckedRow[], selector: RowSelector, scope: RowScope): CheckedRow[] {
  const found = rows.filter(({ index, row }) => index === selector || row?.name === selector);
  if (found.length > 0) return found;
  // After an `=` would come a value.
  throw new PreferencesError(
    'NO_SUCH_ROW',
    `${describeScope(scope)} has no row ${String(selector).split('=')[0]}`,
    'List its rows to see their names and indexes.',
  );
}

function refuseInvalid({ status, row, problems: [problem] }: CheckedRow): void {
  if (status === 'invalid' || !row) {
    throw new PreferencesError(
      'INVALID_ROW',
      `Cannot save the row: ${problem?.message.split(';')[0]}`,
      row ? 'A name is one word without "=", such as ANTHROPIC_API_KEY.' : 'Nothing was changed.',
    );
  }
}

function refuseLarge({ row }: CheckedRow): void {
  if (row?.kind === 'value' && Buffer.byteLength(`${row.name}=${row.value}\0`) > MAX_VARIABLE_BYTES) {
    throw new PreferencesError(
      'TOO_LARGE',
      `${row.name} is over the limit of 128 kB for one variable`,
      'Keep it in a file, and pass the path.',
    );
  }
}
