<script lang="ts">
  import type { Removed, SessionStatus } from '@slipway/client';
  import Conversation from '../conversation/Conversation.svelte';
  import { client } from '../daemon/api.js';
  import { describeFailure } from '../daemon/wording.js';
  import Schedules from '../schedules/Schedules.svelte';
  import Terminal from '../terminal/Terminal.svelte';
  import { Action } from '../ui/action.svelte.js';
  import Alert from '../ui/Alert.svelte';
  import Badge from '../ui/Badge.svelte';
  import { route } from '../ui/route.svelte.js';
  import Attention from './Attention.svelte';
  import PromptBox from './PromptBox.svelte';
  import Queue from './Queue.svelte';
  import RemoveSession from './RemoveSession.svelte';
  import { lastStarts } from './start-warnings.svelte.js';
  import { statusWord } from './status-word.js';

  let {
    session,
    onRemoved,
  }: { session: SessionStatus; onRemoved: (name: string, removed: Removed) => void } = $props();

  const action = new Action();
  let interruption = $state('');
  const { name, startedAt, state: lifeState } = $derived(session);
  const isWorking = $derived(session.turn === 'working');
  const isAlive = $derived(lifeState === 'running' || lifeState === 'starting');
  const showsTerminal = $derived(route.parts[2] === 'terminal');
  const start = $derived(lastStarts.get(name));
  const warnings = $derived(isAlive && start?.session.startedAt === startedAt ? start.warnings : []);

  // What was said about one state of the session is not true of the next.
  $effect(() => {
    void [lifeState, startedAt];
    action.error = '';
    interruption = '';
  });
  $effect(() => {
    if (isWorking) interruption = '';
  });

  async function restart(fresh: boolean): Promise<void> {
    lastStarts.set(name, await client.sessions.restart(name, { fresh }));
  }
  async function interrupt(): Promise<void> {
    const { interrupted, dropped } = await client.sessions.interrupt(name);
    interruption = [
      interrupted ? 'Interrupted.' : 'There was no turn to interrupt.',
      ...dropped.map(({ text }) => `Dropped: “${text.slice(0, 200)}”`),
    ].join(' ');
  }
</script>

<div class="stack">
  <section class="card padded stack" aria-label={name}>
    <div>
      <h2>{name} <span role="status"><Badge word={statusWord(session)} /></span></h2>
      <p class="muted">
        {[session.agent, session.transport === 'acp' && 'ACP', session.cwd, session.branch]
          .filter(Boolean)
          .join(' · ')}
      </p>
    </div>
    <div class="bar">
      <button aria-disabled={action.busy} onclick={() => action.run(interrupt)}>Interrupt</button>
      <button aria-disabled={action.busy} onclick={() => action.run(() => restart(false))}>Restart</button>
      <button aria-disabled={action.busy} onclick={() => action.run(() => restart(true))}>
        New conversation
      </button>
      <button aria-disabled={action.busy} onclick={() => action.run(() => client.sessions.stop(name))}>
        Stop
      </button>
      <button onclick={() => (location.hash = `/sessions/${name}${showsTerminal ? '' : '/terminal'}`)}>
        {showsTerminal ? 'Close terminal' : 'Terminal'}
      </button>
      <RemoveSession {session} {onRemoved} />
    </div>
    <Alert text={action.error} />
    {#if interruption}<p class="muted" role="status">{interruption}</p>{/if}
    {#each warnings as warning}<p class="warning" role="status">{describeFailure(warning)}</p>{/each}
    {#if showsTerminal}
      {#key `${startedAt} ${isAlive}`}<Terminal session={name} />{/key}
    {:else}
      <Conversation {session} />
    {/if}
    <Attention {session} />
    <Queue {session} />
    <PromptBox {session} />
  </section>
  <Schedules {session} />
</div>
