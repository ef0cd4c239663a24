import type { Spending, Tokens } from './state.js';

export function countTokens(tokens?: Tokens): number {
  return tokens ? tokens.input + tokens.output + tokens.cached : 0;
}

/** What no part has reported is absent, and never zero. */
export function addSpending(parts: readonly Spending[]): Spending {
  const sum = (read: (part: Spending) => number | undefined): number =>
    parts.reduce((total, part) => total + (read(part) ?? 0), 0);
  const tokens = {
    input: sum((part) => part.tokens?.input),
    output: sum((part) => part.tokens?.output),
    cached: sum((part) => part.tokens?.cached),
  };
  // To a billionth, so that sums and differences of prices stay short.
  const cost = Math.round(sum((part) => part.cost) * 1e9) / 1e9;
  return { ...(countTokens(tokens) > 0 && { tokens }), ...(cost > 0 && { cost }) };
}
