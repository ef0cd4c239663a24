<!-- The schedules of a session. Without one, those whose session has been removed. -->
<script lang="ts">
  import { client } from '../daemon/api.js';
  import { live } from '../daemon/live.svelte.js';
  import { Action } from '../ui/action.svelte.js';
  import Alert from '../ui/Alert.svelte';
  import Badge from '../ui/Badge.svelte';
  import Prose from '../ui/Prose.svelte';
  import Time from '../ui/Time.svelte';
  import { cronInWords } from './cron-words.js';
  import { drafts, toDraft } from './drafts.svelte.js';
  import ScheduleForm from './ScheduleForm.svelte';

  let { session }: { session?: string } = $props();

  const LOOKS = { fired: 'was met', unmet: 'was not met', unchanged: 'had not changed', broken: 'is broken' };
  const action = new Action();
  const own = $derived(
    live.schedules.filter((item) =>
      session ? item.session === session : !live.sessions.some(({ name }) => name === item.session),
    ),
  );
  let removed = $state<string[]>([]);

  const change = (verb: 'run' | 'pause' | 'resume' | 'remove' | 'restore', name: string) =>
    action.run(async () => {
      await client.schedules[verb](name).finally(() => live.loadSchedules());
      removed = verb === 'remove' ? [...removed, name] : removed.filter((other) => other !== name);
    });
</script>

{#if session || own.length + removed.length > 0}
  <section class="card padded stack" aria-label="Schedules">
    <h2>{session ? 'Schedules' : 'Schedules of removed sessions'}</h2>
    {#each own as schedule (schedule.name)}
      {const { name, cron, timeZone, text, nextAt, last, look, paused, problem } = $derived(schedule)}
      {const draft = $derived(drafts.edited[name])}
      <div class="bar item" role="group" aria-label={name}>
        {#if draft && session}
          <ScheduleForm {session} bind:wanted={() => draft, () => {}} edited={schedule} />
        {:else}
          <div class="grow">
            <p>
              <strong>{name}</strong>
              {#if paused}<Badge word="paused" />{/if}
              {session ? text.slice(0, 200) : `for ${schedule.session}: ${text}`}
            </p>
            <p class="muted">
              {cronInWords(cron)}, in {timeZone}.
              {#if problem}<Prose text={problem} />{:else if nextAt && !paused}Next: <Time
                  at={nextAt}
                  zone={timeZone}
                />.{/if}
              {#if last}Last: <Badge
                  word={last.outcome && last.outcome !== 'open' && last.outcome !== 'unknown'
                    ? last.outcome
                    : last.receipt}
                />
                <Prose text={last.reason} />{/if}
            </p>
            {#if schedule.if}
              <p class={look?.result === 'broken' ? 'error' : 'muted'}>
                Only if <code>{schedule.if}</code>{#if look}, which {LOOKS[look.result]} on <Time
                    at={look.at}
                    zone={timeZone}
                  />{look.reason ? `: ${look.reason}` : '.'}{/if}
              </p>
            {/if}
          </div>
          <div class="bar">
            {#if session}
              <button aria-label="Run now: {name}" onclick={() => change('run', name)}>Run now</button>
              <button
                aria-label="{paused ? 'Resume' : 'Pause'} {name}"
                onclick={() => change(paused ? 'resume' : 'pause', name)}
              >
                {paused ? 'Resume' : 'Pause'}
              </button>
              <button aria-label="Edit {name}" onclick={() => (drafts.edited[name] = toDraft(schedule))}>
                Edit
              </button>
            {/if}
            <button aria-label="Remove {name}" onclick={() => change('remove', name)}>Remove</button>
          </div>
        {/if}
      </div>
    {/each}
    {#each removed as name (name)}
      <p class="banner bar" role="status">
        <span class="grow">{name} was removed.</span>
        <button aria-label="Undo the removal of {name}" onclick={() => change('restore', name)}>Undo</button>
      </p>
    {/each}
    <Alert text={action.error} />
    {#if session}
      {const draft = $derived(drafts.added[session])}
      {#if draft}
        <ScheduleForm {session} bind:wanted={() => draft, () => {}} />
      {:else}
        <div><button onclick={() => (drafts.added[session] = toDraft())}>New schedule</button></div>
      {/if}
    {/if}
  </section>
{/if}

<style>
  .item {
    padding-bottom: 0.75rem;
    border-bottom: 1px solid var(--line);
  }
</style>
