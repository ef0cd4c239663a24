import type { InputOf, ListedRow, Operations } from '@slipway/client';
import { checkRows, type MergedRow } from '@slipway/preferences/schema';

/** A row while it is being edited. */
export interface Draft {
  /** The stored row that it stands for. A new one has none. */
  saved?: ListedRow;
  /** What was changed here. Every other field is the stored row's. `text` is the value or the command. */
  edits: Partial<Fields> & { text?: string };
  isRemoved?: boolean;
  conflict?: MergedRow<unknown>['conflict'];
  /** What the daemon keeps from the page, after the user has asked for it. */
  revealed?: { name?: string; text?: string };
  isShown?: boolean;
  /** Its stored row was removed elsewhere, and with it the value, which the page never had. */
  hasLostValue?: boolean;
}

type RowChange = InputOf<Operations['variables']['replaceRows']>['rows'][number];

interface Fields {
  name: string;
  enabled: boolean;
  plain: boolean;
  /** A malformed row has none. */
  kind: ListedRow['kind'];
}

export function fieldsOf({ saved, edits }: Draft): Fields {
  return {
    name: edits.name?.trim() ?? saved?.name ?? '',
    enabled: edits.enabled ?? saved?.enabled ?? true,
    plain: edits.plain ?? saved?.plain ?? false,
    kind: edits.kind ?? (saved ? saved.kind : 'value'),
  };
}

/** A key is one word, so the spaces and line ends that were pasted round it are no part of it. */
function cleanText(draft: Draft): string | undefined {
  const { text } = draft.edits;
  return text !== undefined && !fieldsOf(draft).plain && /^\s*\S+\s*$/.test(text) ? text.trim() : text;
}

/** Such as `NAME=value` or `export NAME="value"`. */
export function splitAssignment(line: string): { name: string; text: string; kind: 'value' } | undefined {
  const [, name, value = ''] = /^\s*(?:export\s+)?([^=]*?)\s*=(.*)$/s.exec(line) ?? [];
  return name === undefined
    ? undefined
    : { name, text: value.trim().replace(/^(["'])(.*)\1$/s, '$2'), kind: 'value' };
}

/** Only what differs from the stored row, so that no value has to come to the page. */
export function toChange(draft: Draft): RowChange {
  const { saved, edits } = draft;
  const { name, enabled, plain, kind } = fieldsOf(draft);
  if (saved && !kind) return { from: saved.index };
  const content = kind === 'unset' ? { unset: true as const } : { [kind ?? 'value']: cleanText(draft) ?? '' };
  return {
    ...(saved ? { from: saved.index } : { name }),
    ...(edits.name !== undefined && name !== saved?.name && { name }),
    ...(enabled !== (saved?.enabled ?? true) && { enabled }),
    ...(plain !== (saved?.plain ?? false) && { plain }),
    ...((kind !== saved?.kind || (kind !== 'unset' && edits.text !== undefined)) && content),
  };
}

export const isEdited = (draft: Draft): boolean =>
  draft.isRemoved === true || !draft.saved || Object.keys(toChange(draft)).length > 1;

/** Whether a save writes it. A new row that was left blank is not written. */
export const isWritten = ({ saved, edits, isRemoved }: Draft): boolean =>
  !isRemoved && Boolean(saved ?? (edits.name || edits.text));

/** By the validator that every launch uses, and for what is typed, the slips that a masked field hides. */
export function findProblems(drafts: readonly Draft[]): ListedRow['problems'][] {
  const entries = drafts.map((draft) => {
    const { name, enabled, kind } = fieldsOf(draft);
    const text = draft.edits.text ?? (kind === draft.saved?.kind ? 'stored' : '');
    return kind && { name, enabled, [kind]: kind === 'unset' || text };
  });
  const checked = checkRows(entries);
  return drafts.map((draft, index) => {
    if (!isWritten(draft)) return [];
    if (!entries[index]) return draft.saved?.problems ?? [];
    const slip = findSlip(draft);
    if (slip?.severity === 'error') return [slip];
    return [...(checked[index]?.problems ?? []), ...(slip ? [slip] : [])];
  });
}

export function findSlip(draft: Draft): ListedRow['problems'][number] | undefined {
  const { kind } = fieldsOf(draft);
  const text = cleanText(draft) ?? (kind === draft.saved?.kind ? undefined : '');
  if (draft.hasLostValue && draft.edits.text === undefined && kind !== 'unset')
    return { severity: 'error', message: 'Its value was removed with the stored row. Type it again.' };
  const warning = (message: string): ListedRow['problems'][number] => ({ severity: 'warning', message });
  if (text === undefined) return undefined;
  if (kind === 'command')
    return text.trim() ? undefined : { severity: 'error', message: 'The command is empty.' };
  if (kind !== 'value') return undefined;
  if (text === '')
    return warning(
      draft.saved
        ? 'The value is empty, and saving replaces the stored one with nothing.'
        : 'The value is empty.',
    );
  if (/^[\r\n]|[\r\n]$/.test(text))
    return warning('The value begins or ends with a line end, which would be stored as part of it.');
  if (text !== text.trim())
    return warning('The value has spaces round it, which would be stored as part of it.');
  // The lines of a certificate hold no such lone break.
  if (/^\S+\n\S+$/.test(text)) return warning('The value has a line end in it.');
  return undefined;
}
