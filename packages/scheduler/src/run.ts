import { statSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { nextAfter } from './cron.js';
import { isPaused, type Files, type StoredJob } from './files.js';
import { claim, dueTime, fireClaim } from './fire.js';
import type { Fire } from './types.js';

export interface RunOptions {
  readonly fire: Fire;
  readonly signal: AbortSignal;
  /** After each reading of the jobs and each firing. An error stands until a call without one. */
  readonly onChange?: (error?: Error) => void;
}

// Never one long timer: those stand still during sleep, and know nothing of a clock that is set.
const POLL_MS = 750;
const RETRY_MS = 1000;

export async function run(files: Files, { fire, signal, onChange }: RunOptions): Promise<void> {
  let jobs: StoredJob[] = [];
  let stamp: string | undefined;
  let unreadable: Error | undefined;
  const dueTimes = new Map<StoredJob, number>();
  const firing = new Map<string, Promise<void>>();

  /** Whether the file was read. A failure may pass with no change to the file, as when too many are open. */
  async function reload(): Promise<boolean> {
    try {
      const read = [...(await files.jobs.read()).values()];
      const faults = read.map(findFault);
      jobs = read.flatMap((job, index) =>
        faults[index] ? jobs.filter(({ name }) => name === job.name) : [job],
      );
      dueTimes.clear();
      unreadable = faults.find(Boolean);
    } catch (error) {
      const isRepeated = unreadable?.message === (error as Error).message;
      unreadable = error as Error;
      if (!isRepeated) onChange?.(unreadable);
      return false;
    }
    onChange?.(unreadable);
    return true;
  }

  async function visit(job: StoredJob): Promise<void> {
    try {
      const progress = await claim(files, job);
      const open = progress?.open;
      if (open) await fireClaim(files, job, { ...open, memo: progress.memo }, fire, signal);
      dueTimes.set(job, dueTime(job, progress && { ...progress, open: undefined }));
      if (open) onChange?.(unreadable);
    } catch (error) {
      dueTimes.set(job, Date.now() + RETRY_MS);
      if (!signal.aborted) onChange?.(error as Error);
    }
  }

  while (!signal.aborted) {
    const now = stampOf(files.jobs.path);
    if (now !== stamp) stamp = (await reload()) ? now : undefined;

    let pause = POLL_MS;
    for (const job of jobs.filter((item) => !firing.has(item.name) && !isPaused(item))) {
      const left = (dueTimes.get(job) ?? 0) - Date.now();
      if (left > 0) pause = Math.min(pause, left);
      else
        firing.set(
          job.name,
          visit(job).finally(() => firing.delete(job.name)),
        );
    }
    await delay(pause, undefined, { signal }).catch(() => {});
  }
  await Promise.all(firing.values());
}

function findFault(job: StoredJob): Error | undefined {
  try {
    return void nextAfter(job, Date.now());
  } catch (error) {
    return error as Error;
  }
}

function stampOf(file: string): string {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    return stats ? `${stats.ino} ${stats.size} ${stats.ctimeMs}` : '';
  } catch (error) {
    return String(error);
  }
}
