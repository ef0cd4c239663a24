import type { LaunchPlan } from '@slipway/launch';
import type { Cursor, TranscriptEvent } from '@slipway/transcripts';
import { Context } from './context.js';
import { answer, interrupt } from './control.js';
import { drain } from './drain.js';
import { SessionError } from './error.js';
import { remove, restart, restore, restoreAll, stop } from './lifecycle.js';
import { readConversation, readScreen } from './logs.js';
import { driverOf, inspect, notRunning } from './observe.js';
import { describeEntry, dropQueued, readQueue, receiptsOf } from './queue.js';
import { loadRecord } from './record.js';
import { openSchedules, type Schedules } from './schedules.js';
import { send } from './send.js';
import { planExec, planShell, type ExecRequest } from './shell.js';
import { start } from './start.js';
import { describe, listSessions } from './status.js';
import { supervise, type SuperviseOptions } from './supervise.js';
import type {
  ConversationOptions,
  QueuedPrompt,
  Receipt,
  Reply,
  SendOptions,
  SessionsOptions,
  SessionStatus,
  Started,
  StartOptions,
  WaitOptions,
} from './types.js';
import { ask, wait } from './wait.js';

type Spawnable = Pick<LaunchPlan, 'command' | 'args' | 'cwd' | 'env' | 'warnings'>;

/** The sessions of one home. All state is in locked files, so any number of processes can use them at once. */
export interface Sessions {
  /** `quick` makes one tmux call for all, and so misses the dialogs that an agent does not announce. */
  list(options?: { readonly quick?: boolean }): Promise<SessionStatus[]>;
  status(name: string): Promise<SessionStatus>;
  /** Returns once the agent is ready, at a dialog, or has exited. */
  start(options: StartOptions): Promise<Started>;
  /** Keeps its conversation, queue and worktree. */
  stop(name: string): Promise<void>;
  /** With a fresh environment and the same conversation, unless `fresh`. */
  restart(name: string, options?: { readonly fresh?: boolean }): Promise<Started>;
  /** Starts it again if it is lost or has exited. */
  restore(name: string): Promise<Started>;
  /** Starts every lost session again, one after another. */
  restoreAll(): AsyncIterable<
    { readonly name: string } & ({ readonly started: Started } | { readonly error: Error })
  >;
  /** Stops it and removes it, with its worktree unless that holds work. */
  remove(name: string, options?: { readonly force?: boolean }): Promise<{ dropped: QueuedPrompt[] }>;

  send(name: string, text: string, options?: SendOptions): Promise<Receipt>;
  /** Sends, and waits for the reply to that prompt. `timeoutMs` is for the whole. */
  ask(name: string, text: string, options?: SendOptions): Promise<Reply>;
  /** Until it is idle with nothing queued, or at a dialog. */
  wait(name: string, options?: WaitOptions): Promise<SessionStatus>;
  /** Compacts after the current turn, and then sends `followUp`. */
  compact(name: string, options?: { readonly followUp?: string }): Promise<Receipt[]>;
  interrupt(name: string): Promise<{ interrupted: boolean; dropped: QueuedPrompt[] }>;
  /** Takes a choice's number or words, `enter` or `esc`, and gives the label that it picked. */
  answer(name: string, choice: string, options?: { readonly dialogId?: string }): Promise<string>;

  queue(name: string): Promise<QueuedPrompt[]>;
  /** Removes queued prompts: all, or those with these ids. */
  unqueue(name: string, ids?: readonly string[]): Promise<QueuedPrompt[]>;
  /** The last 500, oldest first, and then the queued ones. */
  receipts(name: string): Promise<Receipt[]>;
  /** Delivers the queue. It returns when that is empty, the session is not running, or another process is at it. */
  drain(name: string): Promise<void>;

  /** The events after a cursor, across `/clear`. With `more`, call again at once. */
  conversation(
    name: string,
    after?: Cursor,
    options?: ConversationOptions,
  ): Promise<{ events: readonly TranscriptEvent[]; cursor?: Cursor; more: boolean }>;
  screen(name: string, options?: { readonly history?: number }): Promise<string>;
  planExec(name: string, request: ExecRequest): Promise<LaunchPlan>;
  planShell(name: string, request?: Omit<ExecRequest, 'command'>): Promise<Spawnable>;
  planAttach(name: string): Promise<Spawnable>;

  readonly schedules: Schedules;
  /** Until the signal aborts: restores lost sessions, restarts crashed ones, drains queues and fires schedules. */
  supervise(options?: SuperviseOptions): Promise<void>;
}

export function openSessions(options: SessionsOptions): Sessions {
  const context = new Context(options);
  const known = async <T>(name: string, work: () => Promise<T>): Promise<T> =>
    loadRecord(context, name).then(work);

  return {
    schedules: openSchedules(context),
    supervise: (how = {}) => supervise(context, how),

    list: ({ quick = false } = {}) => listSessions(context, quick ? 'quick' : 'thorough'),
    status: (name) =>
      known(name, async () => {
        const tmux = await context.tmux();
        return describe(context, tmux, await inspect(context, tmux, name));
      }),
    start: (wanted) => start(context, wanted),
    stop: (name) => stop(context, name),
    restart: (name, how) => restart(context, name, how),
    restore: (name) => restore(context, name),
    restoreAll: () => restoreAll(context),
    remove: (name, how) => remove(context, name, how),

    send: (name, text, how) => send(context, name, text, how),
    ask: (name, text, how) => ask(context, name, text, how),
    wait: (name, how) => known(name, () => wait(context, name, how)),
    async compact(name, { followUp } = {}) {
      const record = await loadRecord(context, name);
      if (!driverOf(record))
        throw new SessionError(
          'NO_TRANSCRIPT',
          `Slipway cannot tell when ${record.agent} has compacted`,
          "Send the agent's own command instead.",
        );
      // When the agent itself asks, it is working, so both wait in the queue for its turn to end.
      const first = await send(context, name, '/compact', { source: 'compact' });
      const isLost = first.receipt === 'failed' || first.receipt === 'unconfirmed';
      return followUp === undefined || isLost
        ? [first]
        : [first, await send(context, name, followUp, { source: 'compact' })];
    },
    interrupt: (name) => known(name, () => interrupt(context, name)),
    answer: (name, choice, how) => known(name, () => answer(context, name, choice, how)),

    queue: (name) => known(name, async () => (await readQueue(context, name)).entries.map(describeEntry)),
    unqueue: (name, ids) =>
      known(name, () => dropQueued(context, name, 'it was removed from the queue', ids)),
    receipts: (name) => known(name, async () => receiptsOf(await readQueue(context, name))),
    drain: (name) => drain(context, name),

    conversation: (name, after, how) => known(name, () => readConversation(context, name, after, how)),
    screen: (name, { history } = {}) => known(name, () => readScreen(context, name, history)),
    planExec: (name, request) => planExec(context, name, request),
    planShell: (name, request = {}) => planShell(context, name, request),
    planAttach: (name) =>
      known(name, async () => {
        const tmux = await context.tmux();
        const seen = await inspect(context, tmux, name);
        if (!seen.pane) throw notRunning(seen);
        const { command, args, env } = tmux.attachCommand(name);
        return { command, args, env: env as Record<string, string>, cwd: context.home.run, warnings: [] };
      }),
  };
}
