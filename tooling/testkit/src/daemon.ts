import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { slipway } from './run.js';
import type { Scratch } from './scratch.js';

export interface Daemon {
  readonly pid: number;
  readonly url: string;
  readonly token: string;
  /** `route` is such as `GET /sessions`. */
  call(route: string, body?: unknown): Promise<Response>;
  json<T = Record<string, unknown>>(route: string, body?: unknown): Promise<T>;
  /** The events of a stream so far, in a list that grows. */
  events(route: string, body?: unknown): Promise<Record<string, unknown>[]>;
}

/** Starts the built daemon in a scratch home, with which it ends. */
export async function startDaemon(home: Scratch, ...flags: string[]): Promise<Daemon> {
  const { stdout, stderr, exitCode } = await slipway(home, ['daemon', 'start', '--json', ...flags]);
  if (exitCode !== 0) throw new Error(stderr);
  return clientOf(home, JSON.parse(stdout) as Daemon);
}

/** The same in a home that has none yet, with no `daemon start` before it, and with polls five times as frequent. */
export async function runDaemon(home: Scratch, ...flags: string[]): Promise<Daemon> {
  const child = slipway(home, ['daemon', 'run', '--tick', '200ms', ...flags]);
  while (!(await isListening(home.path('.slipway/run/daemon.sock')))) {
    if (child.exitCode !== null || child.signalCode !== null) throw new Error((await child).stderr);
    await delay(20);
  }
  return clientOf(home, (JSON.parse(home.read('.slipway/run/daemon.json')) as { data: Daemon }).data);
}

function isListening(path: string): Promise<boolean> {
  const socket = connect(path);
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

function clientOf(home: Scratch, { pid, url }: Pick<Daemon, 'pid' | 'url'>): Daemon {
  const token = home.read('.slipway/run/token');
  const call: Daemon['call'] = (route, body) => {
    const [method, path] = route.split(' ');
    const headers = { authorization: `Bearer ${token}` };
    return fetch(`${url}/api/v1${path}`, { method, headers, body: JSON.stringify(body) });
  };

  async function collect({ body }: Response, events: unknown[]): Promise<void> {
    let rest = '';
    for await (const text of body?.pipeThrough(new TextDecoderStream()) ?? []) {
      const lines = (rest + text).split('\n');
      rest = lines.pop() ?? '';
      events.push(...lines.filter(Boolean).map((line) => JSON.parse(line.replace(/^data: /, ''))));
    }
  }
  return {
    pid,
    url,
    token,
    call,
    json: async <T>(route: string, body: unknown) => (await call(route, body)).json() as Promise<T>,
    async events(route, body) {
      const events: Record<string, unknown>[] = [];
      // It breaks off when the daemon ends.
      collect(await call(route, body), events).catch(() => {});
      return events;
    },
  };
}
