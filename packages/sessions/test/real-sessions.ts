// Sessions through the public API, with real tmux and scripted agents. Such tests mostly wait, so they run concurrently.
import { setMaxListeners } from 'node:events';
import { existsSync, mkdirSync, rmSync, watch } from 'node:fs';
import { need, run, shellHome } from '@slipway/testkit';
import { test as base, type TestAPI, type TestContext } from 'vitest';
import {
  openSessions,
  type Notice,
  type SessionsOptions,
  type SessionStatus,
  type StartOptions,
} from '../src/index.js';

interface Setup {
  readonly files?: Record<string, string>;
  readonly shell?: string;
}

function openRealSessions(
  context: Pick<TestContext, 'skip' | 'onTestFinished'>,
  preferences: object,
  { files, shell = 'bash' }: Setup = {},
) {
  const tmuxProgram = need(context, 'tmux');
  const home = shellHome(context, shell, files);
  home.preferences(preferences);
  const clock = { aheadMs: 0 };
  const stop = new AbortController();
  setMaxListeners(0, stop.signal);
  const tasks: Promise<unknown>[] = [];
  const inBackground = (task: Promise<unknown>): void => void tasks.push(task.catch(() => {}));

  // The detached drainer only leaves a note, at which this process drains: with the source, and by the test's clock.
  const notes = home.path('drain-notes');
  mkdirSync(notes);
  const watcher = watch(notes, (_event, name) => {
    if (!name || !existsSync(`${notes}/${name}`)) return;
    rmSync(`${notes}/${name}`, { recursive: true });
    inBackground(connect().drain(name));
  });
  context.onTestFinished(async () => {
    watcher.close();
    stop.abort();
    await Promise.all(tasks);
  });

  /** Another client of the same home, which shares no memory with the first. */
  const connect = (options?: Partial<SessionsOptions>) =>
    openSessions({
      env: home.env,
      drainCommand: ['/bin/sh', '-c', 'exec mkdir -p "$0/$1"', notes],
      now: () => Date.now() + clock.aheadMs,
      signal: stop.signal,
      ...options,
    });
  const sessions = connect();
  return {
    home,
    clock,
    sessions,
    connect,
    /** By default as `a`, in the home folder. */
    start: (agent: string, options?: Partial<StartOptions>) =>
      sessions.start({ name: 'a', agent, cwd: home.home, ...options }),
    status: (): Promise<SessionStatus> => sessions.status('a'),
    states: async () => (await sessions.list()).map(({ name, state }) => `${name} ${state}`).join(', '),
    reply: async (text: string, name = 'a') => (await sessions.ask(name, text)).text,
    receipts: async () => (await sessions.receipts('a')).map(({ receipt }) => receipt),
    /** The events of `a` that have a text. */
    messages: async (options?: Parameters<typeof sessions.conversation>[2]) =>
      (await sessions.conversation('a', undefined, options)).events.flatMap((event) =>
        'text' in event ? [`${event.type}: ${event.text.trim()}`] : [],
      ),
    tmux: async (...args: string[]) =>
      (await run(home, [tmuxProgram, '-S', home.path('.slipway/run/tmux.sock'), ...args])).stdout,
    /** Until the test ends. The list grows. */
    supervise(): Notice[] {
      const notices: Notice[] = [];
      inBackground(sessions.supervise({ intervalMs: 200, onNotice: (notice) => notices.push(notice) }));
      return notices;
    },
  };
}

export type Open = (preferences: object, setup?: Setup) => ReturnType<typeof openRealSessions>;

/** A concurrent test must use the `expect` of its context. */
export const test: TestAPI<{ open: Open }>['concurrent'] = base.extend<{ open: Open }>({
  open: ({ skip, onTestFinished }, use) =>
    use((preferences, setup) => openRealSessions({ skip, onTestFinished }, preferences, setup)),
}).concurrent;

/** The message and the hint with which `work` fails, or nothing if it succeeds. */
export function refusalOf(work: Promise<unknown>): Promise<string> {
  return work.then(
    () => '',
    ({ message, hint = '' }: Error & { hint?: string }) => `${message}\n${hint}`,
  );
}
