<script lang="ts">
  import type { RowScope } from '@slipway/preferences/schema';
  import { tick, untrack } from 'svelte';
  import { live } from '../daemon/live.svelte.js';
  import { Loaded } from '../daemon/loaded.svelte.js';
  import { Action } from '../ui/action.svelte.js';
  import Alert from '../ui/Alert.svelte';
  import { fieldsOf, findProblems, type Draft } from './draft.js';
  import RowLine from './RowLine.svelte';
  import { RowsState } from './rows.svelte.js';
  import { titleOf } from './scope.js';

  let { scope }: { scope: RowScope } = $props();

  const CONFLICTS = {
    changed: 'was changed elsewhere while you edited it',
    removed: 'was removed elsewhere while you edited it',
    added: 'was also added elsewhere',
  };
  const uid = $props.id();
  const rows = RowsState.of(untrack(() => scope));
  const [saving, revealing] = [new Action(), new Action()];
  const loading = new Loaded(() => {
    void [live.preferences, live.problems];
    return rows.load();
  });
  let form: HTMLFormElement;
  let adder: HTMLButtonElement;
  let hasSaved = $state(false);

  const listed = $derived(rows.drafts.filter(({ isRemoved }) => !isRemoved));
  const problems = $derived(
    rows.isDirty ? findProblems(listed) : listed.map(({ saved }) => saved?.problems ?? []),
  );
  const credentials = $derived(live.agents.find(({ id }) => id === scope.agent)?.credentials ?? []);
  const status = $derived(saving.busy ? 'Saving…' : rows.isDirty ? 'Not saved yet' : hasSaved ? 'Saved' : '');

  $effect(() => {
    if (rows.isDirty) hasSaved = false;
    else saving.error = '';
  });

  async function add(): Promise<void> {
    rows.drafts.push({ edits: {} });
    await tick();
    form.querySelector<HTMLElement>('ol > li:last-child [list]')?.focus();
  }
  async function move(draft: Draft, step: number): Promise<void> {
    const focused = document.activeElement as HTMLElement;
    const neighbour = listed[listed.indexOf(draft) + step];
    if (!neighbour) return;
    const place = rows.drafts.indexOf(neighbour);
    rows.drafts = rows.drafts.filter((other) => other !== draft).toSpliced(place, 0, draft);
    await tick();
    focused.focus();
  }
  function remove(draft: Draft): void {
    draft.isRemoved = true;
    if (!draft.saved) draft.conflict = undefined;
    adder.focus();
  }
  function resolve(draft: Draft, winner: 'mine' | 'theirs'): void {
    rows.resolve(draft, winner);
    saving.error = '';
  }
  async function save(): Promise<void> {
    if (!rows.isDirty) return;
    await rows.save();
    hasSaved = !rows.isDirty;
  }
</script>

<form
  class="stack"
  aria-label="Environment variables of {titleOf(scope)}"
  bind:this={form}
  onsubmit={saving.submit(save)}
>
  <div>
    <h3>Environment variables</h3>
    <p class="muted">
      Values are stored unencrypted, in a file that only you can read. They apply to the launches, checks and
      logins of {titleOf(scope)}. Restart a session to give it a change.
    </p>
  </div>
  <datalist id={uid}>
    {#each credentials as name (name)}<option value={name}></option>{/each}
  </datalist>
  <ol class="stack" hidden={listed.length === 0}>
    {#each listed as draft, index (draft)}
      <RowLine
        bind:draft={() => draft, () => {}}
        {index}
        names={uid}
        problems={problems[index] ?? []}
        reveal={() => revealing.run(() => rows.reveal(draft))}
        {scope}
        add={(edits) => rows.drafts.push({ edits })}
        move={(step) => move(draft, step)}
        remove={() => remove(draft)}
      />
    {/each}
  </ol>
  {#each rows.drafts as draft (draft)}
    {#if draft.conflict}
      <div class="banner bar" role="alert">
        <p class="grow">
          <code>{fieldsOf(draft).name}</code>
          {draft.isRemoved
            ? 'was changed elsewhere, and you have removed it here'
            : CONFLICTS[draft.conflict]}.
        </p>
        <button type="button" onclick={() => resolve(draft, 'mine')}>Keep mine</button>
        <button type="button" onclick={() => resolve(draft, 'theirs')}>Take theirs</button>
      </div>
    {/if}
  {/each}
  <div class="bar">
    <button type="button" bind:this={adder} onclick={add}>Add variable</button>
    <button class={{ primary: rows.isDirty }} aria-disabled={!rows.isDirty || saving.busy}>Save</button>
    {#if rows.isDirty && !saving.busy}<button type="button" class="quiet" onclick={() => rows.discard()}>
        Discard
      </button>{/if}
    <span class="muted" role="status">{status}</span>
  </div>
  <Alert text={saving.error || revealing.error || loading.error} />
</form>

<style>
  form {
    padding-top: 0.9rem;
    border-top: 1px solid var(--line);
  }
</style>
