// How a process becomes a home's one daemon. Whoever's socket takes connections is that, so nothing stale is in the way.
import { once } from 'node:events';
import { chmodSync, rmSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import type { Server } from 'node:net';
import { findDaemon, type DaemonInfo, type Home } from '@slipway/home';
import { updateFile, withLock } from '@slipway/store';
import { ServiceError } from './error.js';

const MAX_SOCKET_BYTES = process.platform === 'linux' ? 107 : 103;

export interface Claim {
  readonly info: DaemonInfo;
  /** Whether the socket's path still leads to this process. */
  isReachable(): boolean;
  /** Writes the daemon's record again, if someone has removed or damaged it. */
  keepRecord(): Promise<void>;
  release(): void;
}

/**
 * Has `server` listen on the home's socket, unless another daemon does. `prepare` runs once that is settled.
 * @throws {ServiceError}
 */
export async function claimHome(
  home: Home,
  server: Server,
  prepare: () => Promise<DaemonInfo>,
): Promise<Claim> {
  // Node 20 would cut the path, and bind outside the private folder.
  if (Buffer.byteLength(home.daemonSocket) > MAX_SOCKET_BYTES)
    throw new ServiceError(
      'INVALID_INPUT',
      `${home.daemonSocket} is over the limit of ${MAX_SOCKET_BYTES} bytes for a socket's path`,
      'Set SLIPWAY_HOME to a shorter path.',
    );

  return withLock(home.daemonSocket, async () => {
    const other = await findDaemon(home);
    if (other)
      throw new ServiceError(
        'ALREADY_RUNNING',
        `The daemon is running already, as process ${other.pid}`,
        'Stop it first.',
      );
    const info = await prepare();
    const keepRecord = (): Promise<void> => writeRecord(home.daemonRecord, info);
    // The record comes before the socket, so that whoever can connect reads this daemon's.
    await keepRecord();
    rmSync(home.daemonSocket, { force: true });
    await once(server.listen(home.daemonSocket), 'listening');
    chmodSync(home.daemonSocket, 0o600);

    const readInode = (): number | undefined => statSync(home.daemonSocket, { throwIfNoEntry: false })?.ino;
    const ownInode = readInode();
    const isReachable = (): boolean => readInode() === ownInode;
    return {
      info,
      isReachable,
      keepRecord,
      release() {
        server.unref();
        // Closing removes the path, which may be another daemon's by now.
        if (isReachable()) server.close();
      },
    };
  });
}

async function writeRecord(file: string, info: DaemonInfo): Promise<void> {
  const content = JSON.stringify({ version: 1, data: info });
  if ((await readFile(file, 'utf8').catch(() => '')) === content) return;
  rmSync(file, { force: true, recursive: true });
  await updateFile(file, () => content);
}
