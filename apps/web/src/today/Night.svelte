<!-- A lane for each session over time, and the totals below. -->
<script lang="ts">
  import type { History, Turn } from '@slipway/client';
  import { formatCost, formatCount, toReadable } from '../ui/readable.js';
  import { formatTime, startOfYesterday } from '../ui/time.js';
  import {
    addUp,
    drawTurns,
    findTurnAt,
    MARKS,
    spanOf,
    toLanes,
    toneOf,
    TONES,
    type Lane,
    type Tone,
  } from './night.js';

  let { history, chosen = $bindable() }: { history: History; chosen?: Turn } = $props();

  const HOUR = 3_600_000;
  const TONE_NAMES = Object.keys(TONES) as Tone[];
  let width = $state(800);
  const lanes = $derived(toLanes(history));
  const totals = $derived(addUp(history.turns));
  const { from, now } = $derived.by(() => {
    const end = Date.now();
    const first = lanes.reduce(
      (time, { turns, marks }) =>
        Math.min(time, ...[turns[0]?.startedAt, marks[0]?.at].flatMap((at) => (at ? Date.parse(at) : []))),
      end - HOUR,
    );
    return { from: Math.max(first, Date.parse(startOfYesterday())), now: end };
  });
  const msPerPixel = $derived((now - from) / Math.max(width - 16, 1));
  const xOf = (time: number) => Math.max(8 + (time - from) / msPerPixel, 0);
  const ticks = $derived.by(() => {
    const step =
      [0.25, 0.5, 1, 2, 3, 6, 12].map((hours) => hours * HOUR).find((ms) => ms / msPerPixel > 60) ??
      24 * HOUR;
    const midnight = Date.parse(startOfYesterday());
    return Array.from(
      { length: Math.ceil((now - midnight) / step) },
      (_, index) => midnight + index * step,
    ).filter((time) => xOf(time) > 18 && xOf(time) < width - 18);
  });

  function pick({ turns }: Lane, event: MouseEvent): void {
    const x = event.clientX - (event.currentTarget as Element).getBoundingClientRect().left;
    chosen =
      event.detail === 0 ? turns.at(-1) : findTurnAt(turns, from + (x - 8) * msPerPixel, 5 * msPerPixel, now);
  }
  function step({ turns }: Lane, { key }: KeyboardEvent): void {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (by)
      chosen = turns.at(
        (Math.max(
          turns.findIndex(({ id }) => id === chosen?.id),
          0,
        ) +
          by) %
          turns.length,
      );
  }
</script>

<section class="card" aria-label="The night">
  <div class="lanes">
    <span></span>
    <div class="axis muted" bind:clientWidth={width} aria-hidden="true">
      {#each ticks as time (time)}
        <span style:left="{xOf(time)}px">
          {new Date(time).toLocaleTimeString(undefined, {
            hour: '2-digit',
            minute: '2-digit',
            hourCycle: 'h23',
          })}
        </span>
      {/each}
    </div>
    {#each lanes as lane (lane.session)}
      {const { session, turns, marks } = $derived(lane)}
      <a href="#/sessions/{session}" title={session}>{session}</a>
      <button
        aria-label="{session}: {turns.length} turns, of which {turns.filter((turn) => toneOf(turn) === 'bad')
          .length} failed. The arrow keys go through them."
        onclick={(event) => pick(lane, event)}
        onkeydown={(event) => step(lane, event)}
      >
        <svg viewBox="0 -38 {width} 42" aria-hidden="true">
          <path
            class="grid"
            d="M0 .5H{width}{ticks.map((time) => `M${Math.round(xOf(time)) + 0.5} -38V4`).join('')}"
          />
          {#if chosen?.session === session}
            {const [left = 0, right = 0] = $derived(spanOf(chosen, now).map(xOf))}
            <rect x={left - 3} y="-28" width={Math.max(right - left, 3) + 6} height="31" rx="3" />
          {/if}
          {#each TONE_NAMES as tone (tone)}<path class={tone} d={drawTurns(turns, tone, xOf, now)} />{/each}
          {#each new Map(marks.map( (mark) => [`${mark.type} ${Math.round(xOf(Date.parse(mark.at)) / 8)}`, mark] )).values() as { type, at, message }}
            <text x={xOf(Date.parse(at))} y="-26">
              {MARKS[type]?.sign}<title>{formatTime(at)}: {toReadable(message)}</title>
            </text>
          {/each}
        </svg>
      </button>
    {/each}
  </div>
  <p class="bar muted legend">
    {#each TONE_NAMES as tone (tone)}<span>
        <i class={tone} style:height="{TONES[tone].height * 0.7}px"></i>
        {TONES[tone].label}
      </span>{/each}
    {#each Object.values(MARKS) as { sign, label } (sign)}<span><b>{sign}</b> {label}</span>{/each}
  </p>
  <dl aria-label="Totals">
    <div>
      <dt>Turns</dt>
      <dd>
        {history.turns.length.toLocaleString()}{history.more ? '+' : ''}
        <small>{totals.failed.toLocaleString()} failed</small>
      </dd>
    </div>
    <div>
      <dt>Checks</dt>
      <dd>{totals.checked.toLocaleString()} <small>{totals.passed.toLocaleString()} passed</small></dd>
    </div>
    <div>
      <dt>Denials</dt>
      <dd>{totals.denied.toLocaleString()}</dd>
    </div>
    <div>
      <dt>Tokens</dt>
      <dd>
        {formatCount(totals.tokens)}
        {#if totals.cost > 0}<small>{formatCost(totals.cost)} reported</small>{/if}
      </dd>
    </div>
  </dl>
</section>

<style>
  .lanes {
    display: grid;
    grid-template-columns: min(9rem, 24%) minmax(0, 1fr);
    column-gap: 0.5rem;
    align-items: end;
    max-height: 31.5rem;
    margin: 0.75rem 1rem;
    overflow: hidden auto;
  }
  .axis {
    position: sticky;
    top: 0;
    height: 1.3rem;
    font-size: 0.75rem;
    background: var(--card);
  }
  .axis span {
    position: absolute;
    translate: -50%;
  }
  a {
    overflow: hidden;
    font-weight: 500;
    color: inherit;
    text-decoration: none;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  button {
    padding: 0;
    border: none;
    border-radius: 0;
    outline-offset: -2px;
  }
  svg {
    display: block;
    width: 100%;
    height: 42px;
  }
  path,
  text {
    fill: currentColor;
  }
  text {
    font-size: 13px;
    font-weight: 700;
    text-anchor: middle;
  }
  rect {
    fill: none;
    stroke: var(--text);
  }
  .grid {
    stroke: var(--line);
  }
  .good {
    color: var(--good);
  }
  .open {
    color: var(--accent);
  }
  .warn {
    color: var(--warn);
  }
  .bad {
    color: var(--bad);
  }
  .legend {
    gap: 0.1rem 1rem;
    align-items: baseline;
    padding: 0 1rem 0.75rem;
    font-size: 0.8rem;
  }
  i {
    display: inline-block;
    width: 6px;
    background: currentColor;
  }
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8.5rem, 1fr));
    gap: 0.5rem;
    padding: 0.75rem 1rem;
    border-top: 1px solid var(--line);
  }
  dt,
  small {
    display: inline-block;
    font-size: 0.85rem;
    font-weight: 400;
    color: var(--muted);
  }
  dd {
    font-size: 1.35rem;
    font-weight: 600;
  }
</style>
