<!-- One dialog, with a control for each kind of answer that it takes. -->
<script lang="ts">
  import type { SessionStatus } from '@slipway/client';

  interface Props {
    dialog: NonNullable<SessionStatus['dialog']>;
    onAnswer: (answer: { dialogId: string; choice?: string; text?: string }) => unknown;
  }
  let { dialog, onAnswer }: Props = $props();

  const { id: dialogId, choices, accepts } = $derived(dialog);
  let ticked = $state<number[]>([]);
  let text = $state('');

  const pick = (choice: string) => onAnswer({ dialogId, choice });
</script>

<div class="banner stack" role="group" aria-label="Dialog">
  <h3>It is waiting for an answer</h3>
  <pre>{dialog.text}</pre>
  <div class="bar">
    {#if accepts.includes('choices')}
      {#each choices as label, index}
        <label><input type="checkbox" value={index + 1} bind:group={ticked} /> {label}</label>
      {/each}
      <button disabled={ticked.length === 0} onclick={() => pick(ticked.join())}>Submit</button>
    {:else}
      {#each choices as label, index}
        <button onclick={() => pick(String(index + 1))}>{label}</button>
      {/each}
    {/if}
    {#if accepts.length === 0}<button onclick={() => pick('enter')}>enter</button>{/if}
    <button onclick={() => pick('esc')}>esc</button>
  </div>
  {#if accepts.includes('text')}
    <div class="bar">
      <textarea class="grow" rows="2" aria-label="Your own answer" bind:value={text}></textarea>
      <button disabled={!text.trim()} onclick={() => onAnswer({ dialogId, text })}>Answer</button>
    </div>
  {/if}
</div>

<style>
  [role='group'] button {
    white-space: normal;
    text-align: left;
  }
  /* The end of a command must not hide below the fold of a box. */
  [role='group'] pre {
    max-height: none;
  }
</style>
