<!-- A message from the daemon. What it has in backticks is set as code. -->
<script lang="ts">
  import { toReadable } from './readable.js';

  let { text = '' }: { text?: string } = $props();
</script>

{#each toReadable(text).split(/`([^`\n]+)`/) as part, index}{#if index % 2}<code>
      {part}
    </code>{:else}{part}{/if}{/each}
