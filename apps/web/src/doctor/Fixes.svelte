<script lang="ts">
  import type { CheckResult, TerminalJob } from '@slipway/client';
  import { client } from '../daemon/api.js';
  import Terminal from '../terminal/Terminal.svelte';
  import { Action } from '../ui/action.svelte.js';
  import Alert from '../ui/Alert.svelte';
  import { checks } from './checks.svelte.js';

  interface Props {
    check: string;
    fix: CheckResult['fix'];
    /** The id of an agent that can log in. */
    login?: string;
    canVerify: boolean;
    job?: TerminalJob;
  }
  let { check, fix, login, canVerify, job }: Props = $props();

  const action = new Action();
  const jobName = $derived(job?.name);
  const hasEnded = $derived(job?.running === false);
  const isBusy = $derived(action.busy || job?.running);
  /** Each run has a pane of its own to attach to. */
  let runs = $state(0);

  $effect(() => {
    void runs;
    if (hasEnded) queueMicrotask(() => void checks.run([check]));
  });

  async function start(body: Parameters<typeof client.jobs.start>[0]): Promise<void> {
    if (job?.running) return;
    await client.jobs.start(body);
    await checks.loadJobs();
    runs++;
  }
  async function close(): Promise<void> {
    const wasRunning = job?.running;
    if (jobName) await client.jobs.remove(jobName);
    await checks.loadJobs();
    // An agent that logs in inside its own screen never exits by itself.
    if (wasRunning) void checks.run([check]);
  }
</script>

<div class="bar">
  <button onclick={() => checks.run([check])}>Check again</button>
  {#if canVerify}<button title="Runs one small turn" onclick={() => checks.run([check], true)}>
      Verify key
    </button>{/if}
  {#if login && !fix?.description.startsWith('Log in')}
    <button aria-disabled={isBusy} onclick={() => action.run(() => start({ login }))}>Log in</button>
  {/if}
  {#if fix}
    {const { description } = $derived(fix)}
    <button
      class="primary"
      aria-disabled={isBusy}
      onclick={() => action.run(() => start({ check, description }))}
    >
      {description}
    </button>
    {#if fix.command}<code class="muted">$ {fix.command.join(' ')}</code>{/if}
  {/if}
</div>
{#if job && jobName}
  {#key runs}<Terminal job={jobName} />{/key}
  <div class="bar">
    <p class="grow muted" role="status">
      {job.running
        ? 'It goes on if you reload or leave this page.'
        : job.exitCode === 0
          ? 'It has finished.'
          : 'It has failed.'}
    </p>
    {#each job.running ? job.links : [] as link (link)}
      <a href={link} target="_blank" rel="noreferrer">Open {link.split('/')[2]}</a>
    {/each}
    <button onclick={() => action.run(close)}>Close terminal</button>
  </div>
{/if}
<Alert text={action.error} />

<style>
  button.primary {
    white-space: normal;
  }
</style>
