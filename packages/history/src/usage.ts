import { addSpending, type Spending } from '@slipway/prompt-queue';
import { formatLocalIso } from '@slipway/time';
import type { HistoryLog } from './log.js';
import type { Turn, UsageGroup, UsageOptions } from './types.js';

type Grouping = NonNullable<UsageOptions['by']>;

const NAME_OF: Record<Grouping, (turn: Turn) => string> = {
  session: ({ session }) => session,
  source: ({ source }) => source,
  agent: ({ agent = 'unknown' }) => agent,
  day: ({ startedAt, endedAt = startedAt }) => formatLocalIso(endedAt).slice(0, 10),
};

export const GROUPINGS: readonly string[] = Object.keys(NAME_OF);

/** What the turns that have ended since then have spent, by name. */
export function sumUsage(
  log: HistoryLog,
  { session, since = 0, by = 'session' }: Omit<UsageOptions, 'since'> & { readonly since?: number } = {},
): UsageGroup[] {
  const groups: UsageGroup[] = [];
  for (const { name } of log.list().filter((each) => (session ?? each.name) === each.name)) {
    const keys = new Set<string>();
    for (const { key, turn, writtenAt, shares } of log.readBackwards(name)) {
      if (writtenAt < since) break;
      if (!turn || keys.has(key)) continue;
      keys.add(key);
      if (turn.outcome === 'undelivered' || Date.parse(turn.endedAt ?? turn.startedAt) < since) continue;
      const parts: readonly (Spending & Pick<Turn, 'agent'>)[] = (by === 'agent' && shares) || [turn];
      for (const { agent, tokens, cost } of parts)
        groups.push({
          name: NAME_OF[by]({ ...turn, agent }),
          turns: 1,
          tokens,
          cost,
          unreported: Number(!tokens),
        });
    }
  }
  return mergeUsage(groups);
}

/** One group for each name, in their order. */
function mergeUsage(groups: readonly UsageGroup[]): UsageGroup[] {
  const byName = new Map<string, UsageGroup>();
  for (const group of groups) {
    const { name } = group;
    const known = byName.get(name);
    byName.set(name, {
      name,
      turns: group.turns + (known?.turns ?? 0),
      ...addSpending(known ? [known, group] : [group]),
      unreported: (group.unreported ?? 0) + (known?.unreported ?? 0) || undefined,
    });
  }
  return [...byName.values()].sort((a, b) => a.name.localeCompare(b.name));
}
