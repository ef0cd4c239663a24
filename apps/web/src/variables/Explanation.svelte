<script lang="ts">
  import type { RowScope } from '@slipway/preferences/schema';
  import { client } from '../daemon/api.js';
  import { live } from '../daemon/live.svelte.js';
  import { Loaded } from '../daemon/loaded.svelte.js';
  import { describeFailure } from '../daemon/wording.js';
  import Alert from '../ui/Alert.svelte';
  import Prose from '../ui/Prose.svelte';
  import { titleOf } from './scope.js';

  let { name, scope }: { name: string; scope: RowScope } = $props();

  const LAYERS: Record<string, string> = {
    floor: 'a default, since your login shell gave no answer',
    'login-shell': 'your login shell',
    inherited: "the daemon's own environment",
    shared: 'a row for every agent',
    folder: 'a row for a folder',
    agent: "the agent's own row",
    slipway: 'Slipway itself',
    git: "Slipway's settings for git",
  };
  const loaded = new Loaded(() => {
    void live.preferences;
    return client.variables.explain({ name, agent: scope.agent, cwd: scope.folder });
  });
  const found = $derived(loaded.value?.name === name ? loaded.value : undefined);
  const sourceOf = (layer: string) => LAYERS[layer] ?? layer;
</script>

<section class="stack" aria-label="Explanation of {name}" aria-live="polite">
  <Alert text={loaded.error} />
  {#if found}
    {const { layer, value, masked, row, shadowed, folders, trace } = $derived(found)}
    <p>
      <code>{name}</code>
      {#if layer === null}is not set for {titleOf(scope)}.
      {:else}
        is {value === null ? 'removed' : 'set'} by
        {row
          ? `row ${row.index} of ${titleOf({ folder: row.folder, agent: row.agent === '*' ? undefined : row.agent })}`
          : sourceOf(layer)}.
        {#if value && !masked && !folders}Its value is <code>{value}</code>.{/if}
      {/if}
    </p>
    {#each folders ? [] : shadowed as lost}
      <p class="muted">
        That overrides {lost.same ? 'the same' : 'another'} value from {sourceOf(lost.layer)}.
      </p>
    {/each}
    <ul>
      {#each folders ?? [] as { folder, layer: from, origin }}
        <li>
          <code>{folder}</code>
          <span class="muted">
            from {origin
              ? `${origin.file}:${origin.line}`
              : from === 'floor'
                ? 'the standard folders that Slipway adds'
                : sourceOf(from)}
          </span>
        </li>
      {:else}
        {#each trace?.origins ?? [] as { file, line, action, via }}
          <li>
            <code>{file}:{line}</code>
            {{ set: 'sets', changed: 'changes', unset: 'unsets' }[action]} it.
            {#if via.length > 0}<span class="muted">
                It is read from {via.map((place) => `${place.file}:${place.line}`).join(', ')}.
              </span>{/if}
          </li>
        {/each}
      {/each}
    </ul>
    {#if trace?.method === 'search' && trace.origins.length > 0}
      <p class="muted">Your shell cannot be traced, so these lines were found by searching its files.</p>
    {/if}
    {#if trace?.why}<p><Prose text={describeFailure(trace.why)} /></p>{/if}
  {:else if !loaded.error}
    <p class="muted">Tracing your shell's start-up files…</p>
  {/if}
</section>

<style>
  section {
    gap: 0.3rem;
    padding: 0.75rem;
    border-radius: 8px;
    background: var(--well);
  }
</style>
