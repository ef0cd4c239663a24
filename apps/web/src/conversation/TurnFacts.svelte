<!-- What the history knows of a turn besides its outcome: what it spent, what was denied, and its check. -->
<script lang="ts">
  import type { Turn } from '@slipway/client';
  import { formatCost, formatCount } from '../ui/readable.js';

  let { turn }: { turn: Turn } = $props();

  const DENIERS: Record<string, string> = { policy: 'its policy', timeout: 'a timeout' };
  const { tokens, cost, denied = [], check } = $derived(turn);
</script>

{#if tokens}
  <p class="muted">
    Tokens: {formatCount(tokens.input)} in, {formatCount(tokens.output)} out, {formatCount(tokens.cached)} cached{cost ===
    undefined
      ? ''
      : ` · ${formatCost(cost)}`}
  </p>
{/if}
{#each denied as { request, by }}
  <p class="warning">Denied by {DENIERS[by] ?? 'an answer'}: <code>{request}</code></p>
{/each}
{#if check}
  <details open={!check.passed}>
    <summary class={check.passed ? 'muted' : 'error'}>
      Its check {check.passed ? 'passed' : 'failed'}{check.tries > 1 ? ` at try ${check.tries}` : ''}
    </summary>
    <pre>{check.output || 'No output is kept.'}</pre>
  </details>
{/if}
