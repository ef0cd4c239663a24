import { advise, toHint } from '@slipway/errors';
import { wordHold } from '@slipway/history';
import { ensureDrainer, schedulerOf, type Context, type SessionStatus } from '@slipway/session-core';
import { loadRecord, patchRecord } from '@slipway/session-store';
import {
  createSupervisor,
  type HistoryEntry,
  type Supervised,
  type SupervisorOptions,
} from '@slipway/supervisor';
import { drain } from '../lifecycle/drain.js';
import { isBetweenTurns } from '../lifecycle/refresh.js';
import { relaunch } from '../lifecycle/restore.js';
import { fireInto } from '../schedules/firing.js';
import { listSessions } from '../status/list.js';
import { tidy } from './tidy.js';

export interface SuperviseOptions extends Omit<SupervisorOptions, 'signal' | 'clock'> {
  /** When schedules have changed or fired. An error stands until a call without one. */
  readonly onSchedules?: (error?: Error) => void;
}

// A file's time may be coarser than the times in it.
const FILE_TIME_STEP_MS = 2000;

/** Runs until the context's signal aborts. Each poll is one tmux call. */
export async function supervise(context: Context, options: SuperviseOptions): Promise<void> {
  const { signal = new AbortController().signal } = context.options;
  const supervisor = createSupervisor(asSupervised(context), { ...options, signal });
  context.drainHere = supervisor.drain;
  const [{ stillDraining }] = await Promise.all([
    supervisor.run(),
    schedulerOf(context).run({ fire: fireInto(context), signal, onChange: options.onSchedules }),
  ]);
  // Queues go on without this process.
  context.drainHere = undefined;
  await Promise.all(stillDraining.map((name) => ensureDrainer(context, name).catch(() => {})));
}

function asSupervised(context: Context): Supervised<SessionStatus> {
  return {
    list: () => listSessions(context, { useCache: true, stateOnly: true }),
    async revive({ name, state, startedAt }, crashes) {
      const record = await loadRecord(context, name);
      if (record.startedAt !== Date.parse(startedAt)) return undefined;
      return relaunch(
        context,
        record,
        (now) => now.state === state && now.record.startedAt === record.startedAt,
        { crashes },
      );
    },
    async giveUp({ name, startedAt }, problem) {
      const run = { ...(await loadRecord(context, name)), startedAt: Date.parse(startedAt) };
      const advice = advise`Mend the cause, then use ${{ action: 'restart-session', session: name }}.`;
      await patchRecord(context, run, { problem: { ...problem, ...toHint(advice) } });
    },
    refresh: async ({ name }) =>
      relaunch(context, await loadRecord(context, name), (now) => now.isAlive && isBetweenTurns(now)),
    drain: (name) => drain(context, name),
    readHistory: (since) => readLogsSince(context, since),
    explainHold: ({ name, held }) => held && wordHold(name, held),
    tidy: () => tidy(context),
  };
}

function readLogsSince(context: Context, since: number): HistoryEntry[] {
  const entries: HistoryEntry[] = [];
  for (const { name } of context.history.list(since - FILE_TIME_STEP_MS))
    for (const entry of context.history.readBackwards(name)) {
      if (entry.writtenAt < since) break;
      entries.push({ ...entry, key: `${name} ${entry.key} ${entry.turn?.attempts}` });
    }
  return entries.reverse();
}
