// Carries an editor's unsaved changes over to a newer state of the same list, row by row. It needs no value.

/** What tells a stored row from the others, and from its own earlier states. */
export interface RowStamp {
  readonly name?: string;
  /** Changes whenever anything in the row does. */
  readonly version: string;
  /** Changes only with its value or command, so that a renamed row is known again. */
  readonly content?: string;
}

/** A row in an editor. */
export interface RowDraft {
  /** Its index in the list that was loaded. A new row has none. */
  readonly from?: number;
  readonly name?: string;
  /** Something in it was changed, or it is to be removed. */
  readonly isEdited: boolean;
}

export interface MergedRow<Draft> {
  /** Absent for a row that was added elsewhere. */
  readonly draft?: Draft;
  /** Its index in the current list. Absent for a row that is not in that. */
  readonly from?: number;
  /** What was done elsewhere to a row that was edited here too. Someone has to choose. */
  readonly conflict?: 'changed' | 'removed' | 'added';
}

/** `drafts` must hold every row of `base`, also those that are to be removed. */
export function mergeRows<Draft extends RowDraft>(
  base: readonly RowStamp[],
  current: readonly RowStamp[],
  drafts: readonly Draft[],
): MergedRow<Draft>[] {
  const places = matchRows(base, current);
  const unclaimed = new Set([...current.keys()].filter((index) => ![...places.values()].includes(index)));

  const own = drafts.flatMap((draft): MergedRow<Draft>[] => {
    const from = places.get(draft.from ?? -1);
    if (from !== undefined) {
      const isContested = draft.isEdited && current[from]?.version !== base[draft.from ?? -1]?.version;
      return [isContested ? { draft, from, conflict: 'changed' } : { draft, from }];
    }
    const isNew = draft.from === undefined;
    if (!isNew && !draft.isEdited) return [];
    // Such as this editor's own save, whose answer was lost.
    const namesake = [...unclaimed].find((index) => draft.name && current[index]?.name === draft.name);
    if (namesake === undefined) return [isNew ? { draft } : { draft, conflict: 'removed' }];
    unclaimed.delete(namesake);
    return [{ draft, from: namesake, conflict: isNew ? 'added' : 'changed' }];
  });

  // The order is the current one, but for the rows that were moved in the editor.
  const theirs = [...current.keys()].map((from) => own.find((row) => row.from === from) ?? { from });
  const moved = findMoved(own.filter(({ draft, from }) => from !== undefined && draft?.from !== undefined));
  const stayed = theirs.filter((row) => !moved.has(row));
  // Backwards, so that a moved row comes after the one before it.
  const stored = insertMissing(stayed.toReversed(), own.filter(({ from }) => from !== undefined).reverse());
  const merged = insertMissing(stored.reverse(), own);

  // Among rows of one name the order says which is active, so a move of another row must not change it.
  const nameOf = ({ draft, from = -1 }: MergedRow<Draft>): string | undefined =>
    draft && draft.name !== base[draft.from ?? -1]?.name ? draft.name : (current[from] ?? draft)?.name;
  const orders = new Map(
    [...new Set(theirs.map(nameOf))].map((name) => {
      const hasName = (row: MergedRow<Draft>): boolean => row.from !== undefined && nameOf(row) === name;
      const wasSwapped =
        findMoved(own.filter((row) => hasName(row) && row.draft?.from !== undefined)).size > 0;
      return [
        name,
        wasSwapped ? insertMissing(own.filter(hasName), theirs.filter(hasName)) : theirs.filter(hasName),
      ];
    }),
  );
  return merged.map((row) => (row.from === undefined ? row : (orders.get(nameOf(row))?.shift() ?? row)));
}

/** From an index in `base` to that in `current`, by the surest sign first. */
function matchRows(base: readonly RowStamp[], current: readonly RowStamp[]): Map<number, number> {
  const places = new Map<number, number>();
  const taken = new Set<number>();
  for (const keys of [['version'], ['name', 'content'], ['content'], ['name']] as const) {
    for (const [index, row] of base.entries()) {
      if (places.has(index)) continue;
      const isSame = (other: RowStamp): boolean =>
        keys.every((key) => row[key] !== undefined && other[key] === row[key]);
      const found = current.findIndex((other, place) => !taken.has(place) && isSame(other));
      if (found === -1) continue;
      places.set(index, found);
      taken.add(found);
    }
  }
  return places;
}

/** The fewest rows whose moves explain this order. */
function findMoved<Row extends MergedRow<RowDraft>>(rows: readonly Row[]): Set<Row> {
  const placeOf = (row?: Row): number => row?.draft?.from ?? -1;
  const longest = (runs: readonly Row[][]): Row[] => runs.reduce((a, b) => (b.length > a.length ? b : a), []);
  const runs: Row[][] = [];
  for (const row of rows)
    runs.push([...longest(runs.filter((run) => placeOf(run.at(-1)) < placeOf(row))), row]);
  const stayed = new Set(longest(runs));
  return new Set(rows.filter((row) => !stayed.has(row)));
}

/** Each item that `list` lacks goes before the one that follows it in `source`, or else last. */
function insertMissing<T>(list: readonly T[], source: readonly T[]): T[] {
  const result = [...list];
  let at = result.length;
  for (const item of source.toReversed()) {
    if (result.includes(item)) at = result.indexOf(item);
    else result.splice(at, 0, item);
  }
  return result;
}
