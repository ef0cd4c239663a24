import type { Rows } from '@slipway/client';
import { mergeRows, type RowScope } from '@slipway/preferences/schema';
import { client, hasCode } from '../daemon/api.js';
import { fieldsOf, findSlip, isEdited, isWritten, toChange, type Draft } from './draft.js';

const SAVE_ATTEMPTS = 3;

/** One list of rows: the revision that was loaded, and the edits on top of it. */
export class RowsState {
  static readonly #all = new Map<string, RowsState>();

  /** Those that are to be removed stay here until that is saved. */
  drafts = $state<Draft[]>([]);
  #base = $state.raw<Rows>();
  readonly #scope: RowScope;
  #last: Promise<unknown> = Promise.resolve();

  private constructor(scope: RowScope) {
    this.#scope = scope;
    addEventListener('beforeunload', (event) => this.isDirty && event.preventDefault());
  }

  /** A list's edits outlive its editor, and two editors of one list share them. */
  static of({ agent, folder }: RowScope): RowsState {
    const key = JSON.stringify([agent, folder]);
    const state = this.#all.get(key) ?? new RowsState({ agent, folder });
    this.#all.set(key, state);
    return state;
  }

  get isDirty(): boolean {
    const written = this.drafts.filter(isWritten);
    return (
      written.length !== (this.#base?.rows.length ?? 0) ||
      written.some((draft, index) => isEdited(draft) || draft.saved?.index !== index)
    );
  }

  load(): Promise<void> {
    return this.#inOrder(() => this.#takeInChanges());
  }

  save(): Promise<void> {
    return this.#inOrder(async () => {
      for (let attempt = 1; ; attempt++) {
        await this.#takeInChanges();
        try {
          return await this.#write();
        } catch (error) {
          if (!hasCode(error, 'STALE') || attempt === SAVE_ATTEMPTS) throw error;
        }
      }
    });
  }

  discard(): void {
    this.drafts = this.#base?.rows.map((saved) => ({ saved, edits: {} })) ?? [];
  }

  resolve(draft: Draft, winner: 'mine' | 'theirs'): void {
    draft.conflict = undefined;
    if (winner === 'theirs') Object.assign(draft, { edits: {}, isRemoved: !draft.saved, isShown: false });
  }

  /** The secret goes to that very draft, under the revision that it came from, and never to whatever has its index now. */
  reveal(draft: Draft): Promise<void> {
    return this.#inOrder(async () => {
      await this.#takeInChanges();
      if (!draft.saved) return;
      const body = { ...this.#scope, revision: this.#base?.revision ?? '' };
      const { name, value, command } = await client.variables.revealRow(draft.saved.index, body);
      draft.revealed = { name, text: value ?? command };
    });
  }

  async #takeInChanges(): Promise<void> {
    const current = await client.variables.rows(this.#scope);
    if (current.revision === this.#base?.revision) return;
    const own = this.drafts
      .filter(({ saved, isRemoved }) => saved ?? !isRemoved)
      .map((draft) => ({
        draft,
        from: draft.saved?.index,
        name: fieldsOf(draft).name,
        isEdited: isEdited(draft),
      }));

    this.drafts = mergeRows(this.#base?.rows ?? [], current.rows, own).map(
      ({ draft: item, from, conflict }) => {
        const saved = from === undefined ? undefined : current.rows[from];
        if (!item) return { saved, edits: {} };
        const { draft } = item;
        if (conflict === 'removed') {
          draft.edits = { ...fieldsOf(draft), text: draft.edits.text ?? draft.saved?.value };
          draft.hasLostValue = true;
        }
        // A value and what it was typed as belong together: a secret must not become plain, or a command.
        const { kind, plain, enabled } = fieldsOf(draft);
        if (conflict && draft.edits.text !== undefined) Object.assign(draft.edits, { kind, plain, enabled });
        else if (saved && saved.content !== draft.saved?.content) draft.edits.plain = undefined;
        if (saved) draft.hasLostValue = false;
        if (saved?.version !== draft.saved?.version) [draft.revealed, draft.isShown] = [undefined, false];
        draft.saved = saved;
        const isAgreed = saved ? !isEdited(draft) : draft.isRemoved;
        draft.conflict = isAgreed ? undefined : (conflict ?? draft.conflict);
        return draft;
      },
    );
    this.#base = current;
  }

  async #write(): Promise<void> {
    if (this.drafts.some(({ conflict }) => conflict))
      throw new Error('Nothing was saved yet. Choose which version of the marked row to keep, then save.');
    const written = this.drafts.filter(isWritten);
    const empty = written.find((draft) => findSlip(draft)?.severity === 'error');
    if (empty)
      throw new Error(
        `Nothing was saved yet. Give ${fieldsOf(empty).name || 'the new row'} a ${fieldsOf(empty).kind}, or remove it.`,
      );
    const dropped = this.drafts.filter(({ isRemoved }) => isRemoved);
    const sent = written.map(({ edits }) => ({ ...edits }));

    this.#base = await client.variables.replaceRows({
      ...this.#scope,
      revision: this.#base?.revision ?? '',
      rows: written.map(toChange),
    });

    // Whatever was typed meanwhile differs from what was sent, and stays an edit.
    for (const [index, draft] of written.entries()) {
      const later = Object.entries(draft.edits).filter(
        ([field, value]) => value !== sent[index]?.[field as keyof Draft['edits']],
      );
      draft.saved = this.#base.rows[index];
      [draft.edits, draft.hasLostValue] = [Object.fromEntries(later), false];
      if (draft.edits.text === undefined) [draft.revealed, draft.isShown] = [undefined, false];
    }
    this.drafts = this.drafts.filter((draft) => !dropped.includes(draft));
  }

  // A load that overtook a save would take our own change for someone else's.
  #inOrder<T>(work: () => Promise<T>): Promise<T> {
    const result = this.#last.then(work);
    this.#last = result.catch(() => {});
    return result;
  }
}
