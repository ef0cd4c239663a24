<script lang="ts">
  import type { SessionStatus } from '@slipway/client';
  import { untrack } from 'svelte';
  import { client } from '../daemon/api.js';
  import { live } from '../daemon/live.svelte.js';
  import Alert from '../ui/Alert.svelte';
  import Badge from '../ui/Badge.svelte';
  import { poll } from '../ui/poll.js';
  import Prose from '../ui/Prose.svelte';
  import { PromptDraft } from './prompt-draft.svelte.js';

  let { session }: { session: SessionStatus } = $props();

  const draft = PromptDraft.of(untrack(() => session.name));
  const run = $derived(
    [session.startedAt, session.state === 'running' || session.state === 'starting'].join(),
  );
  const isUnsettled = $derived(draft.receipt?.receipt === 'queued' || draft.receipt?.receipt === 'pasted');
  const isDown = $derived(['stopped', 'exited', 'lost'].includes(session.state));
  const reason = $derived(
    draft.receipt?.receipt === 'failed' && isDown
      ? `${session.name} is not running. “Restart” brings it back.`
      : draft.receipt?.reason,
  );

  $effect(() => {
    if (live.connection === 'live') untrack(() => void draft.sending.run(() => draft.resume()));
  });
  // A receipt or a refusal speaks of the run that it was made in.
  $effect(() => {
    void run;
    return () => {
      if (draft.sending.busy) return;
      draft.receipt = undefined;
      draft.sending.error = '';
    };
  });
  $effect(() => (isUnsettled ? poll(refreshReceipt) : undefined));

  function take(event: Event, data: DataTransfer | null): void {
    // Text that is copied from a spreadsheet comes with a picture of itself.
    if (!data?.files.length || data.types.includes('text/plain')) return;
    event.preventDefault();
    draft.files = [...draft.files, ...data.files];
  }

  const preview = (file: File) => (image: HTMLImageElement) => {
    image.src = URL.createObjectURL(file);
    return () => URL.revokeObjectURL(image.src);
  };

  async function refreshReceipt(): Promise<void> {
    const known = draft.receipt;
    const { receipts } = await client.sessions.receipts(session.name);
    if (draft.receipt === known) draft.receipt = receipts.find(({ id }) => id === known?.id);
  }
</script>

<form class="stack" onsubmit={draft.sending.submit(() => draft.send())}>
  <textarea
    aria-label="Prompt"
    placeholder="Write a prompt, or paste an image. Ctrl+Enter sends it."
    rows="3"
    required
    bind:value={draft.text}
    onpaste={(event) => take(event, event.clipboardData)}
    ondrop={(event) => take(event, event.dataTransfer)}
    onkeydown={(event) =>
      event.key === 'Enter' && (event.ctrlKey || event.metaKey) && event.currentTarget.form?.requestSubmit()}
  ></textarea>
  {#each draft.files as file (file)}
    <p class="bar muted">
      {#if file.type.startsWith('image/')}<img alt="" height="48" {@attach preview(file)} />{/if}
      {file.name}
      <button
        type="button"
        class="quiet"
        aria-label="Remove {file.name}"
        onclick={() => (draft.files = draft.files.filter((other) => other !== file))}
      >
        ✕
      </button>
    </p>
  {/each}
  <div class="bar">
    <p class="grow muted" role="status" aria-label="Receipt">
      {#if draft.sending.busy}Sending…{:else if draft.receipt}<Badge word={draft.receipt.receipt} />
        <Prose text={reason} />{/if}
    </p>
    <button class="primary" aria-disabled={draft.sending.busy}>Send</button>
  </div>
  <Alert text={draft.sending.error} />
</form>
