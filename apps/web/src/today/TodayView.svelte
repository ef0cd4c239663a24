<script lang="ts">
  import type { Schedule, Turn } from '@slipway/client';
  import { live } from '../daemon/live.svelte.js';
  import { Loaded } from '../daemon/loaded.svelte.js';
  import { checks } from '../doctor/checks.svelte.js';
  import Attention from '../sessions/Attention.svelte';
  import FailedTurn from '../sessions/FailedTurn.svelte';
  import Alert from '../ui/Alert.svelte';
  import Badge from '../ui/Badge.svelte';
  import Prose from '../ui/Prose.svelte';
  import type { Need } from './needs.js';
  import Night from './Night.svelte';
  import { followHistory } from './recent-history.js';
  import Recent from './Recent.svelte';
  import TurnDetail from './TurnDetail.svelte';

  let { needs, broken }: { needs: readonly Need[]; broken: readonly Schedule[] } = $props();

  const load = followHistory();
  const history = new Loaded(() => {
    void [live.history, live.sessions];
    return load();
  });
  let chosen = $state.raw<Turn>();
</script>

<div class="bar">
  <h1 class="grow">Today</h1>
  <section class="muted" aria-label="Doctor's verdict">
    <a href="#/doctor">Doctor</a>: {checks.verdict}
  </section>
</div>
<Alert text={history.error} />
{#if history.value?.turns.length}<Night history={history.value} bind:chosen />{/if}
{#if chosen}{#key chosen}<TurnDetail listed={chosen} close={() => (chosen = undefined)} />{/key}{/if}

<section class="stack" aria-label="What needs you">
  <h2 class="part">What needs you</h2>
  {#each needs as { session, kind } (session.name)}
    <section class="card padded stack" aria-label={session.name}>
      <h3>
        <a href="#/sessions/{session.name}">{session.name}</a> <span class="muted">{session.agent}</span>
        <Badge word={kind} />
      </h3>
      <Attention {session} offersRestart />
      {#if kind === 'failed' || (kind === 'crashed' && session.last?.outcome === 'crashed')}<FailedTurn
          {session}
        />{/if}
    </section>
  {/each}
  {#each broken as { name, session, problem, look } (name)}
    <section class="card padded bar" aria-label={name}>
      <p class="grow">
        The schedule <strong>{name}</strong> cannot fire: <Prose text={problem ?? look?.reason} />
      </p>
      <a href="#/sessions/{session}">Edit it</a>
    </section>
  {/each}
  {#if needs.length + broken.length === 0}
    <p class="card padded muted">
      {#if live.sessions.length > 0}No session needs you.{:else}There are no sessions yet. <a
          href="#/sessions"
        >
          Start one.
        </a>{/if}
    </p>
  {/if}
</section>

<section class="stack" aria-label="Since yesterday">
  <h2 class="part">Since yesterday</h2>
  {#if history.value}<Recent history={history.value} open={(turn) => (chosen = turn)} />{/if}
</section>

<style>
  .part {
    margin-top: 0.75rem;
  }
  h3 {
    overflow-wrap: anywhere;
  }
</style>
