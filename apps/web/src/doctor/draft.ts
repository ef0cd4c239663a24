import type { ListedRow } from '@slipway/daemon/wire';
import { checkRows } from '@slipway/preferences/schema';

/** A row while it is being edited. */
export interface Draft {
  /** The row that it was loaded as. A new one has none. */
  readonly saved?: ListedRow;
  name: string;
  enabled: boolean;
  /** A malformed row has none. */
  kind: ListedRow['kind'];
  /** What the user has typed. Without it the stored value or command stays. */
  typed?: string;
  /** The stored one, while it is shown. */
  revealed?: string;
  shown: boolean;
}

export function toDraft(saved: ListedRow): Draft {
  return { saved, name: saved.name ?? '', enabled: saved.enabled ?? false, kind: saved.kind, shown: false };
}

/** Only what differs from the saved row, so that no value has to come to the page. */
export function toChange({ saved, name, enabled, kind, typed }: Draft): object {
  if (!kind) return { from: saved?.index };
  const content = kind === 'unset' ? { unset: true } : { [kind]: typed ?? '' };
  return {
    from: saved?.index,
    ...(name !== saved?.name && { name }),
    ...(enabled !== (saved?.enabled ?? true) && { enabled }),
    ...((kind !== saved?.kind || typed !== undefined) && content),
  };
}

/** By the validator that every launch uses. */
export function findProblems(drafts: readonly Draft[]): ListedRow['problems'][] {
  const entries = drafts.map(({ saved, name, enabled, kind, typed }) => {
    const text = typed ?? (kind === saved?.kind ? 'stored' : '');
    return kind && { name, enabled, [kind]: kind === 'unset' || text };
  });
  return checkRows(entries).map(({ index, problems }) =>
    entries[index] ? problems : (drafts[index]?.saved?.problems ?? []),
  );
}
