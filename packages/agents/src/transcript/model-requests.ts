import type * as z from 'zod/mini';

/** What was spent. `input` leaves out what was read from the cache, so the three add up to the whole. */
export interface Tokens {
  readonly input: number;
  readonly output: number;
  readonly cached: number;
}

/** One request to the model. */
export interface ModelRequest {
  /** Several records may tell of one request. Without an id, each record is one. */
  readonly id?: string;
  readonly tokens: Tokens;
  /** In US dollars, by the agent's own prices. */
  readonly cost?: number;
}

type Count = number | null | undefined;

/** The providers agree on what the whole and the output are, and not on whether the input includes the cache. */
export function splitTokens(whole: number, output: Count, cached: Count): Tokens {
  return {
    input: Math.max(0, whole - (output ?? 0) - (cached ?? 0)),
    output: output ?? 0,
    cached: cached ?? 0,
  };
}

/** Reads a request from the records that match `schema`. */
export function requestFrom<T>(
  schema: z.ZodMiniType<T>,
  read: (record: T) => ModelRequest,
): (json: unknown) => ModelRequest | undefined {
  return (json) => {
    const { data } = schema.safeParse(json);
    const request = data === undefined ? undefined : read(data);
    // A request that failed is recorded with none.
    return request && Object.values(request.tokens).some(Boolean) ? request : undefined;
  };
}
