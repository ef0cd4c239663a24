<script lang="ts">
  import { fieldsOf, type Draft } from './draft.js';

  interface Props {
    draft: Draft;
    label: string;
    describedBy: string;
    reveal: () => Promise<unknown>;
  }
  let { draft = $bindable(), label, describedBy, reveal }: Props = $props();

  const { kind, plain } = $derived(fieldsOf(draft));
  const isStored = $derived(draft.edits.text === undefined && kind === draft.saved?.kind);
  const known = $derived(
    isStored ? (draft.saved?.value ?? (draft.isShown ? draft.revealed?.text : undefined)) : '',
  );
  const text = $derived(draft.edits.text ?? known ?? '');
  const isOpen = $derived(plain && kind === 'value' && known !== undefined && !text.includes('\n'));
  const field = $derived({
    class: 'mono',
    'aria-label': `${kind === 'command' ? 'Command' : 'Value'} of ${label}`,
    'aria-describedby': describedBy,
    value: text,
    spellcheck: false,
    oninput: (event: Event) => (draft.edits.text = (event.target as HTMLInputElement).value),
  });

  async function toggle(): Promise<void> {
    if (draft.isShown) return void ([draft.revealed, draft.isShown] = [undefined, false]);
    if (isStored) await reveal();
    draft.isShown = !isStored || draft.revealed !== undefined;
  }

  function undo(): void {
    [draft.edits.text, draft.edits.kind, draft.isShown] = [undefined, undefined, false];
  }

  // A one-line field would join the lines of a pasted certificate.
  function paste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData('text').replace(/\r?\n$/, '') ?? '';
    if (!pasted.trim().includes('\n')) return;
    event.preventDefault();
    draft.edits.text = pasted;
  }
</script>

{#if kind === 'command'}<span class="muted" title="A command that prints the value">run</span>{/if}
{#if draft.isShown}
  <textarea {...field} rows={Math.min(text.split('\n').length + Math.floor(text.length / 80), 8)}></textarea>
{:else}
  <input
    {...field}
    type={isOpen ? 'text' : 'password'}
    autocomplete="off"
    readonly={text.includes('\n')}
    onpaste={paste}
    placeholder={known === undefined
      ? '••••••••••••'
      : isStored
        ? 'empty'
        : kind === 'command'
          ? 'a command that prints it'
          : 'value'}
  />
{/if}
{#if draft.saved && draft.edits.text !== undefined}
  <button type="button" class="quiet" aria-label="Undo the change to {label}" onclick={undo}>Undo</button>
{/if}
{#if draft.isShown || !isOpen}
  <button type="button" class="quiet" aria-label="{draft.isShown ? 'Hide' : 'Show'} {label}" onclick={toggle}>
    {draft.isShown ? 'Hide' : 'Show'}
  </button>
{/if}

<style>
  button {
    flex: none;
    min-width: 3.6rem;
  }
  span {
    padding-inline: 0.2rem;
    white-space: nowrap;
  }
  textarea {
    word-break: break-all;
    field-sizing: content;
    max-height: 14rem;
  }
</style>
