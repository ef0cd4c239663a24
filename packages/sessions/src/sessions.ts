import type { SessionSettings } from '@slipway/client/settings';
import type { Problem } from '@slipway/errors';
import type { History, HistoryOptions, UsageGroup, UsageOptions } from '@slipway/history';
import { createAdviser, type LaunchPlan } from '@slipway/launch';
import { listWaiting } from '@slipway/prompt-queue';
import {
  Context,
  describeQueued,
  dropQueued,
  fingerprintsOf,
  observeSession,
  readSentPrompts,
  receiptOf,
  type Answer,
  type AnswerOptions,
  type Configured,
  type ConversationOptions,
  type ConversationPart,
  type Damage,
  type ExecRequest,
  type QueuedPrompt,
  type Receipt,
  type Removed,
  type ResendOptions,
  type RestartOptions,
  type ScreenOptions,
  type SessionsOptions,
  type Started,
  type StartOptions,
  type StoredSettings,
} from '@slipway/session-core';
import { loadRecord, readQueue } from '@slipway/session-store';
import type { Cursor } from '@slipway/transcripts';
import { createTransports, type Spawnable } from '@slipway/transports';
import { answer, compact, interrupt, resumeQueue } from './delivery/control.js';
import { refuseAnswerOf } from './delivery/peers.js';
import { resend } from './delivery/resend.js';
import { PROGRAM } from './drainer.program.js';
import { hidePrompts } from './hide-prompts.js';
import { checkSettings, configure, listSettings } from './lifecycle/configure.js';
import { findDamage } from './lifecycle/damage.js';
import { drain } from './lifecycle/drain.js';
import type { Drift } from './lifecycle/drift.js';
import { listStaleRows, readDrift, restart, restartStale, type Refreshed } from './lifecycle/refresh.js';
import { remove } from './lifecycle/remove.js';
import { restore, restoreAll } from './lifecycle/restore.js';
import { planExec, planShell } from './lifecycle/shell.js';
import { start } from './lifecycle/start.js';
import { stop } from './lifecycle/stop.js';
import { createPrompting, type Prompting } from './prompting.js';
import { openSchedules, type Schedules } from './schedules/schedules.js';
import { readConversation, readScreen } from './status/conversation.js';
import { readHistory, readUsage } from './status/history.js';
import { supervise, type SuperviseOptions } from './supervision/supervise.js';
import { manageRoom } from './supervision/tidy.js';
import { openTerminals, type Terminals } from './terminals.js';
import { openTrash, type Trash } from './trash/trash.js';

/** The sessions of one home. All state is in locked files, so any number of processes can use them at once. */
export interface Sessions extends Prompting {
  /** Returns once the agent is ready, at a dialog, or has exited. */
  start(options: StartOptions): Promise<Started>;
  /** Of one session, or of all. */
  listSettings(name?: string): Promise<StoredSettings[]>;
  /** All that a start or `configure` would refuse, each with its setting's `key` where it has one. It starts nothing. */
  checkSettings(settings: SessionSettings): Promise<(Problem & { readonly key?: string })[]>;
  /** Replaces all that can change, so a setting that is left out goes. If need be, the agent is restarted between turns. */
  configure(settings: SessionSettings & { readonly owner?: string }): Promise<Configured>;
  /** Keeps its conversation, queue and worktree. */
  stop(name: string): Promise<void>;
  /** With a fresh environment and the same conversation, unless `fresh`. */
  restart(name: string, options?: RestartOptions): Promise<Started>;
  /** What a restart would change, for one session or every running one. It probes the shell and runs value commands. */
  drift(name?: string): Promise<Drift[]>;
  /** The running sessions whose rows have changed, each with those names. It runs nothing. */
  listStaleRows(): Promise<{ name: string; rows: string[] }[]>;
  /** Restarts the sessions that have drifted, with their conversations and queues. */
  restartStale(options?: Parameters<typeof restartStale>[1]): Promise<Refreshed[]>;
  /** Starts it again if it is lost or has exited. */
  restore(name: string): Promise<Started>;
  /** Starts every lost session again, one after another. */
  restoreAll(): AsyncIterable<
    { readonly name: string } & ({ readonly started: Started } | { readonly error: Error })
  >;
  /** Stops it and moves it to the trash, with its worktree. `force` does so even if that holds work, or its files are damaged. */
  remove(name: string, options?: { readonly force?: boolean }): Promise<Removed>;
  /** The files and worktrees that cannot be used, each with its repair. */
  findDamage(): Promise<Damage[]>;

  /** Compacts after the current turn, and then sends `followUp`. */
  compact(name: string, options?: { readonly followUp?: string }): Promise<Receipt[]>;
  /** Queues again, under new ids, prompts that did not end well. */
  resend(name: string, options: ResendOptions): Promise<Receipt[]>;
  /** Ends the turn, and drops the queue unless `keepQueue`. `resend` can bring back what it drops. */
  interrupt(
    name: string,
    options?: { readonly keepQueue?: boolean },
  ): Promise<{ interrupted: boolean; dropped: QueuedPrompt[] }>;
  /**
   * Takes `allow`, `deny`, a choice's number or words, `esc`, or in a terminal `enter`. Where the dialog `accepts` them,
   * also several numbers such as `1,3`, or `{ text }`. It gives the label that it picked.
   */
  answer(name: string, answer: Answer, options?: AnswerOptions): Promise<string>;

  /** Refuses unless that session may answer dialogs, as before an answer goes to another machine. */
  checkMayAnswer(from: string): Promise<void>;

  queue(name: string): Promise<QueuedPrompt[]>;
  /** Removes queued prompts: all, or those with these ids. */
  unqueue(name: string, ids?: readonly string[]): Promise<QueuedPrompt[]>;
  /** Ends a hold at once, and says whether there was one. */
  resumeQueue(name: string): Promise<boolean>;
  /** What came of each prompt, and what happened between them. */
  history(options?: HistoryOptions): Promise<History>;
  /** What the turns have spent, as far as their agents report it. */
  usage(options?: UsageOptions): Promise<{ groups: UsageGroup[] }>;
  /** The last 500, oldest first, and then the queued ones. */
  receipts(name: string): Promise<Receipt[]>;
  /** Delivers the queue, and carries out limits and checks. It returns when nothing is left to do, the session is not running, or another process is at it. */
  drain(name: string): Promise<void>;

  /** The events after a cursor, across `/clear`. With `more`, call again at once. */
  conversation(name: string, after?: Cursor, options?: ConversationOptions): Promise<ConversationPart>;
  screen(name: string, options?: ScreenOptions): Promise<string>;
  /** Hides this value from now on, in all that is read of the session. Call it before the agent gets the value. */
  addSecret(name: string, value: string): Promise<void>;
  planExec(name: string, request: ExecRequest): Promise<LaunchPlan>;
  planShell(name: string, request?: Omit<ExecRequest, 'command'>): Promise<Spawnable>;
  planAttach(name: string): Promise<Spawnable>;

  /** What was removed in the last 30 days. */
  readonly trash: Trash;
  readonly schedules: Schedules;
  readonly terminals: Terminals;
  /** Until the signal aborts: restores lost sessions, restarts crashed ones, drains queues and fires schedules. */
  supervise(options?: SuperviseOptions): Promise<void>;
}

export function openSessions(options: SessionsOptions): Sessions {
  const sessions = createSessions(new Context(options, createTransports, PROGRAM));
  const { adviseAll } = createAdviser(options);
  return {
    ...adviseAll(sessions),
    schedules: adviseAll(sessions.schedules),
    trash: adviseAll(sessions.trash),
    terminals: adviseAll(sessions.terminals),
  };
}

export function createSessions(context: Context): Sessions {
  const ifExists = async <T>(name: string, work: () => Promise<T>): Promise<T> =>
    loadRecord(context, name).then(work);

  return hidePrompts(context, {
    schedules: openSchedules(context),
    trash: openTrash(context),
    terminals: openTerminals(context),
    supervise: (how = {}) => supervise(context, how),

    ...createPrompting(context),
    start: (wanted) => start(context, wanted).finally(() => manageRoom(context)),
    listSettings: (name) => listSettings(context, name),
    checkSettings: (settings) => checkSettings(context, settings),
    configure: (settings) => configure(context, settings),
    checkMayAnswer: (from) => refuseAnswerOf(context, from),
    stop: (name) => stop(context, name).finally(() => manageRoom(context)),
    restart: (name, how) => restart(context, name, how),
    drift: (name) => readDrift(context, name),
    listStaleRows: () => listStaleRows(context),
    restartStale: (how) => restartStale(context, how),
    restore: (name) => restore(context, name),
    restoreAll: () => restoreAll(context),
    remove: (name, how) => remove(context, name, how).finally(() => manageRoom(context)),

    compact: (name, how) => compact(context, name, how),
    resend: (name, how) => resend(context, name, how),
    interrupt: (name, how) => ifExists(name, () => interrupt(context, name, how)),
    answer: (name, given, how) => ifExists(name, () => answer(context, name, given, how)),

    queue: (name) =>
      ifExists(name, async () => describeQueued(context, name, listWaiting(await readQueue(context, name)))),
    unqueue: async (name, ids) =>
      dropQueued(context, await loadRecord(context, name), 'it was removed from the queue', ids),
    receipts: (name) => ifExists(name, async () => (await readSentPrompts(context, name)).map(receiptOf)),
    resumeQueue: (name) => resumeQueue(context, name),
    history: (how) => readHistory(context, how),
    usage: (how) => readUsage(context, how),
    drain: (name) => drain(context, name),

    conversation: (name, after, how) => ifExists(name, () => readConversation(context, name, after, how)),
    screen: (name, how) => ifExists(name, () => readScreen(context, name, how)),
    addSecret: (name, value) => ifExists(name, () => fingerprintsOf(context).add(name, [value])),
    findDamage: () => findDamage(context),
    planExec: (name, request) => planExec(context, name, request),
    planShell: (name, request = {}) => planShell(context, name, request),
    async planAttach(name) {
      const observation = await observeSession(context, name);
      return context.transportOf(observation.record).planAttach(observation);
    },
  });
}
