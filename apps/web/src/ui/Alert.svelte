<script lang="ts">
  import Prose from './Prose.svelte';

  let { text }: { text: string } = $props();
</script>

{#if text}<p class="error" role="alert"><Prose {text} /></p>{/if}
