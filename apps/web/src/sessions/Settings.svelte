<script lang="ts" module>
  /** By session, so that they outlive a look at another one. */
  const allEdits = $state<Record<string, Record<string, string>>>({});
</script>

<script lang="ts">
  import type { SessionStatus } from '@slipway/client';
  import { untrack } from 'svelte';
  import { client } from '../daemon/api.js';
  import { Loaded } from '../daemon/loaded.svelte.js';
  import { POLICIES } from '../daemon/wording.js';
  import { Action } from '../ui/action.svelte.js';
  import Alert from '../ui/Alert.svelte';
  import { AGENT_FIELDS, fromText, toText, TURN_FIELDS } from './setting-fields.js';

  let { session }: { session: SessionStatus } = $props();

  const APPLIES = {
    now: 'Saved, and in force.',
    'after-turn': 'Saved. It is in force after the running turn.',
    'at-start': 'Saved. It is in force at the next start.',
  };
  const { name, transport } = untrack(() => session);
  allEdits[name] ??= {};
  const edits = $derived(allEdits[name] ?? {});
  const isDirty = $derived(Object.keys(edits).length > 0);
  const action = new Action();
  let isOpen = $state(untrack(() => isDirty));
  let result = $state('');
  const stored = new Loaded(() => (isOpen ? client.sessions.settings(name) : undefined));
  const textOf = (key: string) => edits[key] ?? toText(Reflect.get(stored.value ?? {}, key));

  // On top of what is stored now, so that a change from elsewhere stays.
  async function save(): Promise<void> {
    const sent = Object.entries(edits);
    const { name: _, ...current } = await client.sessions.settings(name);
    const changed = Object.fromEntries(sent.map(([key, text]) => [key, fromText(key, text)]));
    const { applies } = await client.sessions.configure(name, { ...current, ...changed });
    await stored.reload();
    allEdits[name] = Object.fromEntries(
      Object.entries(edits).filter(
        ([key, text]) => !sent.some((item) => item[0] === key && item[1] === text),
      ),
    );
    result = APPLIES[applies];
  }
</script>

<details class="card padded" bind:open={isOpen}>
  <summary><h2>Settings</h2></summary>
  <form class="stack" aria-label="Settings" onsubmit={action.submit(save)}>
    {#if stored.value}
      {#if transport === 'acp'}
        <label>
          Requests that no rule covers
          <select bind:value={() => textOf('approve') || 'ask', (policy) => (edits.approve = policy)}>
            {#each Object.entries(POLICIES) as [policy, label] (policy)}<option value={policy}>
                {label}
              </option>{/each}
          </select>
        </label>
      {:else}
        <p class="muted">In a terminal, the agent's own settings choose its model and what it may do.</p>
      {/if}
      <div class="grid">
        {#each [...(transport === 'acp' ? AGENT_FIELDS : []), ...TURN_FIELDS] as { key, label, example, kind } (key)}
          <label>
            {label}
            {#if kind === 'list'}
              <textarea
                class="mono"
                rows="2"
                placeholder={example}
                spellcheck="false"
                bind:value={() => textOf(key), (text) => (edits[key] = text)}></textarea>
            {:else}
              <input
                placeholder={example}
                autocapitalize="off"
                spellcheck="false"
                bind:value={() => textOf(key), (text) => (edits[key] = text)}
              />
            {/if}
          </label>
        {/each}
      </div>
      <div class="bar">
        <button class={{ primary: isDirty }} aria-disabled={action.busy}>Save settings</button>
        <span class="muted" role="status">
          {action.busy ? 'Saving…' : isDirty ? 'Not saved yet' : result}
        </span>
      </div>
    {/if}
    <Alert text={action.error || stored.error} />
  </form>
</details>

<style>
  h2 {
    display: inline;
  }
  form {
    margin-top: 0.75rem;
  }
  .grid {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr));
    gap: 0.75rem;
    align-items: start;
  }
</style>
