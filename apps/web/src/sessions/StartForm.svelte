<script lang="ts">
  import { agentSettings, type StartRequest } from '@slipway/client/settings';
  import { client } from '../daemon/api.js';
  import { live } from '../daemon/live.svelte.js';
  import { labelOf, POLICIES } from '../daemon/wording.js';
  import { Action } from '../ui/action.svelte.js';
  import Alert from '../ui/Alert.svelte';
  import { PromptDraft } from './prompt-draft.svelte.js';
  import { lastStarts } from './start-warnings.svelte.js';

  const action = new Action();
  const wanted = $state({
    name: '',
    agent: 'claude',
    cwd: '~',
    worktree: false as boolean,
    prompt: '',
  } satisfies StartRequest);
  const overAcp = $state<Record<string, string>>({ approve: 'ask' });
  const typedSettings = Object.entries(agentSettings.shape).flatMap(([field, { def }]) =>
    def.innerType.type === 'string' ? [field] : [],
  );
  const worktree = $state({ base: '', branch: '', setup: '' } satisfies Partial<StartRequest>);
  const agent = $derived(live.agents.find(({ id }) => id === wanted.agent));
  let transport = $derived(agent?.transport ?? 'terminal');

  async function start(): Promise<void> {
    const fields = {
      ...wanted,
      transport,
      ...(transport === 'acp' && overAcp),
      ...(wanted.worktree && worktree),
    };
    const filled = Object.entries(fields).filter(([, value]) => value !== '');
    const result = await client.sessions.start({
      name: wanted.name,
      agent: wanted.agent,
      ...Object.fromEntries(filled),
    });
    const { name } = result.session;
    lastStarts.set(name, result);
    PromptDraft.of(name).receipt = result.receipt;
    if (result.receipt?.receipt === 'failed') PromptDraft.of(name).text = fields.prompt;
    [wanted.name, wanted.prompt, worktree.branch] = ['', '', ''];
    location.hash = `/sessions/${name}`;
  }
</script>

<form class="card padded stack" aria-label="New session" onsubmit={action.submit(start)}>
  <h2>New session</h2>
  <p class="muted">The agent keeps running when you close this page.</p>
  <div class="bar">
    <label class="grow">
      Name <input required placeholder="scout" autocapitalize="off" bind:value={wanted.name} />
    </label>
    <label class="grow">
      Agent
      <select bind:value={wanted.agent}>
        {#each live.agents as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    </label>
    <label class="grow">
      Transport
      <select bind:value={transport}>
        <option value="terminal" disabled={!agent?.hasTerminal}>Terminal</option>
        <option value="acp" disabled={!agent?.hasAcp}>ACP</option>
      </select>
    </label>
  </div>
  {#if transport === 'acp'}
    <div class="bar">
      {#each typedSettings as field (field)}
        <label class="grow">
          {labelOf(field)}
          <input
            placeholder="the agent's default"
            autocapitalize="off"
            spellcheck="false"
            bind:value={overAcp[field]}
          />
        </label>
      {/each}
      <label class="grow">
        Approval policy
        <select bind:value={overAcp.approve}>
          {#each Object.entries(POLICIES) as [policy, label] (policy)}<option value={policy}>
              {label}
            </option>{/each}
        </select>
      </label>
    </div>
  {:else if agent?.hasAcp}
    <p class="muted">
      In a terminal, the agent's own settings choose its model and what it may do. Over ACP you choose them
      here.
    </p>
  {/if}
  <label>
    Folder <input class="mono" required autocapitalize="off" spellcheck="false" bind:value={wanted.cwd} />
  </label>
  <label><input type="checkbox" bind:checked={wanted.worktree} /> Work in a new git worktree</label>
  {#if wanted.worktree}
    <div class="bar">
      <label class="grow">
        Start from <input class="mono" placeholder="HEAD" autocapitalize="off" bind:value={worktree.base} />
      </label>
      <label class="grow">
        Branch <input
          class="mono"
          placeholder="slipway/{wanted.name || 'scout'}"
          autocapitalize="off"
          bind:value={worktree.branch}
        />
      </label>
      <label class="grow">
        Setup command <input
          class="mono"
          placeholder="npm ci"
          autocapitalize="off"
          bind:value={worktree.setup}
        />
      </label>
    </div>
  {/if}
  <label>First prompt <textarea rows="3" placeholder="Optional" bind:value={wanted.prompt}></textarea></label>
  <div>
    <button class="primary" aria-disabled={action.busy}>{action.busy ? 'Starting…' : 'Start'}</button>
  </div>
  <Alert text={action.error} />
</form>
