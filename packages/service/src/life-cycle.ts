import { closeSync, openSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import type { Env } from '@slipway/env-layers';
import { advise } from '@slipway/errors';
import { ensureLauncher, findDaemon, locateHome, type DaemonInfo, type Home } from '@slipway/home';
import { startingEnv } from '@slipway/shell-env';
import { startDetached } from '@slipway/subprocess';
import { ServiceError } from './error.js';
import { startInstalled } from './manager.js';
import { emptyStderrFile, readStartError } from './stderr-file.js';

const START_MS = 30_000;
// A prompt that is being pasted gets its receipt first.
const STOP_MS = 20_000;

/** Returns once it listens. `launched` is false if it was running already. */
export async function startDaemon(
  env: Env,
  self: readonly string[],
  port?: number,
): Promise<{ launched: boolean }> {
  const home = locateHome(env);
  if (await findDaemon(home)) return { launched: false };
  // A service starts the launcher, whose Node an upgrade may have removed.
  await ensureLauncher(home, self).catch(() => {});
  if (port === undefined && (await startInstalled(env))) await awaitDaemon(home);
  else await spawnAndAwait(env, self, port);
  return { launched: true };
}

/** Stops it and starts it. Without `port`, it keeps the one that it was given. */
export async function restartDaemon(
  env: Env,
  self: readonly string[],
  port?: number,
): Promise<{ launched: boolean }> {
  const home = locateHome(env);
  const old = await stopDaemon(home);
  await ensureLauncher(home, self).catch(() => {});
  // A service has its port in its unit.
  if (port === undefined && (await startInstalled(env, old))) await awaitDaemon(home);
  else await spawnAndAwait(env, self, port ?? (old?.port || undefined));
  return { launched: true };
}

/** `failure` says why it will not come, once that is known. */
export async function awaitDaemon(home: Home, failure?: () => string | undefined): Promise<void> {
  for (const deadline = performance.now() + START_MS; ; await delay(30)) {
    const reason =
      failure?.() ??
      (performance.now() > deadline ? (readStartError(home) ?? 'it did not listen in 30 s') : undefined);
    // After the reason: of two that start together, one ends because the other runs.
    if (await findDaemon(home)) return;
    if (reason)
      throw new ServiceError(
        'START_FAILED',
        `The daemon did not start: ${reason}`,
        advise`${{ action: 'run-daemon' }} starts it in this terminal.`,
      );
  }
}

/** Gives the daemon that it stopped. */
export async function stopDaemon(home: Home): Promise<DaemonInfo | undefined> {
  const info = await findDaemon(home);
  // The pid is the daemon's for just as long as its socket takes connections.
  const isThere = async (): Promise<boolean> => (await findDaemon(home))?.pid === info?.pid;
  for (const signal of ['SIGTERM', 'SIGKILL']) {
    if (!info || !(await isThere())) return info;
    process.kill(info.pid, signal);
    for (const deadline = performance.now() + STOP_MS; performance.now() < deadline && (await isThere());)
      await delay(30);
  }
  return info;
}

/** Starts it as a detached process, and returns once it listens. */
export async function spawnAndAwait(callerEnv: Env, self: readonly string[], port?: number): Promise<void> {
  const home = locateHome(callerEnv);
  const stderr = openSync(emptyStderrFile(home), 'a');
  // As a service manager would start it: the caller's keys should not live on in it.
  const { PATH, NODE_EXTRA_CA_CERTS } = callerEnv;
  const env = { ...startingEnv({ env: callerEnv }), PATH, NODE_EXTRA_CA_CERTS, SLIPWAY_HOME: home.root };
  const argv = [...self, 'daemon', 'run', ...(port === undefined ? [] : ['--port', String(port)])];
  const { ended } = await startDetached(argv, { env, cwd: home.root, stderr }).finally(() =>
    closeSync(stderr),
  );
  let reason: string | undefined;
  void ended.then(({ exitCode, signal, failure }) => {
    reason = failure ?? readStartError(home) ?? `it ended with ${signal ?? `status ${exitCode}`}`;
  });
  await awaitDaemon(home, () => reason);
}
