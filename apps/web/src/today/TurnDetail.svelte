<script lang="ts">
  import type { Turn } from '@slipway/client';
  import Markdown from '../conversation/Markdown.svelte';
  import TurnFacts from '../conversation/TurnFacts.svelte';
  import { client } from '../daemon/api.js';
  import { live } from '../daemon/live.svelte.js';
  import { Loaded } from '../daemon/loaded.svelte.js';
  import { Action } from '../ui/action.svelte.js';
  import Alert from '../ui/Alert.svelte';
  import Badge from '../ui/Badge.svelte';
  import Prose from '../ui/Prose.svelte';
  import { describeSource } from '../ui/readable.js';
  import { formatSpan } from '../ui/time.js';
  import Time from '../ui/Time.svelte';
  import { toneOf } from './night.js';

  let { listed, close }: { listed: Turn; close: () => void } = $props();

  const action = new Action();
  const whole = new Loaded(() => {
    void live.history;
    return client.sessions.history({ session: listed.session, id: listed.id });
  });
  const turn = $derived(whole.value?.turns[0] ?? listed);
  const { id, session, startedAt, endedAt } = $derived(turn);
</script>

<section
  class="card padded stack"
  aria-label="Turn"
  {@attach (card) => card.scrollIntoView({ block: 'nearest' })}
>
  <div class="bar">
    <p class="grow muted">
      <Badge word={turn.outcome} /> <a href="#/sessions/{session}">{session}</a> · <Time at={startedAt} />
      {#if endedAt}· {formatSpan(Date.parse(endedAt) - Date.parse(startedAt))}{/if}
      · from {describeSource(turn.source)}
    </p>
    {#if toneOf(turn) === 'bad'}
      <button onclick={() => action.run(() => client.sessions.resend(session, { ids: [id] }).then(close))}>
        Send again
      </button>
    {/if}
    <button class="quiet" onclick={close}>Close</button>
  </div>
  <pre>{turn.text}</pre>
  {#if turn.reply}<Markdown text={turn.reply} />{/if}
  {#if turn.error}<p class="error"><Prose text={turn.error} /></p>{/if}
  <TurnFacts {turn} />
  <Alert text={action.error} />
</section>
