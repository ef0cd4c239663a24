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
  const { pid, url } = JSON.parse(stdout) as Daemon;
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
