<script lang="ts">
  import type { SessionStatus } from '@slipway/client';
  import { client } from '../daemon/api.js';
  import { live } from '../daemon/live.svelte.js';
  import { Loaded } from '../daemon/loaded.svelte.js';
  import { Action } from '../ui/action.svelte.js';
  import Alert from '../ui/Alert.svelte';
  import Badge from '../ui/Badge.svelte';
  import Time from '../ui/Time.svelte';
  import { cronInWords } from './cron-words.js';
  import ScheduleForm from './ScheduleForm.svelte';

  let { session }: { session: SessionStatus } = $props();

  const action = new Action();
  const progress = $derived([session.queued, session.last?.at].join());
  const loaded = new Loaded(() => {
    void [live.schedules, progress];
    return client.schedules.list();
  });
  const all = $derived(loaded.value?.schedules ?? []);
  let editing = $state<string>();

  const change = (verb: 'run' | 'pause' | 'resume' | 'remove', name: string) =>
    action.run(() => client.schedules[verb](name).finally(() => loaded.reload()));
  async function closeEditor(): Promise<void> {
    await loaded.reload();
    editing = undefined;
  }
</script>

<section class="card padded stack" aria-label="Schedules">
  <h2>Schedules</h2>
  {#each all.filter((item) => item.session === session.name) as schedule (schedule.name)}
    {const { name, cron, timeZone, text, nextAt, last, paused, problem } = $derived(schedule)}
    <div class="bar item" role="group" aria-label={name}>
      {#if editing === name}
        <ScheduleForm session={session.name} {all} edited={schedule} done={closeEditor} />
      {:else}
        <div class="grow">
          <p>
            <strong>{name}</strong>
            {#if paused}<Badge word="paused" />{/if}
            {text.slice(0, 200)}
          </p>
          <p class="muted">
            {cronInWords(cron)}, in {timeZone}.
            {#if problem}{problem}{:else if nextAt && !paused}Next: <Time at={nextAt} zone={timeZone} />.{/if}
            {#if last}Last: <Badge
                word={last.outcome && last.outcome !== 'open' && last.outcome !== 'unknown'
                  ? last.outcome
                  : last.receipt}
              />
              {last.reason}{/if}
          </p>
        </div>
        <div class="bar">
          <button aria-label="Run now: {name}" onclick={() => change('run', name)}> Run now </button>
          <button
            aria-label="{paused ? 'Resume' : 'Pause'} {name}"
            onclick={() => change(paused ? 'resume' : 'pause', name)}
          >
            {paused ? 'Resume' : 'Pause'}
          </button>
          <button aria-label="Edit {name}" onclick={() => (editing = name)}>Edit</button>
          <button aria-label="Remove {name}" onclick={() => change('remove', name)}> Remove </button>
        </div>
      {/if}
    </div>
  {/each}
  <Alert text={action.error || loaded.error} />
  <div hidden={editing !== undefined}>
    <ScheduleForm session={session.name} {all} done={() => loaded.reload()} />
  </div>
</section>

<style>
  .item {
    padding-bottom: 0.75rem;
    border-bottom: 1px solid var(--line);
  }
</style>
