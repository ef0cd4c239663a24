import { splitTokens, type Tokens } from '@slipway/agents/transcript';
import * as z from 'zod/mini';

const count = z.nullish(z.number());

/** The `usage` of the answer to a prompt. One that cannot be read is none. */
export const usageSchema: z.ZodMiniType<Tokens | undefined> = z.catch(
  z.pipe(
    z.object({ totalTokens: z.number(), outputTokens: count, cachedReadTokens: count }),
    z.transform((usage): Tokens | undefined =>
      splitTokens(usage.totalTokens, usage.outputTokens, usage.cachedReadTokens),
    ),
  ),
  undefined,
);
