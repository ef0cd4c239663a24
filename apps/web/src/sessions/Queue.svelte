<script lang="ts">
  import type { QueuedPrompt, SessionStatus } from '@slipway/client';
  import { client } from '../daemon/api.js';
  import { Loaded } from '../daemon/loaded.svelte.js';
  import { Action } from '../ui/action.svelte.js';
  import Alert from '../ui/Alert.svelte';
  import { describeSource } from '../ui/readable.js';
  import Time from '../ui/Time.svelte';

  let {
    session,
    onDropped,
  }: { session: SessionStatus; onDropped: (result: { dropped: readonly QueuedPrompt[] }) => void } = $props();

  const action = new Action();
  const loaded = new Loaded(() => (session.queued > 0 ? client.sessions.queue(session.name) : undefined));
  const queue = $derived(loaded.value?.queue ?? []);

  const cancel = (id: string) =>
    action.run(() =>
      client.sessions
        .unqueue(session.name, id)
        .then(onDropped)
        .finally(() => loaded.reload()),
    );
</script>

{#if queue.length > 0}
  <section class="stack" aria-label="Queue">
    <h3>{queue.length} queued</h3>
    {#each queue as { id, text, source, queuedAt } (id)}
      <div class="bar">
        <details class="grow">
          <summary>{text.slice(0, 100)}</summary>
          <pre>{text}</pre>
          <p class="muted">
            Queued on <Time at={queuedAt} />{source ? ` from ${describeSource(source)}` : ''}
          </p>
        </details>
        <button aria-label="Cancel: {text.slice(0, 40)}" onclick={() => cancel(id)}>Cancel</button>
      </div>
    {/each}
    <Alert text={action.error} />
  </section>
{/if}

<style>
  .bar {
    align-items: baseline;
  }
</style>
