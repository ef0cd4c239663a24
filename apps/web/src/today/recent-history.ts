import type { History } from '@slipway/client';
import { client } from '../daemon/api.js';
import { startOfYesterday } from '../ui/time.js';

const MOST_TURNS = 20_000;
// A line of the history can be written a while after the time that it names.
const OVERLAP_MS = 120_000;

/** Gives a function that loads the history since yesterday: whole at first, and then only its newest part. */
export function followHistory(): () => Promise<History> {
  let known: History = { turns: [], events: [] };
  return async () => {
    const from = startOfYesterday();
    const newest = known.turns.reduce((time, { endedAt = '' }) => (endedAt > time ? endedAt : time), from);
    const since = new Date(Math.max(Date.parse(from), Date.parse(newest) - OVERLAP_MS)).toISOString();
    const added = await client.sessions.history({ since, limit: MOST_TURNS });
    const isKept = (at: string): boolean => at >= from && at < since;
    const renewed = new Set(added.turns.map(({ session, id }) => `${session} ${id}`));
    const kept = known.turns.filter(
      ({ session, id, outcome, startedAt, endedAt = startedAt }) =>
        outcome !== 'open' && isKept(endedAt) && !renewed.has(`${session} ${id}`),
    );
    known = {
      turns: [...kept, ...added.turns],
      events: [...known.events.filter(({ at }) => isKept(at)), ...added.events],
      more: known.more ?? added.more,
    };
    return known;
  };
}
