<script lang="ts">
  import type { History } from '@slipway/client';
  import Badge from '../ui/Badge.svelte';
  import Time from '../ui/Time.svelte';

  let { history }: { history: History } = $props();

  const lines = $derived(
    [
      ...history.turns.map(({ session, startedAt, outcome, text, error, reply, source }) => ({
        session,
        at: startedAt,
        word: outcome,
        text,
        result: error ?? reply,
        source,
      })),
      ...history.events
        .filter(({ type }) => ['crashed', 'lost', 'held', 'skipped'].includes(type))
        .map(({ session, at, type, message }) => ({
          session,
          at,
          word: type,
          text: message,
          result: '',
          source: '',
        })),
    ].toSorted((a, b) => b.at.localeCompare(a.at)),
  );
</script>

<ol class="card">
  {#each lines as { session, at, word, text, result, source }}
    <li>
      <span><Badge {word} /></span>
      <div>
        <p class="muted">
          <a href="#/sessions/{session}">{session}</a> · <Time {at} />{source && ` · ${source}`}
        </p>
        <p>{text}</p>
        {#if result}<p class="muted result">{result}</p>{/if}
      </div>
    </li>
  {:else}
    <li class="muted empty">Nothing has run.</li>
  {/each}
</ol>
{#if history.more}<p class="muted">
    These are the latest 200 turns. Each session's conversation has the earlier ones.
  </p>{/if}

<style>
  li {
    display: grid;
    grid-template-columns: 5.5rem minmax(0, 1fr);
    gap: 0.5rem;
    padding: 0.6rem 1rem;
  }
  li.empty {
    display: block;
    padding: 1rem;
  }
  .result {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
</style>
