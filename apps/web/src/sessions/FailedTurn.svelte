<!-- A session's last turn, which has failed, with the ways on. -->
<script lang="ts">
  import type { SessionStatus } from '@slipway/client';
  import TurnFacts from '../conversation/TurnFacts.svelte';
  import { client } from '../daemon/api.js';
  import { live } from '../daemon/live.svelte.js';
  import { Loaded } from '../daemon/loaded.svelte.js';
  import { Action } from '../ui/action.svelte.js';
  import Alert from '../ui/Alert.svelte';
  import Prose from '../ui/Prose.svelte';

  let { session }: { session: SessionStatus } = $props();

  const action = new Action();
  const { name, state } = $derived(session);
  const loaded = new Loaded(() => {
    void live.history;
    return client.sessions.history({ session: name, limit: 5 });
  });
  const turn = $derived(loaded.value?.turns.findLast(({ endedAt }) => endedAt));
  // The same prompt would meet the same full context.
  const needsRoom = $derived(turn?.cause === 'context');

  async function resend(id: string): Promise<void> {
    if (needsRoom || state !== 'running') await client.sessions.restart(name, { fresh: needsRoom });
    await client.sessions.resend(name, { ids: [id] });
  }
</script>

{#if turn}
  {const { id, text, error } = $derived(turn)}
  <p>Its last turn failed: “{text}”</p>
  {#if error}<p class="error"><Prose text={error} /></p>{/if}
  <TurnFacts {turn} />
  <div>
    <button aria-disabled={action.busy} onclick={() => action.run(() => resend(id))}>
      {needsRoom
        ? 'Send again in a new conversation'
        : state === 'running'
          ? 'Send again'
          : 'Restart and send again'}
    </button>
  </div>
{/if}
<Alert text={action.error} />
