import { driftOf, type Context } from '@slipway/session-core';
import { findPendingChoices, type SessionRecord } from '@slipway/session-store';

/** The names whose rows have changed since the agent started, and whether a restart would change anything. It runs nothing. */
export async function findStaleness(
  context: Context,
  record: SessionRecord,
): Promise<{ rows: string[]; isStale: boolean } | undefined> {
  const resolver = await context.sharedResolver();
  const found = resolver && (await driftOf(context).compareRows(record, resolver));
  const hasNewChoices = findPendingChoices(record).length > 0;
  if (!found) return hasNewChoices ? { rows: [], isStale: true } : undefined;
  return { rows: found.rows, isStale: found.rows.length > 0 || found.hasNewProgram || hasNewChoices };
}
