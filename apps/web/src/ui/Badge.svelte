<script lang="ts">
  let { word }: { word: string } = $props();

  const TONES = {
    good: ['pass', 'idle', 'running', 'confirmed', 'pasted', 'ended', 'ran'],
    warn: [
      'warn',
      'waiting',
      'blocked',
      'lost',
      'unknown',
      'unconfirmed',
      'skipped',
      'held',
      'stale',
      'stuck',
      'unsaved',
      'stalled',
      'moved',
      'denied',
      'interrupted',
      'paused',
    ],
    bad: ['fail', 'error', 'crashed', 'cut-off', 'check-failed', 'failed', 'undelivered'],
    accent: ['working', 'starting', 'queued', 'open'],
  };
  const tone = $derived(Object.entries(TONES).find(([, words]) => words.includes(word))?.[0]);
</script>

<span class={tone}>{word}</span>

<style>
  span {
    display: inline-block;
    flex: none;
    min-width: 3.6rem;
    padding: 0.05rem 0.6rem;
    border-radius: 1rem;
    font-size: 0.78rem;
    font-weight: 600;
    text-align: center;
    white-space: nowrap;
    color: var(--muted);
    background: color-mix(in srgb, currentColor 12%, transparent);
  }
  .good {
    color: var(--good);
  }
  .warn {
    color: var(--warn);
  }
  .bad {
    color: var(--bad);
  }
  .accent {
    color: var(--accent);
  }
</style>
