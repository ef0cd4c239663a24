<!-- Whatever keeps a session from its work, with the buttons that mend it. -->
<script lang="ts">
  import type { SessionStatus } from '@slipway/client';
  import { client } from '../daemon/api.js';
  import { live } from '../daemon/live.svelte.js';
  import { Loaded } from '../daemon/loaded.svelte.js';
  import { describeFailure } from '../daemon/wording.js';
  import { Action } from '../ui/action.svelte.js';
  import Alert from '../ui/Alert.svelte';
  import Prose from '../ui/Prose.svelte';
  import Time from '../ui/Time.svelte';
  import Dialog from './Dialog.svelte';
  import { lastStarts } from './start-warnings.svelte.js';
  import { statusWord } from './status-word.js';

  let { session, offersRestart }: { session: SessionStatus; offersRestart?: boolean } = $props();

  const HOLDS = {
    auth: 'its key or login was refused',
    limit: 'it has reached a usage limit',
    outage: 'its model cannot be reached',
    budget: 'it has spent its tokens for today',
    other: 'its turns keep failing, for a cause that Slipway does not know',
  };
  // A restart may wait for a long turn, and a dialog must be answerable meanwhile.
  const [action, restarting] = [new Action(), new Action()];
  const { name, stale, dialog, held, exit, problem } = $derived(session);
  const isDown = $derived(['stopped', 'exited', 'lost'].includes(session.state));
  const situation = $derived([statusWord(session), dialog?.id].join());
  const drift = new Loaded(() => {
    void live.preferences;
    return stale ? client.sessions.drift({ session: name }) : undefined;
  });
  const changes = $derived.by(() => {
    const { changes: variables = [], settings = [] } = drift.value?.sessions[0] ?? {};
    const ofVariables = variables.map((item) => `${item.name} was ${item.change}`);
    return [...ofVariables, ...settings.map((setting) => `its ${setting} setting was changed`)].join(', ');
  });

  $effect(() => {
    void situation;
    action.error = '';
  });

  const restart = (whenIdle: boolean) =>
    restarting.run(async () => lastStarts.set(name, await client.sessions.restart(name, { whenIdle })));
</script>

{#if problem}
  <p class="banner" role="alert">
    {session.blocked ? 'It is blocked on its credential. ' : ''}<Prose text={describeFailure(problem)} />
  </p>
  {#if offersRestart}
    <p>
      <a
        href={problem.fix?.action === 'attach'
          ? `#/sessions/${name}/terminal`
          : session.blocked
            ? '#/variables'
            : '#/doctor'}
      >
        {problem.fix?.action === 'attach'
          ? 'Open its terminal'
          : session.blocked
            ? 'Edit its variables'
            : 'Open Doctor'}
      </a>
    </p>
  {/if}
{/if}
{#if exit}
  <p>It ended with {exit.signal ? `signal ${exit.signal}` : `status ${exit.code}`}.</p>
  {#if exit.lastLines.length > 0}<pre>{exit.lastLines.join('\n')}</pre>{/if}
{:else if session.state === 'lost' && !problem}
  <p>It should be running, but its process is gone.</p>
{/if}
{#if isDown && session.queued > 0}
  <p>{session.queued === 1 ? 'A prompt waits' : `${session.queued} prompts wait`} until it is restarted.</p>
{:else if session.stalled && session.turn === 'working'}
  <div class="banner bar">
    <p class="grow">Its turn has shown nothing new for more than 15 minutes.</p>
    <button onclick={() => action.run(() => client.sessions.interrupt(name, { keepQueue: true }))}>
      End the turn
    </button>
  </div>
{/if}
{#if offersRestart && isDown}
  <div><button aria-disabled={restarting.busy} onclick={() => restart(false)}>Restart</button></div>
{/if}
{#if held}
  <div class="banner bar">
    <p class="grow">
      Its queue is held, since {HOLDS[held.cause]}.
      {#if held.message}It said: “<Prose text={held.message} />”{/if}
      {#if held.nextTryAt && session.queued > 0 && !isDown}The next try is on <Time
          at={held.nextTryAt}
        />.{/if}
    </p>
    {#if held.cause === 'auth'}
      <a href="#/doctor">Log in, or change its key</a>
      <button aria-disabled={restarting.busy} onclick={() => restart(true)}>Restart with the new key</button>
    {/if}
    <button onclick={() => action.run(() => client.sessions.resumeQueue(name))}>Resume queue</button>
  </div>
{/if}
{#if stale}
  <div class="banner bar">
    <p class="grow">It runs with an old environment{changes ? `: ${changes}` : ''}.</p>
    <button aria-disabled={restarting.busy} onclick={() => restart(true)}>
      {restarting.busy ? 'Waiting until it is idle…' : 'Restart when idle'}
    </button>
  </div>
{/if}
{#if dialog}
  {#key dialog.id}
    <Dialog {dialog} onAnswer={(answer) => action.run(() => client.sessions.answer(name, answer))} />
  {/key}
{/if}
<Alert text={action.error || restarting.error} />
