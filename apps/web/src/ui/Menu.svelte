<!-- The rare controls of something, behind one button. A click on a button in it closes it, unless that has `data-stays`. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { label, children }: { label: string; children: Snippet } = $props();

  let isOpen = $state(false);
  let [menu, opener]: [HTMLElement?, HTMLElement?] = $state([]);

  function close(event: Event): void {
    const target = event.target as Element;
    if (!isOpen || target === opener) return;
    const isInside = menu?.contains(target);
    if (
      event instanceof KeyboardEvent
        ? event.key !== 'Escape'
        : isInside && !target.closest('button:not([data-stays])')
    )
      return;
    isOpen = false;
    if (menu?.contains(document.activeElement)) opener?.focus();
  }
</script>

<svelte:window onclick={close} onkeydown={close} />

<div class="menu" bind:this={menu}>
  <button
    type="button"
    class="quiet"
    aria-label={label}
    aria-expanded={isOpen}
    bind:this={opener}
    onclick={() => (isOpen = !isOpen)}
  >
    ⋯
  </button>
  {#if isOpen}<div class="card choices" role="group" aria-label={label}>{@render children()}</div>{/if}
</div>

<style>
  .menu {
    position: relative;
  }
  button {
    font-size: 1.1rem;
  }
  .choices {
    position: absolute;
    right: 0;
    z-index: 5;
    width: 14rem;
    max-height: none;
    box-shadow: 0 6px 24px #0003;
  }
  .choices > :global(label) {
    justify-content: start;
    white-space: nowrap;
  }
</style>
