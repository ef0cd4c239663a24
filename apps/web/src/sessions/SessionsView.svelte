<script lang="ts">
  import type { Removed } from '@slipway/client';
  import { live } from '../daemon/live.svelte.js';
  import { describeFailure } from '../daemon/wording.js';
  import Schedules from '../schedules/Schedules.svelte';
  import Badge from '../ui/Badge.svelte';
  import Prose from '../ui/Prose.svelte';
  import { route } from '../ui/route.svelte.js';
  import Dropped from './Dropped.svelte';
  import SessionDetail from './SessionDetail.svelte';
  import StartForm from './StartForm.svelte';
  import { statusWord } from './status-word.js';

  const selected = $derived(route.parts[0] === 'sessions' ? route.parts[1] : undefined);
  const session = $derived(live.sessions.find(({ name }) => name === selected));
  let removal = $state<string[]>([]);
  let lost = $state.raw<Removed['dropped']>([]);

  $effect(() => {
    if (selected) removal = [];
  });

  function onRemoved(
    name: string,
    { dropped, pausedSchedules, unlinkedChannels, kept, setAside, trash, warnings }: Removed,
  ): void {
    location.hash = '/sessions';
    lost = dropped;
    removal = [
      `${name} was removed.`,
      ...(trash
        ? [
            `It is in ${trash.folder} for 30 days. In a terminal, \`slipway trash restore ${name}\` brings it back.`,
          ]
        : []),
      ...pausedSchedules.map((schedule) => `The schedule ${schedule} is paused.`),
      ...unlinkedChannels.map((channel) => `The Slack channel ${channel} is no longer linked.`),
      ...[...kept, ...setAside].map((path) => `Kept: ${path}`),
      ...warnings.map(describeFailure),
    ];
  }
</script>

<section class="stack">
  <h1 class={{ spare: session }}>Sessions</h1>
  {#if removal.length > 0}
    <div class="banner" role="status">
      {#each removal as line}<p><Prose text={line} /></p>{/each}
    </div>
  {/if}
  <Dropped bind:prompts={lost} />
  <div class="columns">
    <nav class={['card choices', { after: session }]} aria-label="Sessions">
      {#each live.sessions as item (item.name)}
        <a href="#/sessions/{item.name}" aria-current={item === session ? 'page' : undefined}>
          <span class="named">
            <strong title={item.name}>{item.name}</strong> <span class="muted">{item.agent}</span>
          </span>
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
    <div class="stack" hidden={Boolean(selected)}><StartForm /><Schedules /></div>
  </div>
</section>

<style>
  .named {
    display: grid;
    min-width: 0;
    line-height: 1.25;
  }
  .named > * {
    overflow: hidden;
    white-space: nowrap;
    text-overflow: ellipsis;
  }
  /* On a phone the conversation comes first. */
  @media (width < 56rem) {
    .after {
      order: 1;
    }
    .spare {
      display: none;
    }
  }
</style>
