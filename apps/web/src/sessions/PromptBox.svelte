<script lang="ts">
  import { receipt as receiptReply, receiptsReply, type Receipt } from '@slipway/daemon/wire';
  import { Action } from '../action.svelte.js';
  import Alert from '../Alert.svelte';
  import { call } from '../api.js';
  import Badge from '../Badge.svelte';
  import { poll } from './state.js';

  let { path, text = $bindable() }: { path: string; text?: string } = $props();

  const action = new Action();
  let receipt = $state.raw<Receipt>();
  // A try whose answer was lost is repeated under its id, so that it cannot arrive twice.
  let unanswered: { id: string; text?: string } | undefined;

  async function send(): Promise<void> {
    const prompt = unanswered?.text === text && unanswered ? unanswered : { id: crypto.randomUUID(), text };
    [unanswered, receipt] = [prompt, undefined];
    receipt = await call(`POST ${path}/prompts`, receiptReply, prompt);
    unanswered = undefined;
    if (receipt.receipt !== 'failed' && text === prompt.text) text = '';
  }
  $effect(() =>
    poll(async () => {
      if (receipt?.receipt !== 'queued') return;
      const { receipts } = await call(`GET ${path}/prompts`, receiptsReply);
      receipt = receipts.find((item) => item.id === receipt?.id && item.receipt !== 'queued') ?? receipt;
    }),
  );
</script>

<form class="stack" onsubmit={action.submit(send)}>
  <textarea
    aria-label="Prompt"
    placeholder="Write a prompt. Ctrl+Enter sends it."
    rows="3"
    required
    bind:value={text}
    onkeydown={(event) =>
      event.key === 'Enter' && (event.ctrlKey || event.metaKey) && event.currentTarget.form?.requestSubmit()}
  ></textarea>
  <div class="bar">
    <p class="grow muted" role="status" aria-label="Receipt">
      {#if action.busy}Sending…{:else if receipt}<Badge word={receipt.receipt} /> {receipt.reason}{/if}
    </p>
    <button class="primary" aria-disabled={action.busy}>Send</button>
  </div>
  <Alert text={action.error} />
</form>
