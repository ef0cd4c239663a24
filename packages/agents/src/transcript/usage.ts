import type * as z from 'zod/mini';
import type { Usage } from './events.js';

export const sum = (...counts: (number | null | undefined)[]): number =>
  counts.reduce<number>((total, part) => total + (part ?? 0), 0);

/** Reads the usage from the records that match `schema`. */
export function usageFrom<T>(
  schema: z.ZodMiniType<T>,
  read: (record: T) => { used: number; size?: number | null },
): (json: unknown) => Usage | undefined {
  return (json) => {
    const { data } = schema.safeParse(json);
    const { used = 0, size } = data === undefined ? {} : read(data);
    // A request that failed is recorded with none.
    return used > 0 ? { used, size: size ?? undefined } : undefined;
  };
}
