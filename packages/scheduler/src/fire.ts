import { nextAfter } from './cron.js';
import { withItem, type Files, type Progress, type StoredJob } from './files.js';
import type { Fire, Outcome } from './types.js';

type Claim = NonNullable<Progress['open']>;

export function dueTime(job: StoredJob, progress?: Progress): number {
  return progress?.open?.dueAt ?? nextAfter(job, Math.max(job.since, progress?.doneUntil ?? 0));
}

/** Writes down that a due firing is taken, before it happens. All the times that were missed become this one. */
export async function claim(files: Files, job: StoredJob): Promise<Claim | undefined> {
  let open: Claim | undefined;
  await files.progress.change((all) => {
    const own = all.find(({ name }) => name === job.name);
    const dueAt = dueTime(job, own);
    if (own?.open || dueAt > Date.now()) return void (open = own?.open);
    open = { id: `${job.name}@${new Date(dueAt).toISOString()}`, dueAt };
    return withItem(all, { ...own, name: job.name, doneUntil: Date.now(), open });
  });
  return open;
}

/** Fires, and stores the outcome. After an abort the claim stays open, for the next run. */
export async function fireClaim(
  files: Files,
  stored: StoredJob,
  { id, dueAt }: Claim,
  fire: Fire,
  signal?: AbortSignal,
): Promise<Outcome> {
  const { since: _, ...job } = stored;
  let outcome: Outcome;
  try {
    outcome = await fire({ id, job, dueAt: new Date(dueAt).toISOString() });
  } catch (error) {
    signal?.throwIfAborted();
    outcome = { result: 'failed', reason: error instanceof Error ? error.message : String(error) };
  }
  await files.progress.change((all) => {
    const own = all.find(({ name }) => name === job.name) ?? { name: job.name, doneUntil: 0 };
    const open = own.open?.id === id ? undefined : own.open;
    return withItem(all, { ...own, open, last: { ...outcome, id, at: Date.now() } });
  });
  return outcome;
}
