import { systemClock, type Clock } from './clock.js';
import { createNewsReader } from './news.js';
import { createNoticeFilter, type Notice } from './notices.js';
import { isCrash } from './revival.js';
import { Reviver } from './reviver.js';
import type { Status, Supervised } from './types.js';

export interface SupervisorOptions {
  /** Between polls. It is also the first step of the back-off. Default: 5000. */
  readonly intervalMs?: number;
  /** After each poll's listing. */
  readonly onPoll?: () => void;
  readonly onNotice?: (notice: Notice) => void;
  /** When turns or events have been added to the history. */
  readonly onHistory?: () => void;
  /** What went wrong and is tried again, and the warnings of a start. */
  readonly onTrouble?: (trouble: { readonly message: string }) => void;
  readonly signal?: AbortSignal;
  /** Default: the system's. */
  readonly clock?: Clock;
}

export interface Supervisor {
  /** Until the signal aborts and all work has ended. It names the queues that were being delivered then. */
  run(): Promise<{ stillDraining: string[] }>;
  /** Begins to deliver a queue without waiting for the next poll. */
  drain(name: string): void;
}

const POLLS_BETWEEN_TIDIES = 120;
// A new row may be a command that asks a locked password manager.
const FAILED_REFRESH_PAUSE_MS = 30_000;

export function createSupervisor<S extends Status>(
  sessions: Supervised<S>,
  options: SupervisorOptions = {},
): Supervisor {
  const { intervalMs = 5000, onPoll, onNotice, onHistory, onTrouble } = options;
  const { signal = new AbortController().signal, clock = systemClock } = options;
  const reviver = new Reviver(sessions, clock, intervalMs);
  const readNews = createNewsReader(sessions, clock);
  const findNewNotices = createNoticeFilter();
  /** By session. */
  const [starts, drains] = [new Map<string, Promise<void>>(), new Map<string, Promise<void>>()];

  const reportTrouble = (error: unknown): void => (signal.aborted ? undefined : onTrouble?.(error as Error));
  const tidy = async (): Promise<void> => sessions.tidy?.().catch(() => {});
  const drain = (name: string): void => runUnlessRunning(drains, name, async () => sessions.drain?.(name));

  function runUnlessRunning(tasks: typeof drains, name: string, work: () => Promise<void>): void {
    if (tasks.has(name) || signal.aborted) return;
    const task = work().catch(reportTrouble);
    tasks.set(
      name,
      task.finally(() => tasks.delete(name)),
    );
  }

  async function revive(status: S): Promise<void> {
    const { name } = status;
    const start = await reviver.reviveIfDue(status);
    if (start?.launched)
      onNotice?.({ type: 'restarted', session: name, message: `${name} was started again` });
    for (const { message } of start?.warnings ?? []) onTrouble?.({ message: `${name}: ${message}` });
  }

  async function refresh(status: S): Promise<void> {
    const { name } = status;
    const start = await sessions.refresh?.(status).catch(async (error: unknown) => {
      reportTrouble(error);
      await clock.sleep(FAILED_REFRESH_PAUSE_MS, signal);
    });
    if (start?.launched)
      onNotice?.({
        type: 'restarted',
        session: name,
        message: `${name} was started again, with its new rows`,
      });
  }

  async function poll(): Promise<void> {
    const statuses = await sessions.list();
    onPoll?.();
    const news = readNews(statuses);
    for (const notice of [...news.notices, ...findNewNotices(statuses)]) onNotice?.(notice);
    if (news.hasChanged) onHistory?.();

    for (const status of statuses) {
      const { name, state, held, stale, queued = 0 } = status;
      if (state === 'lost' || isCrash(status)) runUnlessRunning(starts, name, () => revive(status));
      else if (state !== 'unknown') reviver.forget(name);
      if (held?.cause === 'auth' && stale) runUnlessRunning(starts, name, () => refresh(status));
      if (state === 'running' && queued > 0) drain(name);
    }
  }

  async function run(): Promise<{ stillDraining: string[] }> {
    for (let polls = 0; !signal.aborted; polls++) {
      if (polls % POLLS_BETWEEN_TIDIES === 0) await tidy();
      await poll().catch(reportTrouble);
      await clock.sleep(intervalMs, signal);
    }
    const stillDraining = [...drains.keys()];
    await Promise.all([...starts.values(), ...drains.values()]);
    await tidy();
    return { stillDraining };
  }

  return { run, drain };
}
