<script lang="ts">
  import { jobNameOf, type AgentSummary } from '@slipway/client';
  import Badge from '../ui/Badge.svelte';
  import Prose from '../ui/Prose.svelte';
  import { checks, type Listed } from './checks.svelte.js';
  import Fixes from './Fixes.svelte';
  import { describeHint } from '../daemon/wording.js';
  import RowsEditor from '../variables/RowsEditor.svelte';

  let { item, agent }: { item: Listed; agent?: AgentSummary } = $props();
  const result = $derived(item.result);
  const job = $derived(checks.jobs.find(({ name }) => name === jobNameOf(item.id)));
  let open = $state(false);
  // After a reload, a login that is under way is shown again.
  const hasJob = $derived(job !== undefined);
  $effect(() => {
    if (hasJob) open = true;
  });
</script>

<li aria-label={item.title} aria-busy={item.pass !== undefined}>
  <details bind:open>
    <summary>
      <Badge word={item.pass ? '…' : (result?.status ?? 'unknown')} />
      <strong>{item.title}</strong>
      <span class="muted"><Prose text={result?.summary} /></span>
    </summary>
    <div class="stack">
      {#if result?.details?.length}
        <ul class="muted">
          {#each result.details as line}<li><Prose text={line} /></li>{/each}
        </ul>
      {/if}
      {#each result?.hints ?? [] as hint}<p><Prose text={describeHint(hint)} /></p>{/each}
      <Fixes
        check={item.id}
        fix={result?.fix}
        login={agent?.hasLogin && result?.status !== 'skip' ? agent.id : undefined}
        canVerify={agent !== undefined && result?.status !== 'skip'}
        {job}
      />
      {#if result?.raw}
        <details>
          <summary class="muted">What it ran</summary>
          <pre>{result.raw}</pre>
        </details>
      {/if}
      {#if agent && open}<RowsEditor scope={{ agent: agent.id }} />{/if}
    </div>
  </details>
</li>

<style>
  li[aria-busy] + :global(li) {
    border-top: 1px solid var(--line);
  }
  li > details > summary {
    display: grid;
    grid-template-columns: auto 11rem minmax(0, 1fr) auto;
    gap: 0.2rem 0.9rem;
    align-items: baseline;
    padding: 0.65rem 1rem;
    border-radius: 11px;
  }
  li > details > summary::-webkit-details-marker {
    display: none;
  }
  li > details > summary:hover {
    background: var(--well);
  }
  li > details > summary::after {
    content: '';
    grid-area: 1 / -2;
    align-self: center;
    padding: 3px;
    border: solid var(--muted);
    border-width: 0 2px 2px 0;
    rotate: -45deg;
  }
  li > details[open] > summary::after {
    rotate: 45deg;
  }
  strong {
    font-weight: 600;
  }
  ul {
    padding-left: 1.1rem;
    list-style: disc;
  }
  .stack {
    padding: 0.25rem 1rem 1rem;
  }
  @media (width < 44rem) {
    li > details > summary {
      grid-template-columns: auto minmax(0, 1fr) auto;
    }
    summary > .muted {
      grid-column: 1 / -1;
    }
  }
</style>
