<script lang="ts">
  import { live } from './daemon/live.svelte.js';
  import { describeFailure } from './daemon/wording.js';
  import DoctorView from './doctor/DoctorView.svelte';
  import SessionsView from './sessions/SessionsView.svelte';
  import { findNeeds } from './today/needs.js';
  import TodayView from './today/TodayView.svelte';
  import Prose from './ui/Prose.svelte';
  import { route } from './ui/route.svelte.js';
  import VariablesView from './variables/VariablesView.svelte';

  const VIEWS = ['Today', 'Sessions', 'Variables', 'Doctor'];
  let theme = $state(localStorage.getItem('slipway-theme') ?? 'system');
  const view = $derived(VIEWS.find((name) => name.toLowerCase() === route.parts[0]) ?? 'Today');
  const needs = $derived(findNeeds(live.sessions));

  const broken = $derived(
    live.schedules.filter(({ paused, problem, look }) => !paused && (problem ?? look?.result === 'broken')),
  );
  const count = $derived(needs.length + broken.length);
  const place = $derived(route.parts.slice(0, 2).join());

  void live.follow();
  $effect(() => {
    void place;
    scrollTo(0, 0);
  });
  $effect(() => {
    document.documentElement.dataset.theme = theme;
    localStorage.setItem('slipway-theme', theme);
  });
</script>

<svelte:head><title>{count > 0 ? `(${count}) ` : ''}{view} · Slipway</title></svelte:head>

<header>
  <div class="bar">
    <img src="/icon.svg" alt="" width="26" height="26" /><strong>Slipway</strong>
    <nav class="bar" aria-label="Main">
      {#each VIEWS as name (name)}
        <a href="#/{name.toLowerCase()}" aria-current={name === view ? 'page' : undefined}>
          {name}
          {#if name === 'Today' && count > 0}<b>
              {count}<span class="unseen"> need you</span>
            </b>{/if}
        </a>
      {/each}
    </nav>
    <select aria-label="Theme" bind:value={theme}>
      <option value="system">Auto</option>
      <option value="light">Light</option>
      <option value="dark">Dark</option>
    </select>
  </div>
  {#if live.connection === 'link-used'}
    <p class="banner" role="alert">
      This link has been used, or is more than two minutes old. Run <code>slipway ui</code> for a new one.
    </p>
  {:else if live.connection === 'signed-out'}
    <p class="banner" role="alert">
      This window is not signed in. Run <code>slipway ui</code> in a terminal, and it goes on with what you have
      typed.
    </p>
  {:else if live.connection === 'lost'}
    <p class="banner" role="alert">
      The daemon does not answer, so this page may be out of date. <code>slipway ui</code> starts it, and this page
      then goes on.
    </p>
  {/if}
</header>

<main class="stack">
  {#each live.problems as problem (problem.source)}
    <p class="banner" role="alert"><Prose text={describeFailure(problem)} /></p>
  {/each}
  {#if live.isReady}
    {#if view === 'Today'}<TodayView {needs} {broken} />{/if}
    <!-- These stay mounted, so that a half-filled form survives a look at another view. -->
    <div hidden={view !== 'Sessions'}><SessionsView /></div>
    <div hidden={view !== 'Variables'}><VariablesView /></div>
    <div hidden={view !== 'Doctor'}><DoctorView /></div>
  {/if}
</main>

<style>
  header {
    position: sticky;
    top: 0;
    z-index: 10;
    border-bottom: 1px solid var(--line);
    background: var(--card);
  }
  header .banner {
    border-radius: 0;
    text-align: center;
  }
  header > div,
  main {
    max-width: 76rem;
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
    strong,
    img {
      display: none;
    }
    a {
      padding-inline: 0.35rem;
      font-size: 0.85rem;
    }
    select {
      width: 4.2rem;
      padding-inline: 0.2rem;
    }
    header > div {
      gap: 0;
      padding-inline: 0.5rem;
    }
    nav {
      margin: 0;
    }
  }
</style>
