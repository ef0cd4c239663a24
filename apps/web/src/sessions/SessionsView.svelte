<script lang="ts">
  import type { Removed } from '@slipway/client';
  import { live } from '../daemon/live.svelte.js';
  import { describeFailure } from '../daemon/wording.js';
  import Badge from '../ui/Badge.svelte';
  import { route } from '../ui/route.svelte.js';
  import SessionDetail from './SessionDetail.svelte';
  import StartForm from './StartForm.svelte';
  import { statusWord } from './status-word.js';

  const selected = $derived(route.parts[0] === 'sessions' ? route.parts[1] : undefined);
  const session = $derived(live.sessions.find(({ name }) => name === selected));
  let removal = $state<string[]>([]);

  $effect(() => {
    if (selected) removal = [];
  });

  function onRemoved(
    name: string,
    { dropped, pausedSchedules, unlinkedChannels, kept, setAside, trash, warnings }: Removed,
  ): void {
    location.hash = '/sessions';
    removal = [
      `${name} was removed.`,
      ...(trash
        ? [
            `It is in ${trash.folder} for 30 days. In a terminal, “slipway trash restore ${name}” brings it back.`,
          ]
        : []),
      ...dropped.map(({ text }) => `Dropped from its queue: “${text.slice(0, 200)}”`),
      ...pausedSchedules.map((schedule) => `The schedule ${schedule} is paused.`),
      ...unlinkedChannels.map((channel) => `The Slack channel ${channel} is no longer linked.`),
      ...[...kept, ...setAside].map((path) => `Kept: ${path}`),
      ...warnings.map(describeFailure),
    ];
  }
</script>

<section class="stack">
  <h1>Sessions</h1>
  {#if removal.length > 0}
    <div class="banner" role="status">
      {#each removal as line}<p>{line}</p>{/each}
    </div>
  {/if}
  <div class="columns">
    <nav class="card choices" aria-label="Sessions">
      {#each live.sessions as item (item.name)}
        <a href="#/sessions/{item.name}" aria-current={item === session ? 'page' : undefined}>
          <span><strong>{item.name}</strong> <span class="muted">{item.agent}</span></span>
          <Badge word={statusWord(item)} />
        </a>
      {/each}
      <a href="#/sessions" aria-current={session ? undefined : 'page'}>+ New session</a>
    </nav>
    {#if session}
      {#key session.name}<SessionDetail {session} {onRemoved} />{/key}
    {:else if selected}
      <p class="card padded muted">No session named {selected} is listed.</p>
    {/if}
    <div hidden={Boolean(selected)}><StartForm /></div>
  </div>
</section>
