import type { Usage } from './state.js';

/** A percentage of an unknown size is never passed: a guess could compact a conversation that has plenty of room. */
export function isOverLimit(usage: Usage | undefined, compactAt: string | undefined): boolean {
  if (!usage || compactAt === undefined) return false;
  const amount = Number.parseFloat(compactAt);
  if (!compactAt.endsWith('%')) return usage.used > amount;
  return usage.size !== undefined && usage.used > (usage.size * amount) / 100;
}
