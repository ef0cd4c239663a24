<script lang="ts">
  import type { AgentSummary } from '@slipway/daemon/wire';
  import { tick, untrack } from 'svelte';
  import { Action } from '../action.svelte.js';
  import Alert from '../Alert.svelte';
  import { live } from '../live.svelte.js';
  import { findProblems } from './draft.js';
  import RowLine from './RowLine.svelte';
  import { RowsState } from './rows.svelte.js';

  let { agent, changed }: { agent: AgentSummary; changed: () => unknown } = $props();

  const uid = $props.id();
  const rows = new RowsState(untrack(() => agent.id));
  const action = new Action();
  let form: HTMLFormElement;
  let adder: HTMLButtonElement;
  let saved = $state(false);
  const problems = $derived(
    rows.isDirty ? findProblems(rows.drafts) : rows.drafts.map((draft) => draft.saved?.problems ?? []),
  );

  $effect(() => {
    void live.preferences;
    rows.load().then(
      (isChanged) => isChanged && changed(),
      (error: Error) => (action.error = error.message),
    );
  });

  async function add(): Promise<void> {
    rows.drafts.push({ name: '', enabled: true, kind: 'value', shown: false });
    await tick();
    form.querySelector<HTMLElement>('ol > li:last-child [list]')?.focus();
  }
  async function move(index: number, step: number): Promise<void> {
    const focused = document.activeElement as HTMLElement;
    if (rows.drafts[index + step]) rows.drafts.splice(index + step, 0, ...rows.drafts.splice(index, 1));
    await tick();
    focused.focus();
  }
  async function save(): Promise<void> {
    if (!rows.isDirty) return;
    await rows.save();
    saved = true;
    changed();
  }
</script>

<svelte:window onbeforeunload={(event) => rows.isDirty && event.preventDefault()} />

<form
  class="stack"
  aria-label="Environment variables of {agent.name}"
  bind:this={form}
  onsubmit={action.submit(save)}
>
  <div>
    <h3>Environment variables</h3>
    <p class="muted">
      Values are stored unencrypted, in a file that only you can read. They apply to {agent.name}'s launches,
      checks and logins on this machine. Restart a session to give it a change.
    </p>
  </div>
  {#if rows.newer}
    <p class="banner bar" role="alert">
      <span class="grow">These rows were changed elsewhere, so your edits cannot be saved over them.</span>
      <button type="button" onclick={() => (rows.reset({ keepNew: true }), (action.error = ''))}>
        Load them, and keep my new rows
      </button>
    </p>
  {/if}
  <datalist id={uid}>
    {#each agent.credentials as name (name)}<option value={name}></option>{/each}
  </datalist>
  <ol class="stack" hidden={rows.drafts.length === 0}>
    {#each rows.drafts as draft, index (draft)}
      <RowLine
        bind:draft={rows.drafts[index]!}
        {index}
        names={uid}
        problems={problems[index] ?? []}
        toggle={() => action.run(() => rows.toggle(draft))}
        move={(step) => move(index, step)}
        remove={() => (rows.drafts.splice(index, 1), adder.focus())}
      />
    {/each}
  </ol>
  <div class="bar">
    <button type="button" bind:this={adder} onclick={add}>Add variable</button>
    <button class={{ primary: rows.isDirty }} aria-disabled={!rows.isDirty || action.busy}>Save</button>
    {#if rows.isDirty}<button
        type="button"
        class="quiet"
        onclick={() => (rows.reset({ keepNew: false }), adder.focus())}
      >
        Discard
      </button>{/if}
    <span class="muted" role="status">{rows.isDirty ? 'Not saved yet' : saved ? 'Saved' : ''}</span>
  </div>
  <Alert text={action.error} />
</form>

<style>
  form {
    padding-top: 0.9rem;
    border-top: 1px solid var(--line);
  }
</style>
