<script lang="ts">
  import { describeError } from '../daemon/wording.js';
  import Alert from '../ui/Alert.svelte';

  let { job, session = '' }: { job?: string; session?: string } = $props();

  let element: HTMLElement;
  let attempt = $state(0);
  let hasEnded = $state(false);
  let error = $state('');

  $effect(() => {
    void attempt;
    const target = job === undefined ? { session } : { job };
    const detach = new AbortController();
    [hasEnded, error] = [false, ''];
    // The emulator is most of the page's code, so it is loaded only here.
    void import('./attach.js')
      .then(({ attachTerminal }) => attachTerminal(element, target, detach.signal))
      .catch((failure: unknown) => (error = describeError(failure)))
      .finally(() => (hasEnded = !detach.signal.aborted));
    return () => detach.abort();
  });
</script>

<div class="frame" role="group" aria-label="Terminal"><div bind:this={element}></div></div>
<Alert text={error} />
{#if hasEnded}
  <p class="bar muted">The terminal is detached. <button onclick={() => attempt++}>Attach again</button></p>
{:else}
  <p class="muted">Keys go to the terminal, and it hides no secrets. Shift+Esc leaves it.</p>
{/if}

<style>
  .frame {
    padding: 0.5rem;
    overflow-x: auto;
    border-radius: 8px;
    background: #000;
    isolation: isolate;
  }
  .frame > div {
    /* Agents need 80 columns, so a phone scrolls sideways. */
    min-width: 44rem;
    height: 30rem;
  }
</style>
