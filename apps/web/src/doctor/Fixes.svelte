<script lang="ts">
  import { empty, fixEvent, type Check } from '@slipway/daemon/wire';
  import { Action } from '../action.svelte.js';
  import Alert from '../Alert.svelte';
  import { call, stream } from '../api.js';

  let {
    check,
    fix,
    login,
    again,
  }: { check: string; fix: Check['fix']; login?: string; again: () => unknown } = $props();

  const [running, typing] = [new Action(), new Action()];
  let id = $state<string>();
  let output = $state('');
  let answer = $state('');
  // Colours and cursor moves, which only a terminal understands.
  const text = $derived(output.replace(/\x1b(\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(\x07|\x1b\\))/g, ''));
  const links = $derived([...new Set(text.match(/https:\/\/[^\s"'<>]+/g))]);

  async function start(body: object): Promise<void> {
    output = '';
    try {
      for await (const event of stream('POST /fixes', fixEvent, body)) {
        if (event.type === 'started') id = event.id;
        else if (event.type === 'output') output = (output + event.text).slice(-100_000);
        else if (!event.ok) throw new Error(event.error);
      }
    } finally {
      id = undefined;
      again();
    }
  }
  async function type(): Promise<void> {
    await call(`POST /fixes/${id}/input`, empty, { text: `${answer}\n` });
    answer = '';
  }
</script>

<div class="bar">
  <button onclick={again}>Check again</button>
  {#if login && !fix?.description.startsWith('Log in')}
    <button aria-disabled={running.busy} onclick={() => running.run(() => start({ login }))}>Log in</button>
  {/if}
  {#if fix}
    {const { description } = $derived(fix)}
    <button
      class="primary"
      aria-disabled={running.busy}
      onclick={() => running.run(() => start({ check, description }))}
    >
      {description}
    </button>
    {#if fix.command}<code class="muted">$ {fix.command.join(' ')}</code>{/if}
  {/if}
</div>
{#if text}<pre role="log" aria-label="Output">{text}</pre>{/if}
{#if id}
  {#each links as link (link)}
    <a href={link} target="_blank" rel="noreferrer">Open {link.split('/')[2]}</a>
  {/each}
  <form class="bar" onsubmit={typing.submit(type)}>
    <input
      class="grow mono"
      aria-label="Input for the command"
      placeholder="Paste a code, if it asks for one"
      autocomplete="off"
      bind:value={answer}
    />
    <button>Enter</button>
    <button type="button" onclick={() => typing.run(() => call(`DELETE /fixes/${id}`, empty))}>Cancel</button>
  </form>
{/if}
<Alert text={running.error || typing.error} />

<style>
  a {
    color: var(--accent);
  }
  button.primary {
    white-space: normal;
  }
</style>
