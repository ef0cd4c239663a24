<script lang="ts">
  import type { Schedule } from '@slipway/client';
  import { scheduleSettings } from '@slipway/client/settings';
  import { client } from '../daemon/api.js';
  import { live } from '../daemon/live.svelte.js';
  import { Loaded } from '../daemon/loaded.svelte.js';
  import { Action } from '../ui/action.svelte.js';
  import Alert from '../ui/Alert.svelte';
  import { formatTime } from '../ui/time.js';
  import { cronInWords } from './cron-words.js';
  import { drafts, type ScheduleDraft } from './drafts.svelte.js';

  interface Props {
    session: string;
    wanted: ScheduleDraft;
    edited?: Schedule;
  }
  let { session, wanted = $bindable(), edited }: Props = $props();

  const TRIALS = { met: 'It would fire.', unmet: 'It would not fire.', broken: 'It would not fire, since' };
  const uid = $props.id();
  const [action, trying] = [new Action(), new Action()];
  let trial = $state.raw<Awaited<ReturnType<typeof client.schedules.tryCondition>> & { command: string }>();

  const preview = new Loaded(async () => {
    const times = { cron: wanted.cron.trim(), timeZone: wanted.timeZone.trim() };
    if (!times.cron || !times.timeZone) return '';
    const next = (await client.schedules.preview(times)).times.map((at) => formatTime(at, times.timeZone));
    return `${cronInWords(times.cron)}, in ${times.timeZone}. Next: ${next.join('; ')}.`;
  });

  const close = () =>
    void (edited ? (drafts.edited[edited.name] = undefined) : (drafts.added[session] = undefined));

  async function save(): Promise<void> {
    const sent = JSON.stringify(wanted);
    const name = wanted.name.trim() || edited?.name;
    const rival = name !== edited?.name && live.schedules.find((other) => other.name === name);
    if (rival)
      throw new Error(
        `${rival.session} has a schedule named ${name} already. Choose another name, or remove that one.`,
      );
    const command = wanted.if.trim() || undefined;
    await client.schedules.add({
      ...(edited && scheduleSettings.parse(edited)),
      ...wanted,
      ...(!command && { onChange: undefined, ifTimeout: undefined }),
      if: command,
      name,
      // Its text was shown with secrets hidden, which the daemon puts back.
      replaces: edited?.name,
      timeZone: wanted.timeZone.trim(),
      session,
    });
    // What was typed meanwhile stays.
    if (JSON.stringify(wanted) === sent) close();
    await live.loadSchedules();
  }

  async function tryCondition(): Promise<void> {
    const command = wanted.if;
    trial = {
      ...(await client.schedules.tryCondition({ session, if: command, ifTimeout: edited?.ifTimeout })),
      command,
    };
  }
</script>

<form
  class="stack grow"
  aria-label={edited ? `Edit ${edited.name}` : 'New schedule'}
  onsubmit={action.submit(save)}
>
  <div class="bar">
    <label class="grow">
      Schedule name <input placeholder="Optional" autocapitalize="off" bind:value={wanted.name} />
    </label>
    <label class="grow">
      Cron <input
        class="mono"
        required
        placeholder="0 9 * * 1-5"
        aria-describedby={uid}
        bind:value={wanted.cron}
      />
    </label>
    <label class="grow">Time zone <input required list="{uid}-zones" bind:value={wanted.timeZone} /></label>
    <datalist id="{uid}-zones">
      {#each Intl.supportedValuesOf('timeZone') as zone (zone)}<option value={zone}></option>{/each}
    </datalist>
  </div>
  <p
    class={preview.error ? 'warning' : 'muted'}
    id={uid}
    aria-live="polite"
    hidden={!preview.error && !preview.value}
  >
    {preview.error || preview.value}
  </p>
  <label>Text to send <textarea required rows="2" bind:value={wanted.text}></textarea></label>
  <div class="bar fields">
    <label class="grow">
      Only if <input
        class="mono"
        placeholder="a command that exits with 0 (optional)"
        autocapitalize="off"
        spellcheck="false"
        bind:value={wanted.if}
      />
    </label>
    <button
      type="button"
      disabled={!wanted.if.trim()}
      aria-disabled={trying.busy}
      onclick={() => trying.run(tryCondition)}
    >
      Try it
    </button>
  </div>
  {#if trial?.command === wanted.if}
    <p class={trial.result === 'broken' ? 'error' : 'muted'} role="status">
      {TRIALS[trial.result]}
      {trial.reason}
    </p>
    {#if trial.output}<pre>{trial.output}</pre>{/if}
  {/if}
  {#if wanted.if.trim()}<label>
      <input type="checkbox" bind:checked={wanted.onChange} /> Only when its output has changed
    </label>{/if}
  <div class="bar">
    <label class="grow">
      <input type="checkbox" bind:checked={wanted.fresh} /> Begin a new conversation each time
    </label>
    <button type="button" onclick={close}>Cancel</button>
    <button class="primary" aria-disabled={action.busy}>{edited ? 'Save schedule' : 'Add schedule'}</button>
  </div>
  <Alert text={action.error || trying.error} />
</form>
