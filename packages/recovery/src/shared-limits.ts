import { createHmac, randomBytes } from 'node:crypto';
import { readRecord, setAsideDamaged, updateRecord, type RecordFormat } from '@slipway/store';
import * as z from 'zod/mini';

/** Times are milliseconds since 1970. */
export interface SharedLimit {
  readonly failedAt: number;
  readonly resetAt?: number;
  readonly nextTryAt: number;
  /** The agent's own words, redacted. */
  readonly message: string;
}

/** The usage limits that sessions have met, by credential. */
export interface SharedLimits {
  /** Gives the function that turns a credential into an id, from which it cannot be guessed. */
  openDigest(): Promise<(text: string) => string>;
  find(id: string): Promise<SharedLimit | undefined>;
  report(id: string, limit: SharedLimit): Promise<void>;
  /** The credential has worked at that time. */
  clear(id: string, at: number): Promise<void>;
}

interface Stored {
  readonly key: string;
  readonly limits: Readonly<Record<string, SharedLimit>>;
}

const KEPT_MS = 3_600_000;
const time = z.number();
const FORMAT: RecordFormat<Stored> = {
  version: 1,
  schema: z.object({
    key: z.string(),
    limits: z.record(
      z.string(),
      z.object({ failedAt: time, resetAt: z.optional(time), nextTryAt: time, message: z.string() }),
    ),
  }),
};

export function openSharedLimits(file: string): SharedLimits {
  const read = (): Promise<Stored | undefined> => readRecord(file, FORMAT).catch(() => undefined);

  async function change(edit: (limits: Stored['limits']) => Stored['limits']): Promise<Stored> {
    let stored!: Stored;
    await setAsideDamaged(file, FORMAT);
    await updateRecord(file, FORMAT, (current) => {
      const live = Object.entries(current?.limits ?? {}).filter(
        ([, limit]) => limit.nextTryAt > Date.now() - KEPT_MS,
      );
      return (stored = {
        key: current?.key ?? randomBytes(16).toString('hex'),
        limits: edit(Object.fromEntries(live)),
      });
    });
    return stored;
  }
  const find: SharedLimits['find'] = async (id) => (await read())?.limits[id];

  return {
    find,
    async openDigest() {
      const { key } = (await read()) ?? (await change((limits) => limits));
      return (text) => createHmac('sha256', key).update(text).digest('base64url').slice(0, 16);
    },
    async report(id, limit) {
      await change((limits) =>
        (limits[id]?.failedAt ?? 0) > limit.failedAt ? limits : { ...limits, [id]: limit },
      );
    },
    async clear(id, at) {
      if (((await find(id))?.failedAt ?? Infinity) < at)
        await change((limits) =>
          Object.fromEntries(Object.entries(limits).filter(([other]) => other !== id)),
        );
    },
  };
}
