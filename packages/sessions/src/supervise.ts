import type { Context } from './context.js';
import { drain, ensureDrainer } from './drain.js';
import { standingNotices, type Notice } from './notices.js';
import { loadRecord, patchRecord } from './record.js';
import { isCrash, MOST_RESTARTS, planRevival } from './revival.js';
import { fireInto, schedulerOf } from './schedules.js';
import { relaunch } from './start.js';
import { listSessions } from './status.js';
import { tidy } from './tidy.js';
import type { SessionStatus } from './types.js';

export interface SuperviseOptions {
  /** Between looks, each of which is one tmux call. It is also the first step of the back-off. Default: 5000. */
  readonly intervalMs?: number;
  /** After each look. */
  readonly onLook?: () => void;
  readonly onNotice?: (notice: Notice) => void;
  /** When schedules have changed or fired. An error stands until a call without one. */
  readonly onSchedules?: (error?: Error) => void;
  /** What went wrong and is tried again, and the warnings of a start. */
  readonly onTrouble?: (trouble: { readonly message: string }) => void;
}

// A locked password manager holds a place for two minutes.
const STARTS_AT_ONCE = 16;
const LOOKS_A_TIDY = 120;

/** Runs until the context's signal aborts. */
export async function supervise(context: Context, options: SuperviseOptions): Promise<void> {
  const { intervalMs = 5000, onLook, onNotice, onSchedules, onTrouble } = options;
  const { signal = new AbortController().signal } = context.options;
  const tasks = new Map<string, Promise<void>>();
  /** By session: the run that has ended, since when it is waited for, and the starts that failed. */
  const waits = new Map<string, { run: string; since: number; failures: number }>();

  let told = new Set<string>();
  let unseen = new Set<string>();
  let starting = 0;
  const line: (() => void)[] = [];

  const report = (error: unknown): void => (signal.aborted ? undefined : onTrouble?.(error as Error));
  function begin(key: string, work: () => Promise<unknown>): void {
    if (tasks.has(key) || signal.aborted) return;
    const task = work().then(() => {}, report);
    tasks.set(
      key,
      task.finally(() => tasks.delete(key)),
    );
  }

  async function inTurn<T>(work: () => Promise<T>): Promise<T> {
    if (++starting > STARTS_AT_ONCE) await new Promise<void>((resolve) => line.push(resolve));
    return work().finally(() => (starting--, line.shift()?.()));
  }

  async function revive(status: SessionStatus): Promise<void> {
    const { name, startedAt: run } = status;
    const known = waits.get(name);
    const wait = known?.run === run ? known : { run, since: performance.now(), failures: 0 };
    waits.set(name, wait);
    const record = await loadRecord(context, name);
    if (record.startedAt !== Date.parse(run)) return;

    const { crashes } = record;
    const plan = planRevival(status, {
      crashes,
      failures: wait.failures,
      stepMs: intervalMs,
      now: Date.now(),
    });
    if (plan.action === 'give-up') {
      const message = `It crashed again after ${MOST_RESTARTS} restarts`;
      const hint = `Mend the cause, then use \`slipway restart ${name}\`.`;
      await patchRecord(context, record, { problem: { code: 'RESTART_LIMIT', message, hint } });
    }
    if (plan.action !== 'start' || performance.now() - wait.since < plan.delayMs) return;

    try {
      const { launched, warnings } = await inTurn(() =>
        relaunch(
          context,
          record,
          (seen) => seen.state === status.state && seen.record.startedAt === record.startedAt,
          { crashes: plan.crashes },
        ),
      );
      if (launched) onNotice?.({ type: 'restarted', session: name, message: `${name} was started again` });
      for (const { message } of warnings) onTrouble?.({ message: `${name}: ${message}` });
    } catch (error) {
      waits.set(name, { run, since: performance.now(), failures: wait.failures + 1 });
      throw error;
    }
  }

  async function look(): Promise<void> {
    const latest = await listSessions(context, 'bare');
    onLook?.();
    // One failed probe is not worth telling.
    const standing = latest
      .flatMap(standingNotices)
      .filter((it) => it.type !== 'unknown' || unseen.has(it.session));
    for (const { key, ...notice } of standing) if (!told.has(key)) onNotice?.(notice);
    told = new Set(standing.map(({ key }) => key));
    unseen = new Set(latest.flatMap(({ name, state }) => (state === 'unknown' ? [name] : [])));

    for (const status of latest) {
      const { name, state, queued } = status;
      if (state === 'lost' || isCrash(status)) begin(`start ${name}`, () => revive(status));
      else if (state !== 'unknown') waits.delete(name);
      if (state === 'running' && queued > 0) context.drainHere?.(name);
    }
  }

  context.drainHere = (name) => begin(`drain ${name}`, () => drain(context, name));
  const schedules = schedulerOf(context).run({ fire: fireInto(context), signal, onChange: onSchedules });
  for (let looks = 0; !signal.aborted; looks++) {
    if (looks % LOOKS_A_TIDY === 0) await tidy(context).catch(() => {});
    await look().catch(report);
    await context.pause(intervalMs).catch(() => {});
  }

  const drained = [...tasks.keys()].flatMap((key) => (key.startsWith('drain ') ? [key.slice(6)] : []));
  await Promise.all([schedules, ...tasks.values()]);
  await tidy(context).catch(() => {});
  // Queues go on without this process.
  context.drainHere = undefined;
  await Promise.all(drained.map((name) => ensureDrainer(context, name).catch(() => {})));
}
