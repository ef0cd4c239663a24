<script lang="ts">
  import type { ListedRow } from '@slipway/client';
  import { NAME_MASK } from '@slipway/preferences/schema';
  import { fieldsOf, type Draft } from './draft.js';
  import ValueField from './ValueField.svelte';

  interface Props {
    draft: Draft;
    index: number;
    /** The id of a list of names to suggest. */
    names: string;
    problems: ListedRow['problems'];
    reveal: () => Promise<unknown>;
    explain: (name: string) => void;
    move: (step: number) => void;
    remove: () => void;
  }
  let { draft = $bindable(), index, names, problems, reveal, explain, move, remove }: Props = $props();

  const uid = $props.id();
  const { name, enabled, plain, kind } = $derived(fieldsOf(draft));
  const label = $derived(name || `row ${index}`);
  // A name that holds a pasted secret is masked. It is fetched before it can be edited, or the mask would be stored.
  const isNameMasked = $derived(draft.edits.name === undefined && name.includes(NAME_MASK));
</script>

<li class={{ off: !enabled }}>
  <span class="muted" aria-hidden="true">{index}</span>
  <input
    type="checkbox"
    aria-label="Use {label}"
    disabled={!kind}
    bind:checked={() => enabled, (value) => (draft.edits.enabled = value)}
  />
  {#if kind}
    <input
      class="mono"
      aria-label="Name of row {index}"
      aria-invalid={problems.some(({ severity }) => severity === 'error')}
      aria-describedby={uid}
      placeholder="NAME"
      list={names}
      autocomplete="off"
      autocapitalize="characters"
      spellcheck="false"
      readonly={isNameMasked}
      onfocus={() => isNameMasked && reveal()}
      onblur={() => !draft.isShown && (draft.revealed = undefined)}
      bind:value={() => name, (value) => (draft.edits.name = value)}
    />
    <select aria-label="Kind of {label}" bind:value={() => kind, (value) => (draft.edits.kind = value)}>
      <option value="value">Value</option>
      <option value="command">Command</option>
      <option value="unset">Unset</option>
    </select>
  {/if}
  <div class="value">
    {#if !kind}
      <span class="muted">A malformed row. Correct it in the file, or remove it.</span>
    {:else if kind === 'unset'}
      <span class="muted">Kept from the agent</span>
    {:else}
      <ValueField bind:draft {label} {reveal} describedBy={uid} />
    {/if}
  </div>
  <div class="tools">
    {#if kind}
      <label title="A plain value is no secret, so logs and reports show it">
        <input
          type="checkbox"
          aria-label="{label} is plain"
          bind:checked={() => plain, (value) => (draft.edits.plain = value)}
        /> Plain
      </label>
      <button
        type="button"
        class="quiet"
        aria-label="Explain {label}"
        title="Where does it come from?"
        onclick={() => explain(name)}
      >
        ?
      </button>
    {/if}
    <button type="button" class="quiet" aria-label="Move {label} up" onclick={() => move(-1)}>↑</button>
    <button type="button" class="quiet" aria-label="Move {label} down" onclick={() => move(1)}>↓</button>
    <button type="button" class="quiet" aria-label="Remove {label}" onclick={remove}>✕</button>
  </div>
  <div class="problems" id={uid} aria-live="polite">
    {#each problems as { severity, message }}<p class={severity}>{message}</p>{/each}
  </div>
</li>

<style>
  li {
    display: grid;
    grid-template-columns: 1rem auto minmax(0, 1fr) auto minmax(0, 1fr) auto;
    gap: 0 0.5rem;
    align-items: center;
  }
  .off :global(:is(input, select, textarea)) {
    border-style: dashed;
    color: var(--muted);
    background: var(--well);
  }
  [aria-invalid='true'] {
    border-color: var(--bad);
  }
  .value,
  .tools {
    display: flex;
    gap: 0.15rem;
    align-items: center;
  }
  .value:has(> span:only-child):nth-child(3) {
    grid-column: 3 / -2;
  }
  .tools label {
    padding-inline: 0.3rem;
    color: var(--muted);
  }
  .problems {
    grid-column: 3 / -1;
  }
  @media (width < 44rem) {
    li {
      grid-template-columns: 1rem auto minmax(0, 1fr) auto;
      row-gap: 0.4rem;
    }
    li > .mono,
    .value,
    .problems {
      grid-column: 3 / -1;
    }
    select {
      grid-area: 3 / 1 / auto / 4;
    }
    .tools {
      grid-area: 3 / 4;
    }
  }
</style>
