<script lang="ts">
  import type { QueuedPrompt, Removed, SessionStatus } from '@slipway/client';
  import Conversations from '../conversation/Conversations.svelte';
  import { client } from '../daemon/api.js';
  import { describeFailure } from '../daemon/wording.js';
  import Schedules from '../schedules/Schedules.svelte';
  import Terminal from '../terminal/Terminal.svelte';
  import { Action } from '../ui/action.svelte.js';
  import Alert from '../ui/Alert.svelte';
  import Badge from '../ui/Badge.svelte';
  import Menu from '../ui/Menu.svelte';
  import Prose from '../ui/Prose.svelte';
  import { route } from '../ui/route.svelte.js';
  import { formatSpan } from '../ui/time.js';
  import Attention from './Attention.svelte';
  import Dropped from './Dropped.svelte';
  import PromptBox from './PromptBox.svelte';
  import Queue from './Queue.svelte';
  import RemoveSession from './RemoveSession.svelte';
  import Settings from './Settings.svelte';
  import { lastStarts } from './start-warnings.svelte.js';
  import { statusWord } from './status-word.js';

  let {
    session,
    onRemoved,
  }: { session: SessionStatus; onRemoved: (name: string, removed: Removed) => void } = $props();

  const action = new Action();
  let dropped = $state.raw<readonly QueuedPrompt[]>([]);
  let isRemoving = $state(false);
  const { name, startedAt, timeLimit, state: lifeState } = $derived(session);
  const isInTurn = $derived(session.turn === 'working' || session.turn === 'waiting');
  const isAlive = $derived(lifeState === 'running' || lifeState === 'starting');
  const showsTerminal = $derived(route.parts[2] === 'terminal');
  const start = $derived(lastStarts.get(name));
  const warnings = $derived(isAlive && start?.session.startedAt === startedAt ? start.warnings : []);

  // What was said about one state of the session is not true of the next.
  $effect(() => {
    void [lifeState, startedAt];
    action.error = '';
  });

  const restart = (fresh: boolean) =>
    action.run(async () => lastStarts.set(name, await client.sessions.restart(name, { fresh })));
  const onDropped = (result: { dropped: readonly QueuedPrompt[] }) =>
    (dropped = [...dropped, ...result.dropped]);
  const toggleTerminal = () => (location.hash = `/sessions/${name}${showsTerminal ? '' : '/terminal'}`);
</script>

<div class="stack">
  <section class="card padded stack" aria-label={name}>
    <header>
      <div>
        <h2>{name} <span role="status"><Badge word={statusWord(session)} /></span></h2>
        <p class="muted">
          {[session.agent, session.transport === 'acp' && 'ACP', session.cwd, session.branch]
            .filter(Boolean)
            .join(' · ')}
        </p>
      </div>
      {#if showsTerminal}
        <button onclick={toggleTerminal}>Close terminal</button>
      {:else if isInTurn}
        <button
          aria-disabled={action.busy}
          onclick={() => action.run(() => client.sessions.interrupt(name).then(onDropped))}
        >
          Interrupt
        </button>
      {:else if !isAlive}
        <button class="primary" aria-disabled={action.busy} onclick={() => restart(false)}>Restart</button>
      {/if}
      <Menu label="More for {name}">
        {#if !showsTerminal}<button onclick={toggleTerminal}>Terminal</button>{/if}
        {#if isAlive || showsTerminal}<button onclick={() => restart(false)}>Restart</button>{/if}
        <button onclick={() => restart(true)}>New conversation</button>
        <button onclick={() => action.run(() => client.sessions.stop(name))}>Stop</button>
        <button class="danger" onclick={() => (isRemoving = true)}>Remove session</button>
      </Menu>
    </header>
    {#if isRemoving}<RemoveSession {session} {onRemoved} cancel={() => (isRemoving = false)} />{/if}
    <Alert text={action.error} />
    {#each warnings as warning}<p class="warning" role="status">
        <Prose text={describeFailure(warning)} />
      </p>{/each}
    {#if showsTerminal}
      {#key `${startedAt} ${isAlive}`}<Terminal session={name} />{/key}
    {:else}
      <Conversations {session} />
    {/if}
    {#if timeLimit}
      <p class="bar muted">
        <progress aria-label="Time against its limit" value={timeLimit.usedMs} max={timeLimit.mostMs}
        ></progress>
        This turn has used {formatSpan(timeLimit.usedMs)} of {formatSpan(timeLimit.mostMs)}.
      </p>
    {/if}
    <Attention {session} />
    <Queue {session} {onDropped} />
    <Dropped bind:prompts={dropped} session={name} />
    <PromptBox {session} />
  </section>
  <Schedules session={name} />
  <Settings {session} />
</div>

<style>
  header {
    display: flex;
    gap: 0.5rem;
    align-items: start;
  }
  header > div:first-child {
    flex: 1;
    min-width: 0;
  }
  h2 {
    overflow-wrap: anywhere;
  }
  progress {
    accent-color: var(--accent);
  }
</style>
