import type { ScheduleSettings, SessionSettings } from '@slipway/client/settings';
import { toProblem, type Problem } from '@slipway/errors';
import type { Outcome } from '@slipway/history';
import { hasFailed, reportOn, type TurnCause, type Prompt } from '@slipway/prompt-queue';
import { MARK } from '@slipway/redaction';
import { checkJob, nextTimes, type JobStatus } from '@slipway/scheduler';
import {
  promptRedactorFor,
  readSentPrompts,
  receiptOf,
  refuseBlindLimits,
  rememberSecretsIn,
  removeFingerprints,
  restoreValues,
  schedulerOf,
  type Context,
  type PromptRedactor,
  type Receipt,
} from '@slipway/session-core';
import {
  checkLimits,
  checkPrompt,
  checkRetry,
  listNames,
  loadRecord,
  readDuration,
  SessionError,
} from '@slipway/session-store';
import { evaluateCondition, type ConditionResult } from './condition.js';
import { fireInto, optionsOf, sourceOf } from './firing.js';

/** Its limits and its check count before the session's. */
export interface NewSchedule extends ScheduleSettings {
  /** One of the same name is replaced. Default: the session's, with a number. */
  readonly name?: string;
  readonly session: string;
  /** Answers give it with secrets hidden. In an edit, each `[redacted]` stands for what it hid. */
  readonly text: string;
  /** The id of the crew that makes it. */
  readonly owner?: string;
  /** The schedule of which this is an edit, under a new name. That one is removed. */
  readonly replaces?: string;
}

export interface Schedule extends Omit<NewSchedule, 'replaces' | 'owner'> {
  readonly name: string;
  readonly timeZone: string;
  /** An ISO time. It is in the past when a firing was missed and is still to come. */
  readonly nextAt?: string;
  /** `skipped`: its predecessor was still queued. */
  readonly last?: {
    readonly receipt: Receipt['receipt'] | 'skipped';
    readonly reason?: string;
    readonly at: string;
    readonly outcome?: Outcome;
    readonly cause?: TurnCause;
  };
  /** The latest run of its condition. */
  readonly look?: {
    readonly at: string;
    readonly result: 'fired' | 'unmet' | 'unchanged' | 'broken';
    readonly reason?: string;
  };
  /** How many of its latest firings have failed in a row. */
  readonly failures?: number;
  /** Why it cannot fire. */
  readonly problem?: string;
}

/** Prompts that are sent by the clock, for as long as some process supervises the sessions. */
export interface Schedules {
  add(schedule: NewSchedule): Promise<Schedule>;
  list(): Promise<Schedule[]>;
  /** As they are stored: `text` has its secrets, and `shown` has not. */
  listSettings(): Promise<(NewSchedule & { readonly name: string; readonly shown: string })[]>;
  /** All that `add` would refuse for a session with these settings, each with its `key`. */
  check(
    schedule: NewSchedule,
    session: Pick<SessionSettings, 'check'>,
  ): Promise<(Problem & { readonly key: string })[]>;
  /** Runs a condition, and fires nothing. */
  tryCondition(schedule: Pick<NewSchedule, 'session' | 'if' | 'ifTimeout'>): Promise<ConditionResult>;
  remove(name: string): Promise<void>;
  /** What is missed during a pause does not fire. */
  pause(name: string): Promise<Schedule>;
  resume(name: string): Promise<Schedule>;
  /** The next three times at which such a schedule would fire, in ISO form. */
  preview(times: Required<Pick<NewSchedule, 'cron' | 'timeZone'>>): string[];
  /** Fires it now, besides its times, if its condition holds. */
  run(name: string): Promise<Schedule>;
}

export function openSchedules(context: Context): Schedules {
  const scheduler = schedulerOf(context);
  async function list(): Promise<Schedule[]> {
    const lookups = createLookups(context);
    return Promise.all((await scheduler.list()).map((job) => describe(context, job, lookups)));
  }
  async function remove(name: string): Promise<void> {
    const { target } = (await scheduler.list()).find((job) => job.name === name) ?? {};
    await scheduler.remove(name);
    if (target !== undefined) await forgetIfGone(context, target).catch(() => {});
  }
  return {
    list,
    remove,
    async listSettings() {
      const { redactorOf } = createLookups(context);
      return Promise.all(
        (await scheduler.list()).map(
          async ({ name, target: session, cron, timeZone, text, paused, options }) => ({
            name,
            session,
            cron,
            timeZone,
            ...optionsOf({ options }),
            paused,
            text,
            shown: (await redactorOf(session)).text(text),
          }),
        ),
      );
    },
    check: async (schedule, session) =>
      listFaults(schedule, session).map(([key, error]) => ({ ...toProblem(error), key })),
    async tryCondition(schedule) {
      const { digest: _, ...result } = await evaluateCondition(
        context,
        await loadRecord(context, schedule.session),
        'trial',
        schedule,
      );
      return result;
    },
    preview: (times) => nextTimes(times, 3).map((time) => time.toISOString()),
    pause: async (name) => describe(context, await scheduler.pause(name)),
    async resume(name) {
      const { target } = (await scheduler.list()).find((job) => job.name === name) ?? {};
      if (target !== undefined) await loadRecord(context, target);
      return describe(context, await scheduler.resume(name));
    },
    async add(wanted) {
      const { session, replaces, name, cron, timeZone, paused } = wanted;
      checkPrompt(wanted.text);
      const record = await loadRecord(context, session);
      for (const [, error] of listFaults(wanted, record)) throw error;
      refuseBlindLimits(context, record, wanted);
      const { text, values } = await undoRedaction(context, wanted);
      checkPrompt(text);
      await rememberSecretsIn(context, session, text, values);
      const options = optionsOf({
        options: { ...wanted, retry: wanted.retry || undefined, fresh: wanted.fresh || undefined },
      });
      const job = await scheduler.add({
        name,
        cron,
        timeZone,
        paused,
        replaces,
        text,
        target: session,
        options: Object.keys(options).length > 0 ? options : undefined,
      });
      return describe(context, job);
    },
    async run(name) {
      await scheduler.fireNow(name, fireInto(context));
      return (await list()).find((item) => item.name === name) as Schedule;
    },
  };
}

/** Each key is checked by itself, so that one fault hides no other. */
function listFaults(
  schedule: NewSchedule,
  session: Pick<SessionSettings, 'check'>,
): [key: string, error: unknown][] {
  const { name, cron, timeZone, text, retry, ifTimeout } = schedule;
  const checks: Record<string, () => unknown> = {
    name: () => checkJob({ name, cron: '@daily' }),
    cron: () => checkJob({ cron }),
    timeZone: () => checkJob({ cron: '@daily', timeZone }),
    text: () => checkPrompt(text),
    retry: () => checkRetry(retry),
    ifTimeout: () => readDuration(ifTimeout),
    onChange() {
      if (schedule.onChange && !schedule.if?.trim())
        throw new SessionError(
          'INVALID_INPUT',
          'Firing on a change needs a condition',
          'Give its command too.',
        );
    },
  };
  return Object.entries(schedule).flatMap(([key, value]) => {
    try {
      if (checks[key]) checks[key]();
      else checkLimits({ check: schedule.check, [key]: value }, session);
      return [];
    } catch (error) {
      return [[key, error]];
    }
  });
}

/** The text to store for one that may have been read from a list, and the values that were put back into it. */
async function undoRedaction(
  context: Context,
  { name, replaces = name, session, text }: NewSchedule,
): Promise<{ text: string; values?: readonly string[] }> {
  if (!text.includes(MARK)) return { text };
  const jobs = await schedulerOf(context).list();
  const edited = jobs.find((job) => job.name === replaces);
  const { mark } = await promptRedactorFor(context, edited?.target ?? session);
  const original = edited
    ? mark(edited.text)
    : jobs
        .flatMap((job) => (job.target === session ? [mark(job.text)] : []))
        .find(({ shown }) => shown === text);
  return original ? { text: restoreValues(text, original), values: original.values } : { text };
}

/** The fingerprints of a removed session were kept only for its schedules. */
async function forgetIfGone(context: Context, session: string): Promise<void> {
  const isGone = async (): Promise<boolean> => !(await listNames(context)).includes(session);
  // Again under the lock, since a new session of that name may be starting.
  if (await isGone())
    await context.withSessionLock(
      session,
      async () => (await isGone()) && removeFingerprints(context, session),
    );
}

/** What all the schedules of one session share. */
interface Lookups {
  promptsOf(session: string): Promise<Prompt[]>;
  redactorOf(session: string): Promise<PromptRedactor>;
}

function createLookups(context: Context): Lookups {
  const once = <T>(read: (session: string) => Promise<T>): ((session: string) => Promise<T>) => {
    const known = new Map<string, Promise<T>>();
    return (session) => known.get(session) ?? (known.set(session, read(session)).get(session) as Promise<T>);
  };
  return {
    promptsOf: once((session) => readSentPrompts(context, session).catch(() => [])),
    redactorOf: once((session) => promptRedactorFor(context, session)),
  };
}

async function describe(
  context: Context,
  { target, last, options, memo, ...job }: JobStatus,
  { promptsOf, redactorOf }: Lookups = createLookups(context),
): Promise<Schedule> {
  const { text: redact } = await redactorOf(target);
  const { owner: _, ...settings } = optionsOf({ options });
  const look =
    settings.if && memo
      ? ({ at: memo.at, result: memo.result, reason: memo.reason } as Schedule['look'])
      : undefined;
  const schedule = { ...job, ...settings, text: redact(job.text), session: target, look };
  if (!last) return schedule;
  const own = (await promptsOf(target)).filter(
    ({ id, source, phase }) =>
      (source === sourceOf(job.name) || id === last.id) && phase !== 'queued' && phase !== 'submitting',
  );

  // What was queued may have been delivered since, and a firing that was skipped stands for the one before it.
  const now = last.result === 'skipped' ? own.at(-1) : own.findLast(({ id }) => id === last.id);
  const ended = own.filter(({ phase }) => phase === 'done');
  const failures = ended.length - 1 - ended.findLastIndex((prompt) => !hasFailed(prompt)) || undefined;
  const isWaiting = last.result === 'queued' || last.result === 'skipped';
  if (!now || (last.result === 'skipped' && receiptOf(now).at < last.at)) {
    const outcome = isWaiting ? 'open' : last.result === 'failed' ? 'undelivered' : 'unknown';
    return {
      ...schedule,
      failures,
      last: {
        receipt: last.result as Receipt['receipt'],
        reason: last.reason && redact(last.reason),
        at: last.at,
        outcome,
      },
    };
  }
  const [{ receipt, reason, at }, { outcome, cause }] = [receiptOf(now), reportOn(now)];
  return {
    ...schedule,
    failures,
    last: { receipt, reason: reason && redact(reason), outcome, cause, at },
  };
}
