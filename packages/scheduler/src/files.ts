import { join } from 'node:path';
import { readRecord, updateRecord } from '@slipway/store';
import * as z from 'zod/mini';
import type { Job, Outcome } from './types.js';

export interface StoredJob extends Job {
  /** No earlier time is due. */
  readonly since: number;
}

export interface Progress {
  readonly name: string;
  /** All that was due up to here has been claimed. It never goes back, as a clock may. */
  readonly doneUntil: number;
  /** Claimed, and without an outcome yet. */
  readonly open?: { readonly id: string; readonly dueAt: number };
  readonly last?: Outcome & { readonly id: string; readonly at: number };
}

const text = z.string();
const jobs = z.object({
  jobs: z.array(z.object({ name: text, cron: text, timeZone: text, target: text, text, since: z.number() })),
});
const firings = z.object({
  jobs: z.array(
    z.object({
      name: text,
      doneUntil: z.number(),
      open: z.optional(z.object({ id: text, dueAt: z.number() })),
      last: z.optional(z.object({ id: text, at: z.number(), result: text, reason: z.optional(text) })),
    }),
  ),
});

export interface ListFile<T> {
  readonly path: string;
  read(): Promise<T[]>;
  /** `undefined` leaves it as it is. */
  change(change: (items: T[]) => T[] | undefined): Promise<void>;
}

/** Two files, so that the last good jobs can go on firing while their own file is broken. */
export interface Files {
  readonly jobs: ListFile<StoredJob>;
  readonly progress: ListFile<Progress>;
}

export function openFiles(folder: string): Files {
  return {
    jobs: listFile<StoredJob>(join(folder, 'schedules.json'), jobs),
    progress: listFile<Progress>(join(folder, 'firings.json'), firings),
  };
}

export function withItem<T extends { name: string }>(items: readonly T[], item: T): T[] {
  return [...items.filter(({ name }) => name !== item.name), item].sort((a, b) => (a.name < b.name ? -1 : 1));
}

function listFile<T>(path: string, schema: z.ZodMiniType<{ jobs: T[] }>): ListFile<T> {
  const format = { version: 1, schema };
  return {
    path,
    read: async () => (await readRecord(path, format))?.jobs ?? [],
    async change(change) {
      await updateRecord(path, format, (current) => {
        const next = change(current?.jobs ?? []);
        return next && { jobs: next };
      });
    },
  };
}
