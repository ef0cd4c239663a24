import { nextAfter } from './cron.js';
import { changeProgress, isPaused, type Files, type Progress, type StoredJob } from './files.js';
import type { Fire, Outcome } from './types.js';

type Claim = NonNullable<Progress['open']>;

export function dueTime(job: StoredJob, progress?: Progress): number {
  if (isPaused(job)) return Infinity;
  return progress?.open?.dueAt ?? nextAfter(job, Math.max(job.since, progress?.doneUntil ?? 0));
}

/** Writes down that a due firing is taken, before it happens. All the times that were missed become this one. */
export function claim(files: Files, job: StoredJob): Promise<Progress | undefined> {
  return changeProgress(files, (all) => {
    const own = all.get(job.name);
    const dueAt = dueTime(job, own);
    if (own?.open || dueAt > Date.now()) return own;
    const open = { id: `${job.name}@${new Date(dueAt).toISOString()}`, dueAt };
    return all.set(job.name, { ...own, name: job.name, doneUntil: Date.now(), open }).get(job.name);
  });
}

/** Fires, and stores the outcome. After an abort the claim stays open, for the next run. */
export async function fireClaim(
  files: Files,
  stored: StoredJob,
  { id, dueAt, memo }: Claim & Pick<Progress, 'memo'>,
  fire: Fire,
  signal?: AbortSignal,
): Promise<Outcome> {
  const { since: _, ...job } = stored;
  let outcome: Outcome;
  try {
    outcome = await fire({ id, job, memo, dueAt: new Date(dueAt).toISOString() });
  } catch (error) {
    signal?.throwIfAborted();
    outcome = { result: 'failed', reason: error instanceof Error ? error.message : String(error) };
  }
  await changeProgress(files, (all) => {
    const own = all.get(job.name) ?? ({ name: job.name, doneUntil: 0 } as Progress);
    const open = own.open?.id === id ? undefined : own.open;
    const { isQuiet, result, reason } = outcome;
    const last = isQuiet ? own.last : { result, reason, id: outcome.id ?? id, at: Date.now() };
    all.set(job.name, { ...own, open, last, memo: outcome.memo ?? own.memo });
  });
  return outcome;
}
