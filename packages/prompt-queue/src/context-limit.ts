import type { Usage } from './state.js';

/** For an agent that does not tell the size of its context. */
export const ASSUMED_CONTEXT_TOKENS = 200_000;

export function isOverLimit(usage: Usage | undefined, compactAt: string | undefined): boolean {
  if (!usage || compactAt === undefined) return false;
  const amount = Number.parseFloat(compactAt);
  const size = usage.size ?? ASSUMED_CONTEXT_TOKENS;
  return usage.used > (compactAt.endsWith('%') ? (size * amount) / 100 : amount);
}
