// Lays the history out as lanes, and adds it up.
import type { History, HistoryEvent, Turn } from '@slipway/client';

export type Tone = 'good' | 'warn' | 'bad' | 'open';

export interface Lane {
  readonly session: string;
  readonly turns: readonly Turn[];
  readonly marks: readonly HistoryEvent[];
}

export const MARKS: Partial<Record<HistoryEvent['type'], { sign: string; label: string }>> = {
  held: { sign: '‖', label: 'held' },
  moved: { sign: '→', label: 'moved to a fallback' },
  restarted: { sign: '↻', label: 'restarted' },
};

/** The height of a bar says its tone without colour. */
export const TONES: Record<Tone, { height: number; label: string }> = {
  good: { height: 8, label: 'ended' },
  open: { height: 3, label: 'running' },
  warn: { height: 15, label: 'interrupted or unknown' },
  bad: { height: 24, label: 'failed' },
};

export function toneOf({ outcome }: Turn): Tone {
  if (outcome === 'ended') return 'good';
  return outcome === 'open' ? outcome : outcome === 'interrupted' || outcome === 'unknown' ? 'warn' : 'bad';
}

export const spanOf = ({ startedAt, endedAt, outcome }: Turn, now: number): [number, number] => [
  Date.parse(startedAt),
  outcome === 'open' ? now : Date.parse(endedAt ?? startedAt),
];

export function toLanes({ turns, events }: History): Lane[] {
  const lanes = new Map<string, { session: string; turns: Turn[]; marks: HistoryEvent[] }>();
  function laneOf(session: string): { turns: Turn[]; marks: HistoryEvent[] } {
    const lane = lanes.get(session) ?? { session, turns: [], marks: [] };
    lanes.set(session, lane);
    return lane;
  }
  for (const turn of turns) laneOf(turn.session).turns.push(turn);
  for (const event of events) if (MARKS[event.type]) laneOf(event.session).marks.push(event);
  return [...lanes.values()].sort((a, b) => a.session.localeCompare(b.session));
}

/** One SVG path for all the turns of a tone, which stays quick with thousands. `xOf` gives pixels. */
export function drawTurns(
  turns: readonly Turn[],
  tone: Tone,
  xOf: (time: number) => number,
  now: number,
): string {
  const bars = turns
    .filter((turn) => toneOf(turn) === tone)
    .map((turn) => {
      const [left = 0, right = 0] = spanOf(turn, now).map((time) => Math.round(xOf(time)));
      return `M${left} 0v-${TONES[tone].height}h${Math.max(right - left, 3)}V0z`;
    });
  return [...new Set(bars)].join('');
}

/** The turn at a time. Where several are within `slackMs`, one that has failed comes first, as it does in the picture. */
export function findTurnAt(
  turns: readonly Turn[],
  time: number,
  slackMs: number,
  now: number,
): Turn | undefined {
  function distanceTo(turn: Turn): number {
    const [from, to] = spanOf(turn, now);
    const distance = Math.max(from - time, time - to, 0);
    return distance < slackMs && toneOf(turn) === 'bad' ? distance - slackMs : distance;
  }
  return turns.reduce<Turn | undefined>(
    (best, turn) => (best && distanceTo(best) <= distanceTo(turn) ? best : turn),
    undefined,
  );
}

export function addUp(
  turns: readonly Turn[],
): Record<'failed' | 'checked' | 'passed' | 'denied' | 'tokens' | 'cost', number> {
  const sum = (of: (turn: Turn) => number | boolean | undefined): number =>
    turns.reduce((total, turn) => total + Number(of(turn) ?? 0), 0);
  return {
    failed: sum((turn) => toneOf(turn) === 'bad'),
    checked: sum(({ check }) => check !== undefined),
    passed: sum(({ check }) => check?.passed),
    denied: sum(({ denied }) => denied?.length),
    tokens: sum(({ tokens }) => tokens && tokens.input + tokens.output + tokens.cached),
    cost: sum(({ cost }) => cost),
  };
}
