import type { HistoryLog, LogEntry } from './log.js';
import type { History, HistoryEvent, HistoryOptions, Turn } from './types.js';

const DEFAULT_LIMIT = 500;
const FAILURE =
  /"outcome":"(error|crashed|cut-off|check-failed|undelivered)"|"denied":\[|"type":"(crashed|lost|held|blocked|skipped)"/;

const timeOf = ({ outcome, startedAt, endedAt }: Turn): number =>
  outcome === 'open' ? Infinity : Date.parse(endedAt ?? startedAt);

/** The latest turns and events. It reads no further back than it must. `unwritten` is what is still going on. */
export function selectHistory(
  log: HistoryLog,
  {
    session,
    failed,
    since = 0,
    limit = DEFAULT_LIMIT,
  }: Omit<HistoryOptions, 'id' | 'since'> & { readonly since?: number } = {},
  unwritten: readonly LogEntry[] = [],
): History {
  const logs = log.list().filter(({ name }) => session === undefined || name === session);
  const [turns, events]: [Turn[], HistoryEvent[]] = [[], []];
  const keys = new Set<string>();
  let horizon = since;
  /** Whether it counts towards the limit. */
  function take({ key, turn, event }: LogEntry): boolean {
    const unique = `${(turn ?? event)?.session} ${key}`;
    if (keys.has(unique)) return false;
    keys.add(unique);
    if (event && Date.parse(event.at) >= since) events.push(event);
    return turn !== undefined && timeOf(turn) >= since && turns.push(turn) > 0;
  }

  for (const entry of unwritten) if (!failed || FAILURE.test(JSON.stringify(entry))) take(entry);
  for (const { name, changedAt } of logs) {
    // A file's time can be a little behind the clock.
    if (changedAt < horizon - 1000) break;
    let count = 0;
    for (const entry of log.readBackwards(name, failed ? FAILURE : undefined))
      if (entry.writtenAt < horizon || (take(entry) && ++count > limit)) break;
    const firstLeftOut = turns.sort((a, b) => timeOf(b) - timeOf(a))[limit];
    if (firstLeftOut) horizon = Math.max(horizon, timeOf(firstLeftOut));
  }

  const shown = turns
    .slice(0, limit)
    .reverse()
    .sort((a, b) => a.startedAt.localeCompare(b.startedAt));
  const recent = events
    .filter(({ at }) => Date.parse(at) >= horizon)
    .reverse()
    .sort((a, b) => a.at.localeCompare(b.at));
  return {
    turns: shown,
    events: recent.slice(-Math.max(limit, DEFAULT_LIMIT)),
    more: turns.length > limit || undefined,
  };
}
