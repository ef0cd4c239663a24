<script lang="ts">
  import type { ListedRow } from '@slipway/daemon/wire';
  import type { Draft } from './draft.js';

  interface Props {
    draft: Draft;
    index: number;
    /** The id of a list of names to suggest. */
    names: string;
    problems: ListedRow['problems'];
    toggle: () => void;
    move: (step: number) => void;
    remove: () => void;
  }
  let { draft = $bindable(), index, names, problems, toggle, move, remove }: Props = $props();

  const uid = $props.id();
  const label = $derived(draft.name || `row ${index}`);
  const text = $derived(draft.typed ?? draft.revealed ?? '');
  const isStored = $derived(draft.typed === undefined && draft.kind === draft.saved?.kind);
  const field = $derived({
    class: 'mono',
    'aria-label': `${draft.kind === 'command' ? 'Command' : 'Value'} of ${label}`,
    value: text,
    spellcheck: false,
    oninput: (event: Event) => (draft.typed = (event.target as HTMLInputElement).value),
  });

  // A one-line field would join the lines of a pasted certificate.
  function paste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData('text').replace(/\r?\n$/, '') ?? '';
    if (!pasted.includes('\n')) return;
    event.preventDefault();
    draft.typed = pasted;
  }
</script>

<li class={{ off: !draft.enabled }}>
  <span class="muted" aria-hidden="true">{index}</span>
  <input type="checkbox" aria-label="Use {label}" disabled={!draft.kind} bind:checked={draft.enabled} />
  {#if draft.kind}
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
      bind:value={draft.name}
    />
    <select
      aria-label="Kind of {label}"
      bind:value={draft.kind}
      onchange={() => (draft.revealed = undefined)}
    >
      <option value="value">Value</option>
      <option value="command">Command</option>
      <option value="unset">Unset</option>
    </select>
  {/if}
  <div class="value">
    {#if !draft.kind}
      <span class="muted">A malformed row. Correct it in the file, or remove it.</span>
    {:else if draft.kind === 'unset'}
      <span class="muted">Kept from the agent</span>
    {:else}
      {#if draft.shown}
        <textarea {...field} rows={Math.min(text.split('\n').length, 6)}></textarea>
      {:else}
        <input
          {...field}
          type="password"
          autocomplete="off"
          readonly={text.includes('\n')}
          onpaste={paste}
          placeholder={isStored
            ? '••••••••••••'
            : draft.kind === 'command'
              ? 'a command that prints it'
              : 'value'}
        />
      {/if}
      <button
        type="button"
        class="quiet"
        aria-label="{draft.shown ? 'Hide' : 'Show'} {label}"
        onclick={toggle}
      >
        {draft.shown ? 'Hide' : 'Show'}
      </button>
    {/if}
  </div>
  <div class="tools">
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
  .off :is(input, select, textarea) {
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
  .value button {
    min-width: 3.6rem;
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
      grid-area: 3 / 3;
    }
    .tools {
      grid-area: 3 / 4;
    }
  }
</style>
