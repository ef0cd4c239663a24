import { join } from 'node:path';
import { StoreError } from '@slipway/store';
import * as z from 'zod/mini';
import { ListFile } from './list-file.js';
import type { Job, Memo, Outcome } from './types.js';

export interface StoredJob extends Job {
  /** No earlier time is due. */
  readonly since: number;
}

/** A job is paused by putting its `since` this far ahead. */
export const PAUSED_SINCE: number = Date.UTC(2999, 0);

export const isPaused = ({ since }: StoredJob): boolean => since >= PAUSED_SINCE;

export interface Progress {
  readonly name: string;
  /** All that was due up to here has been claimed. It never goes back, as a clock may. */
  readonly doneUntil: number;
  /** Claimed, and without an outcome yet. */
  readonly open?: { readonly id: string; readonly dueAt: number };
  readonly memo?: Memo;
  readonly last?: Pick<Outcome, 'result' | 'reason'> & { readonly id: string; readonly at: number };
}

const text = z.string();
const jobs = z.object({
  jobs: z.array(
    z.object({
      name: text,
      cron: text,
      timeZone: text,
      target: text,
      text,
      options: z.optional(z.record(text, z.json())),
      since: z.number(),
    }),
  ),
});
const firings = z.object({
  jobs: z.array(
    z.object({
      name: text,
      doneUntil: z.number(),
      open: z.optional(z.object({ id: text, dueAt: z.number() })),
      memo: z.optional(z.record(text, text)),
      last: z.optional(z.object({ id: text, at: z.number(), result: text, reason: z.optional(text) })),
    }),
  ),
});

/** Two files, so that the last good jobs can go on firing while their own file is broken. */
export interface Files {
  readonly jobs: ListFile<StoredJob>;
  readonly progress: ListFile<Progress>;
  /** Shared, so that no job is claimed in a file that has only just been emptied. */
  healing?: Promise<string | undefined>;
}

export function openFiles(folder: string): Files {
  return {
    jobs: new ListFile<StoredJob>(join(folder, 'schedules.json'), {
      version: 2,
      schema: jobs,
      migrations: { 1: (data) => data },
    }),
    progress: new ListFile<Progress>(join(folder, 'firings.json'), { version: 1, schema: firings }),
  };
}

/** A damaged file of firings holds up nothing: it is set aside first. */
export async function changeProgress<Result>(
  files: Files,
  change: (all: Map<string, Progress>) => Result,
): Promise<Result> {
  await files.healing;
  return files.progress.change(change).catch(async (error: unknown) => {
    if (!(error instanceof StoreError) || error.code !== 'CORRUPT') throw error;
    await beginProgressAnew(files);
    return files.progress.change(change);
  });
}

/** What has fired is no longer known, so all that was due until now counts as done. */
export function beginProgressAnew(files: Files): Promise<string | undefined> {
  const begin = async (): Promise<string | undefined> => {
    const known = await files.jobs.read().catch(() => new Map<string, StoredJob>());
    const aside = await files.progress.setAsideIfDamaged();
    if (aside)
      await files.progress.change((all) => {
        for (const name of known.keys()) all.set(name, { name, doneUntil: Date.now() });
      });
    return aside;
  };
  files.healing ??= begin().finally(() => (files.healing = undefined));
  return files.healing;
}
