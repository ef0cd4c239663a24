// Lays a transcript out as turns. The history adds what a transcript cannot know, such as a crash.
import type { History, Turn } from '@slipway/client';
import type { Entry } from './transcript.svelte.js';

export type Item = { readonly key: unknown } & (
  | { readonly type: 'prompt' | 'reply' | 'note' | 'error'; readonly text: string }
  | { readonly type: 'tool'; readonly name: string; readonly text: string; readonly callId?: string }
  | { readonly type: 'outcome'; readonly outcome: string; readonly recorded?: Turn }
  | { readonly type: 'mark'; readonly text: string; readonly at?: string }
);

const MARKED = new Set(['crashed', 'lost', 'restarted', 'exited']);
// A prompt is written to the transcript a moment before or after its turn is written to the history.
const SAME_TURN_MS = 60_000;

export function buildTimeline(
  entries: readonly Entry[],
  history: History | undefined,
  isCut: boolean,
): Item[] {
  const turns = splitTurns(entries);
  const from = isCut ? (entries.find(({ at }) => at)?.at ?? '') : '';
  const marks = (history?.events ?? []).filter(({ type, at }) => MARKED.has(type) && at >= from);
  const takeMarks = (before = '~'): Item[] =>
    marks
      .splice(0, marks.findLastIndex(({ at }) => at < before) + 1)
      .map(({ type, at, message }) => ({ key: `${type} ${at}`, type: 'mark', text: message, at }));

  const items = turns.flatMap((turn) => [
    ...takeMarks(turn[0]?.at ?? ''),
    ...joinReplies(turn.flatMap(toItem)),
    ...findOutcome(turn, history),
  ]);
  return [...items, ...takeMarks()];
}

function splitTurns(entries: readonly Entry[]): Entry[][] {
  const turns: Entry[][] = [];
  for (const entry of entries) {
    const isOwn = entry.type === 'turn-began' && turns.at(-1)?.some(({ type }) => type === 'turn-ended');
    if (turns.length === 0 || isOwn || ['prompt', 'command', 'new-conversation'].includes(entry.type))
      turns.push([]);
    turns.at(-1)?.push(entry);
  }
  return turns;
}

function toItem(entry: Entry): Item[] {
  switch (entry.type) {
    case 'prompt':
    case 'command':
      return [{ key: entry, type: 'prompt', text: entry.text }];
    case 'text':
      return [{ key: entry, type: 'reply', text: entry.text }];
    case 'notice':
    case 'blocked':
    case 'skipped':
      return [{ key: entry, type: 'note', text: entry.text }];
    case 'error':
    case 'tool':
      return [{ key: entry, ...entry }];
    case 'new-conversation':
      return [{ key: entry, type: 'mark', text: 'A new conversation begins' }];
    default:
      return [];
  }
}

/** Joins the parts of a message during which the agent paused. */
function joinReplies(items: readonly Item[]): Item[] {
  const joined: Item[] = [];
  for (const item of items) {
    const last = joined.at(-1);
    const { continues } = item.key as { continues?: boolean };
    if (continues && item.type === 'reply' && last?.type === 'reply')
      joined.splice(-1, 1, { ...last, text: last.text + item.text });
    else joined.push(item);
  }
  return joined;
}

function findOutcome(turn: readonly Entry[], history: History | undefined): Item[] {
  const [first] = turn;
  const distance = ({ startedAt }: { startedAt: string }): number =>
    Math.abs(Date.parse(startedAt) - Date.parse(first?.at ?? ''));
  const [recorded] = (history?.turns ?? [])
    .filter(
      (item) =>
        first?.type === 'prompt' &&
        first.text.trim().slice(0, 8) === item.text.slice(0, 8) &&
        distance(item) < SAME_TURN_MS,
    )
    .toSorted((a, b) => distance(a) - distance(b));

  const error = turn.findLast((entry) => entry.type === 'error');
  const has = (type: Entry['type']): boolean => turn.some((entry) => entry.type === type);
  const shown = error
    ? error.crashed
      ? 'crashed'
      : 'error'
    : has('interrupted')
      ? 'interrupted'
      : has('blocked') && first?.type === 'prompt' && !has('text')
        ? 'undelivered'
        : has('turn-ended')
          ? 'ended'
          : undefined;
  // The history has only a prompt's latest attempt, so the transcript's own error comes first.
  const outcome =
    shown && shown !== 'ended' && recorded?.outcome !== 'cut-off'
      ? shown
      : recorded && recorded.outcome !== 'open'
        ? recorded.outcome
        : shown;
  return outcome ? [{ key: turn, type: 'outcome', outcome, recorded }] : [];
}
