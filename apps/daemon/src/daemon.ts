import { setMaxListeners } from 'node:events';
import { retainHostProgram } from '@slipway/acp-host';
import type { Env } from '@slipway/env-layers';
import { locateHome } from '@slipway/home';
import { createResolver } from '@slipway/launch';
import { openSessions } from '@slipway/sessions';
import { createShellEnvCache, startingEnv } from '@slipway/shell-env';
import { createApp } from './api/app.js';
import { Tokens } from './api/tokens.js';
import { Hub } from './hub.js';
import { listen } from './listen.js';
import { createLog } from './log.js';
import { createNotifier } from './notify.js';
import { loadPage } from './page.js';
import { watchPreferences } from './preferences.js';
import type { Services } from './services.js';
import { runSlack } from './slack/run.js';

const SUPERVISION_TICKS = 5;

export interface DaemonOptions {
  readonly env: Env;
  readonly version: string;
  /** The full paths of Node and the CLI. */
  readonly self: readonly string[];
  /** The folder of the built page. */
  readonly page: string;
  /** Default: a free one. */
  readonly port?: number;
  /** Each of its polls and pauses lasts a fixed number of these. Default: 1000. */
  readonly tickMs?: number;
  readonly signal: AbortSignal;
  /** Gets each line of the log too. */
  readonly echo?: (line: string) => void;
}

/** Runs until the signal aborts. Agents go on without it. */
export async function runDaemon(options: DaemonOptions): Promise<void> {
  const { env, self, version, tickMs = 1000 } = options;
  const stop = new AbortController();
  const { signal } = stop;
  setMaxListeners(0, signal);
  if (options.signal.aborted) return;
  options.signal.addEventListener('abort', () => stop.abort(options.signal.reason));
  retainHostProgram();

  const home = locateHome(env);
  const shellCache = createShellEnvCache();
  const log = createLog(home.log, (text) => preferences.redact(text), options.echo);
  const hub = new Hub(log);
  const preferences = watchPreferences(env, hub);
  const drainCommand = [...self, 'queue', 'drain'];
  const sessions = openSessions({ env, shellCache, signal, drainCommand, preferences: preferences.current });
  const launch = { env, cwd: startingEnv({ env }).HOME, clean: true, terminal: false, shellCache, signal };
  const services: Services = {
    home,
    self,
    tickMs,
    launch,
    log,
    hub,
    sessions,
    preferences,
    tokens: await Tokens.open(home),
    resolver: async (more) =>
      createResolver({ ...launch, ...more, preferences: await preferences.current() }),
  };

  const server = await listen(
    home,
    { version, port: options.port },
    createApp(services, loadPage(options.page)),
  );
  log.info('started', { ...server.info });
  // One stray failure must not end supervision.
  process.on('unhandledRejection', (error) =>
    log.error(String((error as Error | undefined)?.stack ?? error)),
  );
  process.on('uncaughtExceptionMonitor', (error) => log.error(String(error.stack)));

  const notify = createNotifier(services);
  await Promise.all([
    preferences.follow(tickMs, signal),
    takeSnapshot(services),
    runSlack(services),
    sessions.supervise({
      intervalMs: SUPERVISION_TICKS * tickMs,
      onPoll() {
        if (server.isReachable()) return void server.keepRecord().catch(() => {});
        log.warn('The socket was removed, so another daemon could start. Stopping');
        stop.abort();
      },
      onNotice: notify,
      onHistory: () => hub.publish({ type: 'history' }),
      onTrouble: ({ message }) => log.warn(message),
      onSchedules(error) {
        hub.setProblem('schedules', error);
        hub.publish({ type: 'schedules' });
      },
    }),
  ]).finally(server.release);
  log.info('stopped');
}

// So that the first launch does not wait for the shell. A failure is not kept, and Doctor shows it.
async function takeSnapshot({ resolver, log }: Services): Promise<void> {
  const probe = await resolver()
    .then((opened) => opened.probe())
    .catch(() => undefined);
  if (probe?.failure) log.warn(probe.failure.message);
}
