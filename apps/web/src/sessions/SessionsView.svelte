<script lang="ts">
  import Badge from '../Badge.svelte';
  import { live } from '../live.svelte.js';
  import SessionDetail from './SessionDetail.svelte';
  import StartForm from './StartForm.svelte';
  import { wordFor } from './state.js';

  let { selected }: { selected?: string } = $props();
  const session = $derived(live.sessions.find(({ name }) => name === selected));
  // By session, so that a look at another loses nothing.
  const prompts = $state<Record<string, string>>({});
</script>

<div class="stack">
  <h1>Sessions</h1>
  <div class="columns">
    <nav class="card" aria-label="Sessions">
      {#each live.sessions as item (item.name)}
        <a href="#/sessions/{item.name}" aria-current={item === session ? 'page' : undefined}>
          <span><strong>{item.name}</strong> <span class="muted">{item.agent}</span></span>
          <Badge word={wordFor(item)} />
        </a>
      {/each}
      <a href="#/sessions" aria-current={session ? undefined : 'page'}>+ New session</a>
    </nav>
    {#if session}
      {#key session.name}<SessionDetail listed={session} bind:prompt={prompts[`to ${session.name}`]} />{/key}
    {:else}
      <StartForm />
    {/if}
  </div>
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: 16rem minmax(0, 1fr);
    gap: 1rem;
    align-items: start;
  }
  nav {
    max-height: 75vh;
    padding: 0.35rem;
    overflow: auto;
  }
  a {
    display: flex;
    gap: 0.5rem;
    justify-content: space-between;
    align-items: center;
    padding: 0.55rem 0.65rem;
    border-radius: 8px;
    color: inherit;
    text-decoration: none;
    overflow-wrap: anywhere;
  }
  a:hover,
  a[aria-current] {
    background: var(--well);
  }
  strong {
    font-weight: 600;
  }
  @media (width < 48rem) {
    .columns {
      grid-template-columns: minmax(0, 1fr);
    }
    nav {
      max-height: 14rem;
    }
  }
</style>
