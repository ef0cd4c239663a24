import { nextAfter } from './cron.js';
import { SchedulerError } from './error.js';
import { openFiles, withItem, type Files, type Progress, type StoredJob } from './files.js';
import { dueTime, fireClaim } from './fire.js';
import { run, type RunOptions } from './run.js';
import type { Fire, JobStatus, NewJob, Outcome } from './types.js';

/** Any number of processes may add, list and remove, while one runs. */
export interface Scheduler {
  /** With the same name and times as before, a missed firing is kept. */
  add(job: NewJob): Promise<JobStatus>;
  list(): Promise<JobStatus[]>;
  remove(name: string): Promise<void>;
  /** Once more, besides its times. */
  fireNow(name: string, fire: Fire): Promise<Outcome>;
  /** Fires the jobs until the signal aborts. Changes apply within a second; broken ones keep the last good set. */
  run(options: RunOptions): Promise<void>;
}

const NAME = /^\w[\w.-]{0,79}$/;

/** Keeps `schedules.json` and `firings.json` in `folder`. */
export function openScheduler({ folder }: { readonly folder: string }): Scheduler {
  const files = openFiles(folder);
  async function list(): Promise<JobStatus[]> {
    const progress = await files.progress.read();
    return (await files.jobs.read()).map((job) => describe(job, progress));
  }

  return {
    list,
    add: async (job) => describe(await add(files, job), await files.progress.read()),
    async remove(name) {
      await files.jobs.change((jobs) => jobs.toSpliced(jobs.indexOf(find(jobs, name)), 1));
      await files.progress.change((all) => all.filter((item) => item.name !== name));
    },
    async fireNow(name, fire) {
      const job = find(await files.jobs.read(), name);
      return fireClaim(files, job, { id: `${name}@now-${Date.now()}`, dueAt: Date.now() }, fire);
    },
    run: (options) => run(files, options),
  };
}

async function add(files: Files, given: NewJob): Promise<StoredJob> {
  const { target, text, timeZone = Intl.DateTimeFormat().resolvedOptions().timeZone ?? 'UTC' } = given;
  const cron = given.cron.trim();
  if (given.name !== undefined && !NAME.test(given.name))
    throw new SchedulerError(
      'INVALID_INPUT',
      `"${given.name}" cannot be a schedule's name`,
      'Use up to 80 letters, digits, _ . and -.',
    );
  if (nextAfter({ cron, timeZone }, Date.now()) === Infinity)
    throw new SchedulerError('INVALID_INPUT', `"${cron}" never comes`, 'Check its day and month.');

  let job: StoredJob | undefined;
  await files.jobs.change((jobs) => {
    const name = given.name ?? freeName(jobs, target);
    const same = jobs.find((old) => old.name === name && old.cron === cron && old.timeZone === timeZone);
    job = { name, cron, timeZone, target, text, since: same?.since ?? Date.now() };
    return withItem(jobs, job);
  });
  return job as StoredJob;
}

function freeName(jobs: readonly StoredJob[], target: string): string {
  for (let count = 1; ; count++) {
    const name = `${target.replace(/\W/g, '-').replace(/^-+/, '').slice(0, 64) || 'job'}-${count}`;
    if (!jobs.some((job) => job.name === name)) return name;
  }
}

function find(jobs: readonly StoredJob[], name: string): StoredJob {
  const job = jobs.find((item) => item.name === name);
  if (job) return job;
  throw new SchedulerError(
    'NO_SUCH_SCHEDULE',
    `There is no schedule called ${name}`,
    jobs.length > 0 ? `The schedules are ${jobs.map((item) => item.name).join(', ')}.` : 'There are none.',
  );
}

function describe(job: StoredJob, all: readonly Progress[]): JobStatus {
  const { since: _, ...fields } = job;
  const progress = all.find(({ name }) => name === job.name);
  const last = progress?.last && { ...progress.last, at: new Date(progress.last.at).toISOString() };
  try {
    const due = dueTime(job, progress);
    return { ...fields, nextAt: due === Infinity ? undefined : new Date(due).toISOString(), last };
  } catch (error) {
    return { ...fields, last, problem: (error as Error).message };
  }
}
