<script lang="ts">
  import Badge from '../ui/Badge.svelte';
  import Prose from '../ui/Prose.svelte';
  import { toFields } from '../ui/readable.js';
  import Time from '../ui/Time.svelte';
  import Markdown from './Markdown.svelte';
  import type { Item } from './timeline.js';
  import TurnFacts from './TurnFacts.svelte';

  let { item, callStatuses }: { item: Item; callStatuses: ReadonlyMap<string, string> } = $props();
</script>

{#if item.type === 'reply'}
  <div><span class="unseen">Agent: </span><Markdown text={item.text} /></div>
{:else if item.type === 'tool'}
  {const status = $derived(callStatuses.get(item.callId ?? ''))}
  <details class="muted">
    <summary>
      {#if status}<Badge word={status} />{/if} <strong>{item.name}</strong>
      <code>{toFields(item.text).slice(0, 200)}</code>
    </summary>
    <pre>{toFields(item.text)}</pre>
  </details>
{:else if item.type === 'outcome'}
  <p class="muted">
    <span class="unseen">Outcome: </span><Badge word={item.outcome} />
    {item.recorded?.cause}
  </p>
  {#if item.recorded}<TurnFacts turn={item.recorded} />{/if}
{:else if item.type === 'mark'}
  <p class="mark muted">
    <span>
      <Prose text={item.text} />{#if item.at}{' · '}<Time at={item.at} />{/if}
    </span>
  </p>
{:else}
  <p class="text {item.type}">
    <span class="unseen">{item.type}: </span>{#if item.type === 'prompt'}{item.text}{:else}<Prose
        text={item.text}
      />{/if}
  </p>
{/if}

<style>
  .text {
    white-space: pre-wrap;
  }
  .prompt {
    justify-self: end;
    max-width: 85%;
    padding: 0.45rem 0.8rem;
    border-radius: 12px;
    background: color-mix(in srgb, var(--accent) 14%, transparent);
  }
  summary {
    overflow: hidden;
    white-space: nowrap;
    text-overflow: ellipsis;
  }
  .mark {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    text-align: center;
  }
  .mark::before,
  .mark::after {
    content: '';
    flex: 1 0 1rem;
    border-top: 1px solid var(--line);
  }
</style>
