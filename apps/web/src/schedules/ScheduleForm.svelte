<script lang="ts">
  import type { Schedule } from '@slipway/client';
  import { untrack } from 'svelte';
  import { client } from '../daemon/api.js';
  import { Loaded } from '../daemon/loaded.svelte.js';
  import { Action } from '../ui/action.svelte.js';
  import Alert from '../ui/Alert.svelte';
  import { formatTime } from '../ui/time.js';
  import { cronInWords } from './cron-words.js';

  interface Props {
    session: string;
    /** Those of every session, since they share their names. */
    all: readonly Schedule[];
    edited?: Schedule;
    done: () => unknown;
  }
  let { session, all, edited, done }: Props = $props();

  const uid = $props.id();
  const action = new Action();
  const {
    name = '',
    cron = '',
    text = '',
    timeZone = Intl.DateTimeFormat().resolvedOptions().timeZone,
    fresh = false,
  } = untrack(() => edited) ?? {};
  const wanted = $state({ name, cron, text, timeZone, fresh });

  const preview = new Loaded(async () => {
    const times = { cron: wanted.cron.trim(), timeZone: wanted.timeZone.trim() };
    if (!times.cron || !times.timeZone) return '';
    const next = (await client.schedules.preview(times)).times.map((at) => formatTime(at, times.timeZone));
    return `${cronInWords(times.cron)}, in ${times.timeZone}. Next: ${next.join('; ')}.`;
  });

  async function save(): Promise<void> {
    const sent = { ...wanted };
    const newName = sent.name.trim() || edited?.name;
    if (newName !== edited?.name && all.some((other) => other.name === newName))
      throw new Error(`There is a schedule named ${newName} already. Choose another name.`);
    const { maxTime, dialogTimeout, check, tries, checkTimeout } = edited ?? {};
    await client.schedules.add({
      ...sent,
      maxTime,
      dialogTimeout,
      check,
      tries,
      checkTimeout,
      name: newName,
      // Its text was shown with secrets hidden, which the daemon puts back.
      replaces: edited?.name,
      timeZone: sent.timeZone.trim(),
      session,
      retry: edited?.retry,
      paused: edited?.paused,
    });
    if (!edited)
      for (const field of ['name', 'cron', 'text'] as const)
        if (wanted[field] === sent[field]) wanted[field] = '';
    await done();
  }
</script>

<form
  class="stack grow"
  aria-label={edited ? `Edit ${edited.name}` : 'New schedule'}
  onsubmit={action.submit(save)}
>
  <div class="bar">
    <label class="grow">
      Schedule name <input
        placeholder="Optional"
        autocapitalize="off"
        bind:value={wanted.name}
        {@attach (field) => void (name && field.focus())}
      />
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
  <div class="bar">
    <label class="grow">
      <input type="checkbox" bind:checked={wanted.fresh} /> Begin a new conversation each time
    </label>
    {#if edited}<button type="button" onclick={done}>Cancel</button>{/if}
    <button aria-disabled={action.busy}>{edited ? 'Save schedule' : 'Add schedule'}</button>
  </div>
  <Alert text={action.error} />
</form>
