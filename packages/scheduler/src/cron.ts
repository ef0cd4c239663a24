import { Cron } from 'croner';
import { SchedulerError } from './error.js';
import type { Job } from './types.js';

const CRON_HINT = 'Write minute, hour, day, month and weekday, as in "0 9 * * 1-5". Seconds may stand first.';

const MOST_REMEMBERED = 10_000;

type Times = Pick<Job, 'cron' | 'timeZone'>;

// Working in a time zone is slow, and many jobs have the same times.
const quietSpans = new Map<string, { from: number; until: number }[]>();

/** The first time after `time` at which a job is due, or `Infinity`. @throws {SchedulerError} */
export function nextAfter(job: Times, time: number): number {
  const key = `${job.timeZone} ${job.cron}`;
  const spans = quietSpans.get(key) ?? [];
  const known = spans.find(({ from, until }) => from <= time && time < until);
  if (known) return known.until;

  const until = computeNext(job, time);
  if (quietSpans.size >= MOST_REMEMBERED) quietSpans.clear();
  quietSpans.set(key, [{ from: time, until }, ...spans.slice(0, 3)]);
  return until;
}

/** Up to `count` times after `from` at which a job would be due. @throws {SchedulerError} */
export function nextTimes({ cron, timeZone }: Times, count: number, from: Date = new Date()): Date[] {
  const times: Date[] = [];
  for (let time = from.getTime(); times.length < count; times.push(new Date(time))) {
    time = nextAfter({ cron: cron.trim(), timeZone }, time);
    if (time === Infinity) break;
  }
  return times;
}

const LAST_VALUES = [59, 59, 23, 31, 12, 6];

/** From the spellings of Quartz, Kubernetes and GitHub, such as `0/15` and `?`. */
function toPlainCron(cron: string): string {
  if (/^@\w+$/.test(cron)) return cron.toLowerCase();
  const fields = cron.split(/\s+/);
  if (fields.length === 7 && fields[6] === '*') fields.pop();
  // croner would also take a date, or a year.
  if (fields.length < 5 || fields.length > 6 || cron.includes(':'))
    throw new Error('it needs five or six fields');
  if (fields.some((field, index) => field === '?' && ![1, 3].includes(fields.length - index)))
    throw new Error(
      '"?" can stand only for the day or the weekday, and a sixth field is the seconds and not the year',
    );
  return fields
    .map((field, index) =>
      field === '?' ? '*' : field.replace(/(?<=^|,)(\d+)\//g, `$1-${LAST_VALUES.at(index - fields.length)}/`),
    )
    .join(' ');
}

function computeNext({ cron, timeZone }: Times, time: number): number {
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
    // As cron does, fire a job with listed hours once when the clocks change, and not twice or never.
    return (
      new Cron(toPlainCron(cron), { timezone: timeZone, fixedTimeRule: 'no-wildcard' })
        .nextRun(new Date(time))
        ?.getTime() ?? Infinity
    );
  } catch (error) {
    const reason = (error as Error).message.replace(/^CronPattern: /, '');
    throw new SchedulerError('INVALID_INPUT', `"${cron}" is not a cron expression: ${reason}`, CRON_HINT);
  }
}
