// A claim is one entry in a lock's folder. Its name says which process made it. On Linux it is also a
// listening socket, which the kernel closes when that process ends, so that other containers can tell.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { closeSync, lstatSync, openSync, renameSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { errorCode } from '../error.js';
import {
  birthOf,
  identify,
  IS_LINUX,
  isOnSharedDisk,
  isVisibleProcess,
  seesEveryProcess,
} from './machine.js';

/** `unseen`: its process is on another machine, or out of sight in another container. */
export type ClaimState = 'held' | 'abandoned' | 'unseen';

// A claim that was left on disk before boot ids were recorded has none, and is judged by its place.
const NAME = /^([1-9]\d*)-(\w+)-(\w+)-(?:([\da-f]+)_([\da-f]+)_)?\w+$/;

export function nameClaim(): string {
  const { place, birth, boot, namespace } = identify();
  return `${process.pid}-${place}-${birth}-${boot}_${namespace}_${randomBytes(6).toString('hex')}`;
}

/** Puts a claim into the folder. It gives the function to call once the claim has been removed. */
export async function placeClaim(folder: string, claim: string): Promise<() => void> {
  const server = createServer((connection) => connection.destroy()).unref();
  try {
    if (!IS_LINUX) throw new Error('Only Linux has containers that share a kernel');
    // Under a hidden name first, since a socket that does not listen yet would look abandoned.
    await viaShortPath(folder, (short) =>
      once(server.listen({ path: `${short}/.${claim}`, exclusive: true }), 'listening'),
    );
    renameSync(join(folder, `.${claim}`), join(folder, claim));
  } catch {
    // Some file systems have no sockets.
    writeFileSync(join(folder, claim), '', { mode: 0o600 });
  }
  return () => void server.close();
}

/** `abandoned` only when its process is certainly gone. A claim's age says nothing by itself: a laptop may have slept. */
export async function judgeClaim(folder: string, claim: string): Promise<ClaimState> {
  const [, id, place, birth = '', boot, namespace] = NAME.exec(claim) ?? [];
  const self = identify();
  if (!id) return 'unseen';
  if (place === self.place || (boot === self.boot && namespace === self.namespace))
    return isRunning(Number(id), birth) ? 'held' : 'abandoned';

  const stats = lstatSync(join(folder, claim), { throwIfNoEntry: false });
  if (!stats) return 'abandoned';
  if (boot === self.boot && stats.isSocket()) return knock(folder, claim);
  if (IS_LINUX ? isVisibleProcess(Number(id), birth) : isRunning(Number(id), birth)) return 'held';
  if (birth === 'unknown' || isOnSharedDisk(folder)) return 'unseen';

  // A disk of our own can still be lent to a virtual machine, whose kernel is another one.
  const isOfThisKernel = boot === undefined || boot === self.boot;
  const isFromBeforeBoot = boot !== self.boot && stats.mtimeMs < Date.now() - uptime() * 1000;
  return isFromBeforeBoot || (isOfThisKernel && seesEveryProcess()) ? 'abandoned' : 'unseen';
}

function isRunning(pid: number, birth: string): boolean {
  try {
    process.kill(pid, 0);
  } catch (error) {
    if (errorCode(error) === 'ESRCH') return false;
  }
  const now = birthOf(pid);
  return now === 'unknown' || birth === 'unknown' || now === birth;
}

/** A paused owner's socket still takes a connection, or says that its backlog is full. */
function knock(folder: string, claim: string): Promise<ClaimState> {
  return viaShortPath(folder, async (short): Promise<ClaimState> => {
    const socket = connect(`${short}/${claim}`);
    await once(socket, 'connect').finally(() => socket.destroy());
    return 'held';
  }).catch((error: unknown) =>
    ['ECONNREFUSED', 'ENOENT'].includes(errorCode(error) ?? '') ? 'abandoned' : 'held',
  );
}

/** A socket's path is limited to 107 bytes, and the folder's may be longer. */
async function viaShortPath<T>(folder: string, use: (path: string) => Promise<T>): Promise<T> {
  const descriptor = openSync(folder, 'r');
  return use(`/proc/self/fd/${descriptor}`).finally(() => closeSync(descriptor));
}
