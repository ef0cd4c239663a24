<script lang="ts">
  import type { History, SessionStatus } from '@slipway/client';
  import { tick, untrack } from 'svelte';
  import { client, hasCode } from '../daemon/api.js';
  import { describeError } from '../daemon/wording.js';
  import { Action } from '../ui/action.svelte.js';
  import Alert from '../ui/Alert.svelte';
  import { poll } from '../ui/poll.js';
  import { buildTimeline } from './timeline.js';
  import TimelineItem from './TimelineItem.svelte';
  import { Transcript } from './transcript.svelte.js';

  interface Props {
    session: SessionStatus;
    history?: History;
    /** Of an earlier conversation. */
    conversationId?: string;
  }
  let { session, history, conversationId }: Props = $props();

  const { name } = untrack(() => session);
  const transcript = new Transcript(
    name,
    untrack(() => conversationId),
  );
  const paging = new Action();
  const items = $derived(
    buildTimeline(
      transcript.entries,
      history && conversationId ? { ...history, events: [] } : history,
      transcript.earlier !== undefined,
    ),
  );
  /** Set for an agent whose transcript cannot be read. */
  let screen = $state<string>();
  let error = $state('');
  let list = $state<HTMLElement>();

  async function refresh(): Promise<void> {
    try {
      if (screen === undefined) await transcript.loadNew();
      else screen = (await client.sessions.screen(name)).text;
      error = '';
    } catch (failure) {
      if (hasCode(failure, 'NO_TRANSCRIPT', 'NOT_RUNNING')) screen = '';
      else if (!hasCode(failure, 'NO_ANSWER', 'UNAUTHORIZED')) error = describeError(failure);
    }
  }
  $effect(() => poll(refresh));

  // It follows the end of the conversation, unless the user has scrolled up.
  $effect.pre(() => {
    void items;
    if (!list || list.scrollHeight - list.scrollTop - list.clientHeight < 40)
      void tick().then(() => list?.scrollTo(0, list.scrollHeight));
  });

  async function loadEarlier(): Promise<void> {
    const fromEnd = list ? list.scrollHeight - list.scrollTop : 0;
    await transcript.loadEarlier();
    await tick();
    list?.scrollTo(0, list.scrollHeight - fromEnd);
  }
</script>

{#if screen !== undefined}
  <pre
    role="region"
    aria-label="Screen"
    hidden={Boolean(session.dialog ?? session.exit) || !screen}>{screen}</pre>
{:else}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, and Safari does not focus it by itself) -->
  <div class="stack" role="log" aria-label="Conversation" tabindex="0" bind:this={list}>
    {#if transcript.earlier}
      <p class="bar muted">
        This is only the end of the conversation. <button onclick={() => paging.run(loadEarlier)}>
          Load earlier turns
        </button>
      </p>
    {/if}
    {#each items as item (item.key)}
      <TimelineItem {item} callStatuses={transcript.callStatuses} />
    {:else}
      <p class="muted">Nothing has been said yet.</p>
    {/each}
  </div>
{/if}
<Alert text={error || paging.error} />

<style>
  div {
    position: relative;
    min-height: 8rem;
    max-height: 55vh;
    padding-block: 0.75rem;
    overflow: auto;
    overflow-anchor: none;
    border-block: 1px solid var(--line);
    grid-auto-rows: max-content;
  }
</style>
