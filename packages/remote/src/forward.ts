import { once, setMaxListeners } from 'node:events';
import { createServer, type AddressInfo, type Socket } from 'node:net';
import { addAbortSignal } from 'node:stream';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { runOnHost } from './run.js';
import { planRoute, type Route } from './ssh/command.js';
import { diagnose } from './ssh/diagnose.js';
import { connect } from './ssh/start.js';
import type { Host, RemoteOptions } from './types.js';

/** The CLI's command that joins its stdin and stdout to a port. */
const PIPE_ARGS = ['hosts', 'pipe'];

/** A port of 127.0.0.1 that is free at this moment. */
export async function findFreePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/**
 * Forwards a port of this machine's loopback to one of the host's, until the signal aborts. Each connection has a
 * channel of its own, so that no forwarding of the user's ssh config is in the way.
 * @throws {RemoteError} when the host can no longer be reached.
 */
export async function forwardPort(
  host: Host,
  {
    here,
    there,
    onReady,
  }: { readonly here: number; readonly there: number; readonly onReady: () => Promise<void> },
  options: RemoteOptions,
): Promise<never> {
  const route = host.via === undefined && (await planRoute(host, options, ['-W', `127.0.0.1:${there}`]));
  const failed = new AbortController();
  const signal = AbortSignal.any([failed.signal, ...(options.signal ? [options.signal] : [])]);
  setMaxListeners(0, signal);

  const server = createServer({ allowHalfOpen: true }, (socket) => {
    const closed = new AbortController();
    addAbortSignal(signal, socket)
      .on('error', () => {})
      .once('close', () => closed.abort());
    const own = { ...options, signal: closed.signal };
    const onStdout = (chunk: Buffer): Promise<unknown> =>
      new Promise((resolve) => socket.write(chunk, resolve));
    const carried = route
      ? carryOverSsh(route, socket, own)
      : runOnHost(host, { args: [...PIPE_ARGS, String(there)] }, { stdin: socket, onStdout }, own);
    carried
      .catch((error: unknown) => closed.signal.aborted || failed.abort(error))
      .finally(() => socket.end())
      .catch(() => {});
  });
  try {
    await once(server.listen(here, '127.0.0.1'), 'listening');
    await onReady();
    if (!signal.aborted) await once(signal, 'abort');
    throw signal.reason;
  } finally {
    server.close();
  }
}

async function carryOverSsh(route: Route, socket: Socket, options: RemoteOptions): Promise<void> {
  const connection = connect(route, options);
  options.signal?.addEventListener('abort', connection.close);
  socket.pipe(connection.stdin);
  const [said, exitCode] = await Promise.all([
    text(connection.stderr).catch(() => ''),
    connection.exited,
    pipeline(connection.stdout, socket).catch(() => {}),
  ]);
  // Nothing listens on the port for the moment, as while a daemon restarts.
  if (exitCode === 255 && !/open failed|forwarding (request )?failed/.test(said))
    throw diagnose(route.host, exitCode, said);
}
