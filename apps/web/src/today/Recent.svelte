<script lang="ts">
  import type { History, HistoryEvent, Turn } from '@slipway/client';
  import Badge from '../ui/Badge.svelte';
  import Prose from '../ui/Prose.svelte';
  import { describeSource } from '../ui/readable.js';
  import Time from '../ui/Time.svelte';

  let { history, open }: { history: History; open: (turn: Turn) => void } = $props();

  const PAGE = 30;
  let count = $state(PAGE);
  const timeOf = (line: Turn | HistoryEvent) => ('at' in line ? line.at : line.startedAt);
  const lines = $derived(
    [
      ...history.turns,
      ...history.events.filter(({ type }) => ['crashed', 'lost', 'held', 'moved', 'skipped'].includes(type)),
    ].sort((a, b) => (timeOf(a) < timeOf(b) ? 1 : -1)),
  );
</script>

<ol class="card">
  {#each lines.slice(0, count) as line}
    <li>
      <p class="muted">
        <Badge word={'at' in line ? line.type : line.outcome} />
        <a href="#/sessions/{line.session}">{line.session}</a> · <Time at={timeOf(line)} />
        {#if 'source' in line}· from {describeSource(line.source)}{/if}
      </p>
      {#if 'at' in line}
        <p><Prose text={line.message} /></p>
      {:else}
        <button class="short" onclick={() => open(line)}>{line.text}</button>
        <p class="muted short">
          {#if line.error}<Prose text={line.error} />{:else}{line.reply}{/if}
        </p>
      {/if}
    </li>
  {:else}
    <li class="muted">Nothing has run.</li>
  {/each}
</ol>
{#if lines.length > count}<div><button onclick={() => (count += 5 * PAGE)}>Show more</button></div>{/if}

<style>
  li {
    padding: 0.6rem 1rem;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  .short {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  li button {
    width: 100%;
    min-height: 0;
    padding: 0.15rem 0;
    border: none;
    font: inherit;
    text-align: left;
    white-space: normal;
    overflow-wrap: anywhere;
  }
</style>
