<script lang="ts">
  import { empty, schedulesReply, type Schedule } from '@slipway/daemon/wire';
  import { Action } from '../action.svelte.js';
  import Alert from '../Alert.svelte';
  import { call } from '../api.js';
  import Badge from '../Badge.svelte';
  import { live } from '../live.svelte.js';

  let { session }: { session: string } = $props();

  const action = new Action();
  let all = $state.raw<Schedule[]>([]);
  const wanted = $state({ cron: '', text: '', timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone });
  const queued = $derived(live.sessions.find(({ name }) => name === session)?.queued);

  const load = async () => (all = (await call('GET /schedules', schedulesReply)).schedules);
  const change = (route: string, body?: object) => call(route, empty, body).then(load);
  $effect(() => {
    void [live.schedules, queued];
    load().catch((error: Error) => (action.error = error.message));
  });

  async function add(): Promise<void> {
    await change('POST /schedules', { ...wanted, session });
    [wanted.cron, wanted.text] = ['', ''];
  }
</script>

<section class="card padded stack" aria-label="Schedules">
  <h2>Schedules</h2>
  {#each all.filter((item) => item.session === session) as { name, cron, timeZone, text, nextAt, last, problem } (name)}
    <div class="bar">
      <div class="grow">
        <p><strong>{name}</strong> {text.slice(0, 200)}</p>
        <p class="muted">
          <code>{cron}</code> · {timeZone} · {problem ??
            `next ${nextAt ? new Date(nextAt).toLocaleString() : 'never'}`}
          {#if last}· last <Badge word={last.receipt} /> {last.reason}{/if}
        </p>
      </div>
      <button
        aria-label="Run now: {name}"
        onclick={() => action.run(() => change(`POST /schedules/${name}/run`))}
      >
        Run now
      </button>
      <button
        aria-label="Remove {name}"
        onclick={() => action.run(() => change(`DELETE /schedules/${name}`))}
      >
        Remove
      </button>
    </div>
  {/each}
  <form class="bar" onsubmit={action.submit(add)}>
    <label>
      Cron <input class="mono" required size="12" placeholder="0 9 * * 1-5" bind:value={wanted.cron} />
    </label>
    <label>Time zone <input required size="13" bind:value={wanted.timeZone} /></label>
    <label class="grow">Text to send <input required bind:value={wanted.text} /></label>
    <button>Add schedule</button>
  </form>
  <Alert text={action.error} />
</section>

<style>
  form {
    align-items: end;
  }
</style>
