<!-- Prompts that have left a queue, whole, with a way to send each again. -->
<script lang="ts">
  import type { QueuedPrompt } from '@slipway/client';
  import { client } from '../daemon/api.js';
  import { Action } from '../ui/action.svelte.js';
  import Alert from '../ui/Alert.svelte';

  /** Without `session`, that has been removed. */
  let { prompts = $bindable(), session }: { prompts: readonly QueuedPrompt[]; session?: string } = $props();

  const action = new Action();
  const forget = (id: string) => (prompts = prompts.filter((prompt) => prompt.id !== id));
</script>

{#each prompts as { id, text } (id)}
  <div class="stack" role="group" aria-label="Dropped prompt">
    <div class="bar">
      <h3 class="grow">Dropped from the queue</h3>
      {#if session}
        <button
          onclick={() =>
            action.run(() => client.sessions.resend(session, { ids: [id] }).then(() => forget(id)))}
        >
          Send again
        </button>
      {/if}
      <button onclick={() => action.run(() => navigator.clipboard.writeText(text))}>Copy</button>
      <button class="quiet" onclick={() => forget(id)}>Dismiss</button>
    </div>
    <pre>{text}</pre>
  </div>
{/each}
<Alert text={action.error} />
