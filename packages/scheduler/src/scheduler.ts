import { makeClonable } from '@slipway/errors';
import { StoreError } from '@slipway/store';
import { nextAfter } from './cron.js';
import { SchedulerError } from './error.js';
import {
  beginProgressAnew,
  changeProgress,
  isPaused,
  openFiles,
  PAUSED_SINCE,
  type Files,
  type Progress,
  type StoredJob,
} from './files.js';
import { dueTime, fireClaim } from './fire.js';
import { run, type RunOptions } from './run.js';
import type { Fire, Job, JobStatus, NewJob, Outcome } from './types.js';

/** Any number of processes may add, list and remove, while one runs. */
export interface Scheduler {
  /** With the same name and times as before, a missed firing is kept. */
  add(job: NewJob): Promise<JobStatus>;
  list(): Promise<JobStatus[]>;
  remove(name: string): Promise<void>;
  /** What is missed during a pause does not fire. */
  pause(name: string): Promise<JobStatus>;
  resume(name: string): Promise<JobStatus>;
  /** Those of its two files that cannot be read. `setAside` renames the file, and gives its new path. */
  findDamage(): Promise<{ file: string; message: string; setAside(): Promise<string | undefined> }[]>;
  /** Once more, besides its times. */
  fireNow(name: string, fire: Fire): Promise<Outcome>;
  /** Fires the jobs until the signal aborts. Changes apply within a second; broken ones keep the last good set. */
  run(options: RunOptions): Promise<void>;
}

const NAME = /^\w[\w.-]{0,79}$/;

/** Keeps `schedules.json` and `firings.json` in `folder`. */
export function openScheduler({ folder }: { readonly folder: string }): Scheduler {
  const files = openFiles(folder);
  const readProgress = (): Promise<Map<string, Progress> | Error> =>
    files.progress.read().catch((error: Error) => error);

  async function setPaused(name: string, paused: boolean): Promise<JobStatus> {
    const job = await files.jobs.change((jobs) => {
      const old = find(jobs, name);
      if (isPaused(old) !== paused) jobs.set(name, { ...old, since: paused ? PAUSED_SINCE : Date.now() });
      return find(jobs, name);
    });
    // A firing that was cut short would come after the pause.
    if (paused)
      await changeProgress(files, (all) => {
        const own = all.get(name);
        if (own?.open) all.set(name, { ...own, open: undefined });
      });
    return describe(job, await readProgress());
  }

  return {
    async list() {
      const progress = await readProgress();
      return [...(await files.jobs.read()).values()].map((job) => describe(job, progress));
    },
    add: async (job) => describe(await add(files, job), await readProgress()),
    async remove(name) {
      await files.jobs.change((jobs) => jobs.delete(find(jobs, name).name));
      await changeProgress(files, (all) => all.delete(name));
    },
    pause: (name) => setPaused(name, true),
    resume: (name) => setPaused(name, false),
    findDamage: () => findDamage(files),
    async fireNow(name, fire) {
      const job = find(await files.jobs.read(), name);
      const { memo } = describe(job, await readProgress());
      return fireClaim(files, job, { id: `${name}@now-${Date.now()}`, dueAt: Date.now(), memo }, fire);
    },
    run: (options) => run(files, options),
  };
}

async function findDamage(files: Files): ReturnType<Scheduler['findDamage']> {
  const found = [];
  for (const list of [files.jobs, files.progress]) {
    const error: unknown = await list.read().catch((failure: unknown) => failure);
    const setAside = (): Promise<string | undefined> =>
      list === files.jobs ? list.setAsideIfDamaged() : beginProgressAnew(files);
    if (error instanceof StoreError && error.code === 'CORRUPT')
      found.push(makeClonable({ file: list.path, message: error.message, setAside }));
  }
  return found;
}

/** What `add` checks of a job's name and times. It gives the times as they are stored. @throws {SchedulerError} */
export function checkJob({
  name,
  cron: given,
  timeZone = Intl.DateTimeFormat().resolvedOptions().timeZone ?? 'UTC',
}: Pick<NewJob, 'name' | 'cron' | 'timeZone'>): Pick<Job, 'cron' | 'timeZone'> {
  const cron = given.trim();
  if (name !== undefined && !NAME.test(name))
    throw new SchedulerError(
      'INVALID_INPUT',
      `"${name}" cannot be a schedule's name`,
      'Use up to 80 letters, digits, _ . and -.',
    );
  if (nextAfter({ cron, timeZone }, Date.now()) === Infinity)
    throw new SchedulerError('INVALID_INPUT', `"${cron}" never comes`, 'Check its day and month.');
  return { cron, timeZone };
}

async function add(files: Files, given: NewJob): Promise<StoredJob> {
  const { target, text, options, replaces } = given;
  const { cron, timeZone } = checkJob(given);
  const job = await files.jobs.change((jobs) => {
    const name = given.name ?? freeName(jobs, target);
    const old = jobs.get(replaces ?? name);
    const hasSameTimes = old?.cron === cron && old.timeZone === timeZone && !isPaused(old);
    const since = given.paused ? PAUSED_SINCE : hasSameTimes && old.name === name ? old.since : Date.now();
    jobs.delete(replaces ?? name);
    return find(jobs.set(name, { name, cron, timeZone, target, text, options, since }), name);
  });
  if (replaces !== undefined && replaces !== job.name)
    await changeProgress(files, (all) => {
      const past = all.get(replaces);
      if (past && all.delete(replaces)) all.set(job.name, { ...past, name: job.name });
    });
  return job;
}

function freeName(jobs: ReadonlyMap<string, StoredJob>, target: string): string {
  for (let count = 1; ; count++) {
    const name = `${target.replace(/\W/g, '-').replace(/^-+/, '').slice(0, 64) || 'job'}-${count}`;
    if (!jobs.has(name)) return name;
  }
}

function find(jobs: ReadonlyMap<string, StoredJob>, name: string): StoredJob {
  const job = jobs.get(name);
  if (job) return job;
  throw new SchedulerError(
    'NO_SUCH_SCHEDULE',
    `There is no schedule called ${name}`,
    jobs.size > 0 ? `The schedules are ${[...jobs.keys()].join(', ')}.` : 'There are none.',
  );
}

function describe(job: StoredJob, all: ReadonlyMap<string, Progress> | Error): JobStatus {
  const { since: _, ...fields } = job;
  if (all instanceof Error) return { ...fields, paused: isPaused(job) || undefined, problem: all.message };
  const progress = all.get(job.name);
  const last = progress?.last && { ...progress.last, at: new Date(progress.last.at).toISOString() };
  try {
    const due = dueTime(job, progress);
    return {
      ...fields,
      nextAt: due === Infinity ? undefined : new Date(due).toISOString(),
      last,
      memo: progress?.memo,
      paused: isPaused(job) || undefined,
    };
  } catch (error) {
    return { ...fields, last, problem: (error as Error).message };
  }
}
