import type { Context } from '../context.js';
import { drain } from '../delivery/drain.js';
import { ensureDrainer } from '../delivery/ensure-drainer.js';
import { isBetweenTurns } from '../lifecycle/refresh.js';
import { relaunch } from '../lifecycle/restore.js';
import { loadRecord } from '../records/session.js';
import { listSessions } from '../status/list.js';
import { fireInto } from './firing.js';
import { createNewsReader } from './news.js';
import { createNoticeFilter, type Notice } from './notices.js';
import { isCrash } from './revival.js';
import { Reviver } from './reviver.js';
import { schedulerOf } from './schedules.js';
import { tidy } from './tidy.js';

export interface SuperviseOptions {
  /** Between looks, each of which is one tmux call. It is also the first step of the back-off. Default: 5000. */
  readonly intervalMs?: number;
  /** After each look. */
  readonly onLook?: () => void;
  readonly onNotice?: (notice: Notice) => void;
  /** When turns or events have been added to the history. */
  readonly onHistory?: () => void;
  /** When schedules have changed or fired. An error stands until a call without one. */
  readonly onSchedules?: (error?: Error) => void;
  /** What went wrong and is tried again, and the warnings of a start. */
  readonly onTrouble?: (trouble: { readonly message: string }) => void;
}

const ROUNDS_BETWEEN_TIDIES = 120;
// A new row may be a command that asks a locked password manager.
const FAILED_REFRESH_PAUSE_MS = 30_000;

/** Runs until the context's signal aborts. */
export async function supervise(context: Context, options: SuperviseOptions): Promise<void> {
  const { intervalMs = 5000, onLook, onNotice, onSchedules, onTrouble } = options;
  const { signal = new AbortController().signal } = context.options;
  const reviver = new Reviver(context, intervalMs);
  const readNews = createNewsReader(context);
  const findNewNotices = createNoticeFilter();
  /** By session. */
  const [revivals, drains] = [new Map<string, Promise<void>>(), new Map<string, Promise<void>>()];

  const reportTrouble = (error: unknown): void => (signal.aborted ? undefined : onTrouble?.(error as Error));
  function runUnlessRunning(tasks: typeof drains, name: string, work: () => Promise<void>): void {
    if (tasks.has(name) || signal.aborted) return;
    const task = work().catch(reportTrouble);
    tasks.set(
      name,
      task.finally(() => tasks.delete(name)),
    );
  }

  async function superviseOnce(): Promise<void> {
    const statuses = await listSessions(context, { useCache: true, stateOnly: true });
    onLook?.();
    const news = readNews(statuses);
    for (const notice of [...news.notices, ...findNewNotices(statuses)]) onNotice?.(notice);
    if (news.hasChanged) options.onHistory?.();

    for (const status of statuses) {
      const { name, state, queued } = status;
      if (state === 'lost' || isCrash(status))
        runUnlessRunning(revivals, name, async () => {
          const started = await reviver.reviveIfDue(status);
          if (started?.launched)
            onNotice?.({ type: 'restarted', session: name, message: `${name} was started again` });
          for (const { message } of started?.warnings ?? []) onTrouble?.({ message: `${name}: ${message}` });
        });
      else if (state !== 'unknown') reviver.forget(name);
      if (status.held?.cause === 'auth' && status.stale)
        runUnlessRunning(revivals, name, async () => {
          const started = await relaunch(
            context,
            await loadRecord(context, name),
            (seen) => seen.isAlive && isBetweenTurns(seen),
          ).catch(async (error: unknown) => {
            reportTrouble(error);
            await context.pause(FAILED_REFRESH_PAUSE_MS);
          });
          if (started?.launched)
            onNotice?.({
              type: 'restarted',
              session: name,
              message: `${name} was started again, with its new rows`,
            });
        });
      if (state === 'running' && queued > 0) context.drainHere?.(name);
    }
  }

  context.drainHere = (name) => runUnlessRunning(drains, name, () => drain(context, name));
  const schedules = schedulerOf(context).run({ fire: fireInto(context), signal, onChange: onSchedules });
  for (let round = 0; !signal.aborted; round++) {
    if (round % ROUNDS_BETWEEN_TIDIES === 0) await tidy(context).catch(() => {});
    await superviseOnce().catch(reportTrouble);
    await context.pause(intervalMs).catch(() => {});
  }

  const stillDraining = [...drains.keys()];
  await Promise.all([schedules, ...revivals.values(), ...drains.values()]);
  await tidy(context).catch(() => {});
  // Queues go on without this process.
  context.drainHere = undefined;
  await Promise.all(stillDraining.map((name) => ensureDrainer(context, name).catch(() => {})));
}
