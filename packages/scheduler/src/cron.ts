import { Cron } from 'croner';
import { SchedulerError } from './error.js';
import type { Job } from './types.js';

const CRON_HINT = 'Write minute, hour, day, month and weekday, as in "0 9 * * 1-5". Seconds may stand first.';

/** The first time after `time` at which a job is due, or `Infinity`. @throws {SchedulerError} */
export function nextAfter({ cron, timeZone }: Pick<Job, 'cron' | 'timeZone'>, time: number): number {
  try {
    new Date(0).toLocaleString('en', { timeZone });
  } catch {
    throw new SchedulerError(
      'INVALID_INPUT',
      `"${timeZone}" is not a time zone`,
      'Use a name such as Europe/Paris or UTC.',
    );
  }
  try {
    // croner would also take a date, or a seventh field.
    if (!/^(@\w+|(\S+\s+){4,5}\S+)$/.test(cron) || cron.includes(':'))
      throw new Error('it needs five or six fields');
    return new Cron(cron, { timezone: timeZone }).nextRun(new Date(time))?.getTime() ?? Infinity;
  } catch (error) {
    const reason = (error as Error).message.replace(/^CronPattern: /, '');
    throw new SchedulerError('INVALID_INPUT', `"${cron}" is not a cron expression: ${reason}`, CRON_HINT);
  }
}
