// A daemon of an older release cannot read what this one stores, so it must be gone before anything is written.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Env } from '@slipway/env-layers';
import { advise, createProblem, toProblem, type Problem } from '@slipway/errors';
import {
  findDaemon,
  findOlderRecord,
  locateHome,
  writeLauncher,
  type DaemonInfo,
  type Home,
} from '@slipway/home';
import { StoreError, updateFile, withLock } from '@slipway/store';
import { awaitDaemon, spawnAndAwait, stopDaemon } from './life-cycle.js';
import { locateService, startInstalled } from './manager.js';

// Another caller may need the limits of a stop, a kill and a start.
const LOCK_MS = 120_000;

export interface Replacement {
  readonly replaced: boolean;
  readonly warnings: Problem[];
}

/**
 * Replaces a running daemon whose format is older, on the same port or through its service. Agents keep running.
 * Of many callers one does it, and the others wait for that. Where nothing can be written, as on a full disk, no
 * new daemon could start, so the old one stays. That and a failed start are warnings.
 * @throws if the old daemon cannot be stopped.
 */
export async function replaceOlderDaemon(env: Env, self: readonly string[]): Promise<Replacement> {
  const home = locateHome(env);
  if (!(await findOlderRecord(home))) return { replaced: false, warnings: [] };
  try {
    return await withLock(join(home.run, 'daemon-upgrade'), () => replace(env, self, home), {
      timeoutMs: LOCK_MS,
    });
  } catch (error) {
    if (!(error instanceof StoreError) || error.code !== 'WRITE_FAILED') throw error;
    const message = `The running daemon is from an older release, and cannot be replaced yet: ${error.message}`;
    const warning = createProblem('DAEMON_NOT_REPLACED', message, 'The next command tries again.');
    return { replaced: false, warnings: (await findDaemon(home)) ? [warning] : [] };
  }
}

async function replace(env: Env, self: readonly string[], home: Home): Promise<Replacement> {
  const old = await findOlderRecord(home);
  // With this marker, the next caller finishes the job of one that was killed between the stop and the start.
  const marker = join(home.run, 'daemon-upgrade.pid');
  const isInterrupted = old && existsSync(marker) && readFileSync(marker, 'utf8') === String(old.pid);
  if (!old || !(isInterrupted || (await findDaemon(home)))) {
    await removeStaleRecord(home);
    return { replaced: false, warnings: [] };
  }

  // The service starts the launcher, which may still lead to the older release.
  const isManaged =
    isServiceOf(env, old) &&
    (await writeLauncher(home, self).then(
      () => true,
      () => false,
    ));
  await updateFile(marker, () => String(old.pid));
  await stopDaemon(home);
  try {
    if (isManaged && (await startInstalled(env, old))) await awaitDaemon(home);
    else await startOnSamePort(env, self, old);
    return { replaced: true, warnings: [] };
  } catch (error) {
    const message = `The daemon of an older release was stopped. ${toProblem(error, 'START_FAILED').message}`;
    const advice = advise`Nothing is supervised until you use ${{ action: 'start-daemon' }}.`;
    return { replaced: false, warnings: [createProblem('START_FAILED', message, advice)] };
  } finally {
    rmSync(marker, { force: true });
  }
}

/** Spares later commands the lock. A daemon that starts holds the socket's lock from before its record until it listens. */
function removeStaleRecord(home: Home): Promise<void> {
  return withLock(home.daemonSocket, async () => {
    if ((await findOlderRecord(home)) && !(await findDaemon(home)))
      rmSync(home.daemonRecord, { force: true });
  });
}

/** A daemon that was given a port which the unit does not name was started by hand. */
function isServiceOf(env: Env, { port }: DaemonInfo): boolean {
  const { file } = locateService(env);
  return existsSync(file) && (!port || new RegExp(`[">]${port}["<]`).test(readFileSync(file, 'utf8')));
}

/** Open pages and clients know the address, also where the daemon took a free port. Only such a port may change. */
async function startOnSamePort(env: Env, self: readonly string[], { url, port }: DaemonInfo): Promise<void> {
  await spawnAndAwait(env, self, Number(new URL(url).port)).catch((error: unknown) =>
    port ? Promise.reject(error) : spawnAndAwait(env, self),
  );
}
