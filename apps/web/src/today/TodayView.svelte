<script lang="ts">
  import { client } from '../daemon/api.js';
  import { live } from '../daemon/live.svelte.js';
  import { Loaded } from '../daemon/loaded.svelte.js';
  import { checks } from '../doctor/checks.svelte.js';
  import Attention from '../sessions/Attention.svelte';
  import Alert from '../ui/Alert.svelte';
  import Badge from '../ui/Badge.svelte';
  import { startOfYesterday } from '../ui/time.js';
  import type { Need } from './needs.js';
  import Recent from './Recent.svelte';

  let { needs }: { needs: readonly Need[] } = $props();

  const history = new Loaded(() => {
    void [live.history, live.sessions];
    return client.sessions.history({ since: startOfYesterday(), limit: 200 });
  });
</script>

<section class="stack" aria-label="What needs you">
  <h1>What needs you</h1>
  {#each needs as { session, kind } (session.name)}
    {const turn = $derived(
      history.value?.turns.findLast((item) => item.session === session.name && item.endedAt),
    )}
    <section class="card padded stack" aria-label={session.name}>
      <h2>
        <a href="#/sessions/{session.name}">{session.name}</a> <span class="muted">{session.agent}</span>
        <Badge word={kind} />
      </h2>
      {#if kind === 'failed'}
        <p>Its last turn failed{turn ? `: “${turn.text}”` : '.'}</p>
        {#if turn?.error}<p class="error">{turn.error}</p>{/if}
      {/if}
      <Attention {session} offersRestart />
    </section>
  {:else}
    <p class="card padded muted">
      {#if live.sessions.length > 0}No session needs you.{:else}There are no sessions yet. <a
          href="#/sessions"
        >
          Start one.
        </a>{/if}
    </p>
  {/each}
</section>

<section class="bar" aria-label="Doctor's verdict">
  <h2><a href="#/doctor">Doctor</a></h2>
  <p class="muted">{checks.verdict}</p>
</section>

<section class="stack" aria-label="Since yesterday">
  <h2>Since yesterday</h2>
  <Alert text={history.error} />
  {#if history.value}<Recent history={history.value} />{/if}
</section>
