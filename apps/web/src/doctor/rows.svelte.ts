import { rowsReply, secretReply, type Rows } from '@slipway/daemon/wire';
import { call } from '../api.js';
import { toChange, toDraft, type Draft } from './draft.js';

const changesOf = (drafts: Draft[]): string => JSON.stringify(drafts.map(toChange));

/** One agent's rows: the revision that was loaded, and the edits on top of it. */
export class RowsState {
  drafts = $state<Draft[]>([]);
  /** A revision from elsewhere that waits, since there are edits here. */
  newer = $state.raw<Rows>();
  #base = $state.raw<Rows>();
  readonly #path: string;
  #last: Promise<unknown> = Promise.resolve();

  constructor(agent: string) {
    this.#path = `/agents/${agent}/rows`;
  }

  get isDirty(): boolean {
    return changesOf(this.drafts) !== changesOf(this.#base?.rows.map(toDraft) ?? []);
  }

  /** Whether the rows have changed since they were last loaded. */
  load(): Promise<boolean> {
    return this.#inOrder(async () => {
      const rows = await call(`GET ${this.#path}`, rowsReply);
      const known = this.newer ?? this.#base;
      if (rows.revision === known?.revision) return false;
      for (const draft of this.drafts) if (draft.saved) [draft.revealed, draft.shown] = [undefined, false];
      if (this.isDirty && this.#base) this.newer = rows;
      else this.#adopt(rows, true);
      return known !== undefined;
    });
  }

  save(): Promise<void> {
    return this.#inOrder(async () => {
      const body = { revision: this.#base?.revision, rows: this.drafts.map(toChange) };
      this.#adopt(await call(`PUT ${this.#path}`, rowsReply, body), false);
    });
  }

  /** Drops the edits of saved rows, whose places may have changed. */
  reset({ keepNew }: { keepNew: boolean }): void {
    const rows = this.newer ?? this.#base;
    if (rows) this.#adopt(rows, keepNew);
  }

  // The value goes to that very draft, under the revision that it came from, never to whatever has its index now.
  async toggle(draft: Draft): Promise<void> {
    const { saved, typed, kind, shown } = draft;
    const isStored = !shown && saved && typed === undefined && kind === saved.kind;
    const secret = isStored
      ? await call(`POST ${this.#path}/${saved.index}/reveal`, secretReply, {
          revision: this.#base?.revision,
        })
      : {};
    [draft.revealed, draft.shown] = [secret.value ?? secret.command, !shown];
  }

  #adopt(rows: Rows, keepNew: boolean): void {
    this.drafts = [...rows.rows.map(toDraft), ...this.drafts.filter(({ saved }) => keepNew && !saved)];
    [this.#base, this.newer] = [rows, undefined];
  }

  // A load that overtook a save would take our own change for someone else's.
  #inOrder<T>(work: () => Promise<T>): Promise<T> {
    const result = this.#last.then(work);
    this.#last = result.catch(() => {});
    return result;
  }
}
