<script lang="ts">
  import { ClientError, type Failure, type Removed, type SessionStatus } from '@slipway/client';
  import { client, hasCode } from '../daemon/api.js';
  import { Action } from '../ui/action.svelte.js';
  import Alert from '../ui/Alert.svelte';

  interface Props {
    session: SessionStatus;
    onRemoved: (name: string, removed: Removed) => void;
    cancel: () => void;
  }
  let { session, onRemoved, cancel }: Props = $props();

  const action = new Action();
  let isRefused = $state(false);
  let stakes = $state<NonNullable<Failure['stakes']>>([]);

  async function remove(): Promise<void> {
    // The session may leave the list, and this component the page, before the answer is here.
    const [{ name }, report] = [session, onRemoved];
    try {
      report(name, await client.sessions.remove(name, { force: isRefused }));
    } catch (error) {
      stakes = (error instanceof ClientError && error.stakes) || [];
      isRefused ||= stakes.length > 0 || hasCode(error, 'CORRUPT', 'NO_SUCH_SESSION', 'DISK_FULL');
      if (stakes.length === 0) throw error;
    }
  }
</script>

<div class="banner stack" role="group" aria-label="Remove {session.name}">
  <p>
    This ends its agent, pauses its schedules and moves it to the trash for 30 days, with {session.queued > 0
      ? `${session.queued} queued and `
      : ''}its worktree, if it has one.
  </p>
  <Alert text={action.error} />
  {#each stakes as { message, items }}
    <Alert text={message} />
    {#if items.length > 1}<pre>{items.join('\n')}</pre>{/if}
  {/each}
  <div class="bar">
    <button class="danger" aria-disabled={action.busy} onclick={() => action.run(remove)}>
      {isRefused ? 'Remove anyway' : 'Yes, remove it'}
    </button>
    <button onclick={cancel}>Keep it</button>
  </div>
</div>
