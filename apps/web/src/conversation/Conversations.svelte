<!-- A session's present conversation, or one of those before it. -->
<script lang="ts">
  import type { SessionStatus } from '@slipway/client';
  import { untrack } from 'svelte';
  import { client } from '../daemon/api.js';
  import { live } from '../daemon/live.svelte.js';
  import { Loaded } from '../daemon/loaded.svelte.js';
  import { formatTime } from '../ui/time.js';
  import Conversation from './Conversation.svelte';

  let { session }: { session: SessionStatus } = $props();

  const { name, createdAt } = untrack(() => session);
  const latest = $derived([session.last?.at, session.state, session.startedAt].join());
  const history = new Loaded(() => {
    void [live.history, latest];
    return client.sessions.history({ session: name, since: createdAt });
  });
  const earlier = $derived(
    new Map(
      history.value?.turns
        .toReversed()
        .flatMap(({ conversationId: id, startedAt }) =>
          id && id !== session.conversationId ? [[id, startedAt]] : [],
        ),
    ),
  );
  let chosen = $state('');
</script>

{#if earlier.size > 0}
  <select aria-label="Which conversation" bind:value={chosen}>
    <option value="">The present conversation</option>
    {#each earlier as [id, at] (id)}<option value={id}>The conversation of {formatTime(at)}</option>{/each}
  </select>
{/if}
{#key chosen}<Conversation {session} history={history.value} conversationId={chosen || undefined} />{/key}
