<script lang="ts">
  import type { ListedRow } from '@slipway/client';
  import { NAME_MASK, type RowScope } from '@slipway/preferences/schema';
  import Menu from '../ui/Menu.svelte';
  import Prose from '../ui/Prose.svelte';
  import { fieldsOf, splitAssignment, type Draft } from './draft.js';
  import Explanation from './Explanation.svelte';
  import ValueField from './ValueField.svelte';

  interface Props {
    draft: Draft;
    index: number;
    scope: RowScope;
    /** The id of a list of names to suggest. */
    names: string;
    problems: ListedRow['problems'];
    reveal: () => Promise<unknown>;
    add: (edits: Draft['edits']) => void;
    move: (step: number) => void;
    remove: () => void;
  }
  let { draft = $bindable(), index, scope, names, problems, reveal, add, move, remove }: Props = $props();

  const uid = $props.id();
  const { name, enabled, plain, kind } = $derived(fieldsOf(draft));
  const label = $derived(name || `row ${index}`);
  // A name that holds a pasted secret is masked, and cannot be edited, or the mask would be stored.
  const isNameMasked = $derived(name.includes(NAME_MASK));
  let line: HTMLElement;
  let isExplained = $state(false);

  function setName(typed: string): void {
    const assignment = splitAssignment(typed);
    if (!assignment) return void (draft.edits.name = typed.trim() ? typed : '');
    // A lone `=` must not wipe a stored value.
    Object.assign(draft.edits, assignment.text ? assignment : { name: assignment.name });
    const [field, valueField] = line.querySelectorAll<HTMLInputElement>('.mono');
    if (field) field.value = assignment.name;
    valueField?.focus();
  }

  // A one-line field would join the lines of a .env file.
  function paste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData('text').trim() ?? '';
    if (!pasted.includes('\n')) return;
    const lines = pasted
      .split(/\r?\n/)
      .filter((text) => !/^\s*(#|$)/.test(text))
      .map(splitAssignment);
    const isFile = lines.every((row) => row?.text && /^\w+$/.test(row.name) && !/^["'=]/.test(row.text));
    const [first, ...others] = isFile ? lines : [splitAssignment(pasted)];
    if (!first) return;
    event.preventDefault();
    Object.assign(draft.edits, first);
    for (const row of others) add(row ?? {});
  }

  async function split(): Promise<void> {
    await reveal();
    const whole = draft.revealed?.name;
    if (whole !== undefined)
      Object.assign(draft.edits, splitAssignment(whole) ?? { name: '', text: whole, kind: 'value' }, {
        plain: false,
      });
  }
</script>

<li class={{ off: !enabled }} bind:this={line}>
  <span class="muted index" aria-hidden="true">{index}</span>
  <input
    type="checkbox"
    aria-label="Use {label}"
    disabled={!kind}
    bind:checked={() => enabled, (value) => (draft.edits.enabled = value)}
  />
  {#if kind}
    <input
      class="mono name"
      aria-label="Name of row {index}"
      aria-invalid={problems.some(({ severity }) => severity === 'error')}
      aria-describedby={uid}
      placeholder="NAME, or NAME=value"
      title={name}
      list={names}
      autocomplete="off"
      autocapitalize="characters"
      spellcheck="false"
      readonly={isNameMasked}
      value={name}
      onpaste={paste}
      oninput={({ currentTarget }) => setName(currentTarget.value)}
    />
  {/if}
  <div class={['value', { wide: !kind, shown: draft.isShown }]}>
    {#if !kind}
      <span class="muted">A malformed row. Correct it in the file, or remove it.</span>
    {:else if isNameMasked}
      <button type="button" onclick={split}>Move the key out of the name</button>
    {:else if kind === 'unset'}
      <span class="muted">Kept from the agent</span>
    {:else}
      <ValueField bind:draft {label} {reveal} describedBy={uid} />
    {/if}
  </div>
  <div class="tools">
    <Menu label="More for {label}">
      {#if kind}
        <label>
          Kind
          <select aria-label="Kind of {label}" bind:value={() => kind, (value) => (draft.edits.kind = value)}>
            <option value="value">Value</option>
            <option value="command">Command</option>
            <option value="unset">Unset</option>
          </select>
        </label>
        <label title="Logs and reports show a plain value">
          <input
            type="checkbox"
            aria-label="{label} is plain"
            bind:checked={() => plain, (value) => (draft.edits.plain = value)}
          /> Plain, and no secret
        </label>
        <button type="button" aria-label="Explain {label}" onclick={() => (isExplained = !isExplained)}>
          {isExplained ? 'Hide the explanation' : 'Explain'}
        </button>
      {/if}
      <button type="button" data-stays aria-label="Move {label} up" onclick={() => move(-1)}>Move up</button>
      <button type="button" data-stays aria-label="Move {label} down" onclick={() => move(1)}>
        Move down
      </button>
      <button type="button" class="danger" aria-label="Remove {label}" onclick={remove}>Remove</button>
    </Menu>
  </div>
  <div class="below" id={uid} aria-live="polite">
    {#each problems as { severity, message }}<p class={severity}><Prose text={message} /></p>{/each}
  </div>
  {#if isExplained}<div class="below"><Explanation name={draft.saved?.name ?? name} {scope} /></div>{/if}
</li>

<style>
  li {
    display: grid;
    grid-template-columns: 1.4rem auto minmax(0, 1fr) minmax(0, 1fr) auto;
    gap: 0 0.4rem;
    align-items: center;
  }
  .index {
    text-align: right;
    white-space: nowrap;
  }
  .off > .name,
  .off .value :global(:is(input, textarea)) {
    border-style: dashed;
    color: var(--muted);
    background: var(--well);
  }
  [aria-invalid='true'] {
    border-color: var(--bad);
  }
  .value {
    display: flex;
    gap: 0.15rem;
    align-items: center;
  }
  .wide {
    grid-column: 3 / -2;
  }
  .tools {
    grid-area: 1 / -2;
  }
  .below,
  .shown {
    grid-column: 3 / -1;
  }
  .shown,
  .below:not(:empty) > :global(*) {
    margin-top: 0.3rem;
  }
  @media (width < 44rem) {
    li {
      grid-template-columns: 1.4rem auto minmax(0, 1fr) auto;
    }
    .value {
      grid-column: 3 / -1;
      margin-top: 0.3rem;
    }
  }
</style>
