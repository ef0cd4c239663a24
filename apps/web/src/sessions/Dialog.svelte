<!-- One dialog, with a control for each kind of answer that it takes. -->
<script lang="ts">
  import type { SessionStatus } from '@slipway/client';
  import { toCardLines } from './dialog-text.js';

  interface Props {
    dialog: NonNullable<SessionStatus['dialog']>;
    onAnswer: (answer: { dialogId: string; choice?: string; text?: string }) => unknown;
  }
  let { dialog, onAnswer }: Props = $props();

  const { id: dialogId, choices, accepts } = $derived(dialog);
  const lines = $derived(toCardLines(dialog.text, choices));
  const isDiff = $derived(lines.some((line) => line.startsWith('@@ ')));
  const isQuestion = $derived(accepts.includes('choices') || accepts.includes('text'));
  let ticked = $state<number[]>([]);
  let text = $state('');

  const pick = (choice: string) => onAnswer({ dialogId, choice });
</script>

<div class="card padded stack" role="group" aria-label="Dialog">
  <h3>
    {isQuestion
      ? 'It has a question'
      : isDiff
        ? 'It asks to make this change'
        : 'It is waiting for an answer'}
  </h3>
  {#if lines.length > 0}
    <pre>{#each lines as line}<span
          class={{ added: isDiff && line[0] === '+', taken: isDiff && line[0] === '-' }}>{line}{'\n'}</span
        >{/each}</pre>
  {/if}
  {#each accepts.includes('choices') ? choices : [] as label, index}
    <label><input type="checkbox" value={index + 1} bind:group={ticked} /> {label}</label>
  {/each}
  <div class="bar">
    {#if accepts.includes('choices')}
      <button class="primary" disabled={ticked.length === 0} onclick={() => pick(ticked.join())}>
        Submit
      </button>
    {:else}
      {#each choices as label, index}<button onclick={() => pick(String(index + 1))}>{label}</button>{/each}
    {/if}
    {#if accepts.length === 0}<button onclick={() => pick('enter')}>Continue</button>{/if}
    <button class="quiet" onclick={() => pick('esc')}>Dismiss</button>
  </div>
  {#if accepts.includes('text')}
    <div class="bar">
      <textarea
        class="grow"
        rows="2"
        aria-label="Your own answer"
        placeholder="Your own answer"
        bind:value={text}></textarea>
      <button disabled={!text.trim()} onclick={() => onAnswer({ dialogId, text })}>Answer</button>
    </div>
  {/if}
</div>

<style>
  .card {
    border-left: 4px solid var(--warn);
  }
  button {
    white-space: normal;
    text-align: left;
  }
  button:not(.quiet, .primary) {
    border-color: var(--edge);
  }
  /* The end of a command must not hide below the fold of a box. */
  pre {
    max-height: none;
  }
  span {
    display: block;
  }
  .added {
    background: color-mix(in srgb, var(--good) 16%, transparent);
  }
  .taken {
    background: color-mix(in srgb, var(--bad) 16%, transparent);
  }
</style>
