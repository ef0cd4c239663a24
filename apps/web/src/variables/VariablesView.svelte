<script lang="ts">
  import type { RowScope } from '@slipway/preferences/schema';
  import { untrack } from 'svelte';
  import { client } from '../daemon/api.js';
  import { live } from '../daemon/live.svelte.js';
  import { Loaded } from '../daemon/loaded.svelte.js';
  import { Action } from '../ui/action.svelte.js';
  import Alert from '../ui/Alert.svelte';
  import Badge from '../ui/Badge.svelte';
  import { route } from '../ui/route.svelte.js';
  import Explanation from './Explanation.svelte';
  import { RowsState } from './rows.svelte.js';
  import RowsEditor from './RowsEditor.svelte';
  import { titleOf } from './scope.js';

  const stored = new Loaded(() => {
    void live.preferences;
    return client.variables.lists();
  });
  const opening = new Action();
  /** Lists that were opened here, and may have no stored rows yet. */
  let opened = $state.raw<RowScope[]>([]);
  let scope = $state.raw<RowScope>({});
  const wanted = $state({ agent: '', folder: '' });
  let typedName = $state('');
  /** A new object for each press, since the start-up files may have changed. */
  let explained = $state.raw<{ name: string }>();

  const keyOf = ({ agent, folder }: RowScope) => JSON.stringify([agent, folder]);
  const lists = $derived(
    new Map([{}, ...(stored.value?.lists ?? []), ...opened].map((list) => [keyOf(list), list])),
  );

  const states = $derived(new Map([...lists].map(([key, list]) => [key, untrack(() => RowsState.of(list))])));

  async function open(): Promise<void> {
    const agent = wanted.agent || undefined;
    const { folder } = await client.variables.rows({
      agent,
      folder: wanted.folder.trim() || undefined,
    });
    scope = { agent, folder };
    opened = [...opened, scope];
  }
</script>

<div class="stack">
  <h1>Variables</h1>
  <div class="columns">
    <div class="stack">
      <nav class="card choices" aria-label="Lists of rows">
        {#each lists as [key, list] (key)}
          <button aria-current={key === keyOf(scope)} onclick={() => (scope = list)}>
            {titleOf(list).replace(/^every/, 'Every')}
            {#if states.get(key)?.isDirty}<Badge word="unsaved" />{/if}
          </button>
        {/each}
      </nav>
      <form class="card padded stack" aria-label="Another list" onsubmit={opening.submit(open)}>
        <label>
          Rows for
          <select bind:value={wanted.agent}>
            <option value="">Every agent</option>
            {#each live.agents as { id, name } (id)}<option value={id}>{name}</option>{/each}
          </select>
        </label>
        <label>
          Only under <input
            class="mono"
            placeholder="~/work"
            autocapitalize="off"
            spellcheck="false"
            bind:value={wanted.folder}
          />
        </label>
        <div><button>Open list</button></div>
        <Alert text={opening.error} />
      </form>
    </div>
    {#if route.parts[0] === 'variables'}
      <div class="stack">
        <section class="card padded stack">
          <h2>{titleOf(scope).replace(/^every/, 'Every')}</h2>
          {#key keyOf(scope)}<RowsEditor {scope} />{/key}
        </section>
        <section class="card padded stack">
          <h2>Where does a variable come from?</h2>
          <form
            class="bar fields"
            onsubmit={opening.submit(async () => (explained = { name: typedName.trim() }))}
          >
            <label class="grow">
              Variable <input
                class="mono"
                required
                placeholder="PATH"
                spellcheck="false"
                bind:value={typedName}
              />
            </label>
            <button>Explain</button>
          </form>
          {#if explained}{#key explained}<Explanation name={explained.name} {scope} />{/key}{/if}
        </section>
      </div>
    {/if}
  </div>
</div>
