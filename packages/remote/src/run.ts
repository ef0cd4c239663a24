import { randomBytes } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { execa } from 'execa';
import { RemoteError } from './error.js';
import { capture, exchange } from './exchange.js';
import { planRoute, serveLine, type Route } from './ssh/command.js';
import type { Captured, Host, RemoteExit, RemoteOptions, Request, Streams } from './types.js';
import { runInTerminalVia } from './via/terminal.js';

const RETRY_FOR_MS = 60_000;

export const routeTo = (host: Host, options: RemoteOptions): Promise<Route> =>
  planRoute(host, options, ['-T'], serveLine(host));

/**
 * Runs a command of Slipway's CLI on a host. When the signal aborts or the connection breaks, the command ends there.
 * @throws {RemoteError}
 */
export async function runOnHost(
  host: Host,
  request: Request,
  streams: Streams,
  options: RemoteOptions,
): Promise<RemoteExit> {
  return exchange(await routeTo(host, options), request, streams, options);
}

/** As `runOnHost`, with the output as text. */
export async function captureOnHost(
  host: Host,
  request: Request,
  streams: Pick<Streams, 'stdin' | 'onContact'>,
  options: RemoteOptions,
): Promise<Captured> {
  return capture(await routeTo(host, options), request, streams, options);
}

/** As `runOnHost`, on this process's terminal. That leaves no stdin for the request, so another channel takes it there first. */
export async function runInTerminal(
  host: Host,
  request: Request,
  options: RemoteOptions,
): Promise<RemoteExit> {
  const terminalId = randomBytes(5).toString('hex');
  const handover = new AbortController();
  const signal = AbortSignal.any([handover.signal, ...(options.signal ? [options.signal] : [])]);
  const route = await routeTo(host, options);
  await new Promise((resolve, reject) => {
    exchange(route, { ...request, terminalId }, { onContact: resolve }, { ...options, signal }).catch(reject);
  });

  if (host.via !== undefined)
    return runInTerminalVia(host, serveLine(host, terminalId), options).finally(() => handover.abort());
  const {
    argv: [file = '', ...args],
    env,
  } = await planRoute(host, options, ['-tt', '-o', 'LogLevel=ERROR'], serveLine(host, terminalId));
  const result = await execa(file, args, {
    env,
    extendEnv: false,
    stdio: 'inherit',
    reject: false,
    cancelSignal: options.signal,
  });
  handover.abort();
  options.signal?.throwIfAborted();
  return { exitCode: result.exitCode ?? null, signal: result.signal ?? null };
}

/**
 * Repeats `attempt` after a broken connection, until the host has been out of reach for a minute. A host that
 * was out of reach from the start fails at once. `attempt` calls `onContact` when it has got through.
 */
export async function keepTrying<T>(
  attempt: (onContact: () => void) => Promise<T>,
  {
    signal,
    onRetry,
  }: { readonly signal?: AbortSignal; readonly onRetry?: (error: RemoteError) => void } = {},
): Promise<T> {
  let lostAt: number | undefined;
  for (let pause = 200; ; pause = Math.min(pause * 2, 3000)) {
    try {
      return await attempt(() => (lostAt = undefined));
    } catch (error) {
      const passing = lostAt === undefined ? ['CONNECTION_LOST'] : ['CONNECTION_LOST', 'NO_ROUTE', 'TIMEOUT'];
      if (!(error instanceof RemoteError) || !passing.includes(error.code)) throw error;
      if (lostAt === undefined) onRetry?.(error);
      lostAt ??= performance.now();
      if (performance.now() - lostAt > RETRY_FOR_MS) throw error;
    }
    await delay(pause, undefined, { signal });
  }
}
