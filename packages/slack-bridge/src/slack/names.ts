import * as z from 'zod/mini';
import type { Caller } from './call.js';

const maybe = z.nullish(z.string());
const userInfo = z.object({
  user: z.object({
    name: maybe,
    real_name: maybe,
    profile: z.optional(z.object({ display_name: maybe, real_name: maybe })),
  }),
});

/** A person's name on one line, or else their id: a prompt does not wait for it. */
export function createNames(call: Caller): (id: string) => Promise<string> {
  const known = new Map<string, string>();
  return async (id) => {
    const found = known.has(id)
      ? undefined
      : await call('users.info', { user: id }, userInfo).catch(() => undefined);
    if (found) {
      const { profile, real_name: real, name } = found.user;
      const chosen = profile?.display_name || profile?.real_name || real || name || '';
      // People choose their own, and a prompt that starts with / or ! is a command.
      known.set(
        id,
        chosen
          .replace(/[\p{Cc}\s:]+/gu, ' ')
          .replace(/^[^\p{L}\p{N}]+/u, '')
          .trim(),
      );
    }
    return known.get(id) || id;
  };
}
