<script lang="ts">
  import { ClientError, type Failure, type Removed, type SessionStatus } from '@slipway/client';
  import { client, hasCode } from '../daemon/api.js';
  import { Action } from '../ui/action.svelte.js';
  import Alert from '../ui/Alert.svelte';

  let {
    session,
    onRemoved,
  }: { session: SessionStatus; onRemoved: (name: string, removed: Removed) => void } = $props();

  const action = new Action();
  let step = $state<'closed' | 'asking' | 'refused'>('closed');
  let stakes = $state<NonNullable<Failure['stakes']>>([]);

  async function remove(force: boolean): Promise<void> {
    // The session may leave the list, and this component the page, before the answer is here.
    const [{ name }, report] = [session, onRemoved];
    try {
      report(name, await client.sessions.remove(name, { force }));
    } catch (error) {
      stakes = (error instanceof ClientError && error.stakes) || [];
      if (stakes.length > 0 || hasCode(error, 'CORRUPT', 'NO_SUCH_SESSION', 'DISK_FULL')) step = 'refused';
      throw error;
    }
  }
  function toggle(): void {
    step = step === 'closed' ? 'asking' : 'closed';
    action.error = '';
    stakes = [];
  }
</script>

<button aria-expanded={step !== 'closed'} onclick={toggle}>Remove session</button>
{#if step !== 'closed'}
  <div class="banner stack" role="group" aria-label="Remove {session.name}">
    <p>
      This ends its agent, pauses its schedules and moves it to the trash for 30 days, with {session.queued >
      0
        ? `${session.queued} queued and `
        : ''}its worktree, if it has one.
    </p>
    <Alert text={action.error} />
    {#each stakes.filter(({ items }) => items.length > 1) as { kind, items }}
      <details>
        <summary>
          All {items.length}
          {kind === 'changes' ? 'files' : kind === 'used' ? 'sessions' : 'commits'}
        </summary>
        <pre>{items.join('\n')}</pre>
      </details>
    {/each}
    <div class="bar">
      {#if step === 'refused'}
        <button class="danger" aria-disabled={action.busy} onclick={() => action.run(() => remove(true))}>
          Remove anyway
        </button>
      {:else}
        <button class="danger" aria-disabled={action.busy} onclick={() => action.run(() => remove(false))}>
          Yes, remove it
        </button>
      {/if}
      <button onclick={toggle}>Keep it</button>
    </div>
  </div>
{/if}

<style>
  .banner {
    flex-basis: 100%;
  }
</style>
