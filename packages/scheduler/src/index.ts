export { nextTimes } from './cron.js';
export { SchedulerError } from './error.js';
export type { RunOptions } from './run.js';
export { checkJob, openScheduler, type Scheduler } from './scheduler.js';
export type { Fire, Firing, Job, JobStatus, NewJob, Outcome } from './types.js';
