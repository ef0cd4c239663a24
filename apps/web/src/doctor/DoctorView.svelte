<script lang="ts">
  import { untrack } from 'svelte';
  import Alert from '../Alert.svelte';
  import { live } from '../live.svelte.js';
  import CheckRow from './CheckRow.svelte';
  import { checks } from './checks.svelte.js';

  const groups = $derived([
    { title: 'Agents', items: checks.all.filter(({ id }) => id.startsWith('agent:')) },
    { title: 'This machine', items: checks.all.filter(({ id }) => !id.startsWith('agent:')) },
  ]);
  const verdict = $derived.by(() => {
    if (checks.all.length === 0 || checks.all.some(({ pass }) => pass)) return 'Checking…';
    const count = checks.all.filter(
      ({ result }) => result?.status !== 'pass' && result?.status !== 'skip',
    ).length;
    return count === 0
      ? 'All is well.'
      : count === 1
        ? '1 check needs a look.'
        : `${count} checks need a look.`;
  });

  const agentIds = $derived(live.agents.map(({ id }) => id).join());
  $effect(() => {
    void agentIds;
    untrack(() => void checks.run());
  });
</script>

<div class="stack">
  <div class="bar">
    <div class="grow">
      <h1>Doctor</h1>
      <p class="muted">
        <span role="status">{verdict}</span> Each check sees what a launch from a service or an editor gets.
      </p>
    </div>
    <button class="primary" onclick={() => checks.run()}>Run all checks</button>
  </div>
  <Alert text={checks.error} />
  {#each groups.filter(({ items }) => items.length > 0) as { title, items } (title)}
    <h2>{title}</h2>
    <ul class="card">
      {#each items as item (item.id)}
        <CheckRow {item} agent={live.agents.find(({ id }) => `agent:${id}` === item.id)} />
      {/each}
    </ul>
  {/each}
</div>

<style>
  h2 {
    margin-top: 0.75rem;
  }
</style>
