<script lang="ts">
  import DoctorView from './doctor/DoctorView.svelte';
  import { live } from './live.svelte.js';
  import SessionsView from './sessions/SessionsView.svelte';

  let hash = $state(location.hash);
  let theme = $state(localStorage.getItem('slipway-theme') ?? 'system');
  let wasLive = $state(false);
  const onSessions = $derived(hash.startsWith('#/sessions'));
  const waiting = $derived(live.sessions.filter(({ turn, problem }) => turn === 'waiting' || problem).length);

  void live.follow();
  $effect(() => {
    if (live.connection === 'live') wasLive = true;
  });
  $effect(() => {
    document.documentElement.dataset.theme = theme;
    localStorage.setItem('slipway-theme', theme);
  });
</script>

<svelte:window onhashchange={() => (hash = location.hash)} />
<svelte:head><title>{onSessions ? 'Sessions' : 'Doctor'} · Slipway</title></svelte:head>

<header>
  <div class="bar">
    <img src="/icon.svg" alt="" width="26" height="26" /><strong>Slipway</strong>
    <nav class="bar" aria-label="Main">
      <a href="#/doctor" aria-current={onSessions ? undefined : 'page'}>Doctor</a>
      <a href="#/sessions" aria-current={onSessions ? 'page' : undefined}>
        Sessions {#if waiting > 0}<b>{waiting}<span class="unseen"> need you</span></b>{/if}
      </a>
    </nav>
    <select aria-label="Theme" bind:value={theme}>
      <option value="system">Auto</option>
      <option value="light">Light</option>
      <option value="dark">Dark</option>
    </select>
  </div>
</header>

<main class="stack">
  {#if live.connection === 'signed-out'}
    <p class="banner" role="alert">
      This window is not signed in. Run <code>slipway ui</code> in a terminal.
    </p>
  {:else if live.connection === 'lost'}
    <p class="banner" role="alert">
      The daemon does not answer, so this page may be out of date. <code>slipway ui</code> opens a new one.
    </p>
  {/if}
  {#each live.problems as { source, message, hint } (source)}
    <p class="banner" role="alert">{message}. {hint}</p>
  {/each}
  <!-- Both stay mounted, so that a half-written row or a running login survives a look at the other. -->
  {#if wasLive}
    <div hidden={onSessions}><DoctorView /></div>
    <div hidden={!onSessions}><SessionsView selected={hash.split('/')[2]} /></div>
  {/if}
</main>

<style>
  header {
    border-bottom: 1px solid var(--line);
    background: var(--card);
  }
  header > div,
  main {
    max-width: 68rem;
    margin: auto;
    padding: 0.6rem 1rem;
  }
  main {
    padding-block: 1.5rem 4rem;
  }
  nav {
    flex: 1;
    flex-wrap: nowrap;
    gap: 0.15rem;
    margin-left: 1rem;
  }
  a {
    padding: 0.4rem 0.7rem;
    border-radius: 7px;
    color: var(--muted);
    font-weight: 500;
    text-decoration: none;
    white-space: nowrap;
  }
  a:hover,
  a[aria-current] {
    color: var(--text);
    background: var(--well);
  }
  b {
    padding: 0 0.4rem;
    border-radius: 1rem;
    font-size: 0.8rem;
    color: var(--card);
    background: var(--warn);
  }
  select {
    border-color: var(--line);
  }
  @media (width < 30rem) {
    strong {
      display: none;
    }
    nav {
      margin: 0;
    }
  }
</style>
