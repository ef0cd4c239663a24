import { existsSync, mkdirSync, readdirSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { errorCode, StoreError, writeFailed } from './error.js';
import { isAbandoned, newClaim } from './owner.js';

export interface LockOptions {
  /** How long to wait for the lock. Default: 30,000. */
  readonly timeoutMs?: number;
  readonly signal?: AbortSignal;
}

/**
 * Runs `work` while holding `<file>.lock`, against other processes and other calls in this one.
 * The lock is taken over only from a dead owner. It is not re-entrant.
 * @throws {StoreError} `LOCK_TIMEOUT` or `WRITE_FAILED`.
 */
export async function withLock<T>(
  file: string,
  work: () => T | Promise<T>,
  { timeoutMs = 30_000, signal }: LockOptions = {},
): Promise<T> {
  const folder = `${file}.lock`;
  const claim = newClaim();
  const deadline = performance.now() + timeoutMs;

  for (let attempt = 1; ; attempt++) {
    signal?.throwIfAborted();
    const rivals = tryClaim(file, folder, claim);
    if (rivals?.length === 0) break;
    if (rivals && performance.now() >= deadline) {
      const message = `${file} is still locked by process ${Number.parseInt(rivals[0] ?? '')} after ${timeoutMs} ms`;
      throw new StoreError('LOCK_TIMEOUT', message, `Try again. If that process is gone, remove ${folder}.`);
    }
    await delay(Math.random() * Math.min(attempt * 4, 60));
  }

  try {
    return await work();
  } finally {
    withdraw(folder, claim);
  }
}

// The lock is a folder, held by whoever has the only file in it. Removing a dead owner's file by its
// unique name cannot hit a new owner's, as replacing one shared lock file could.
function tryClaim(file: string, folder: string, claim: string): string[] | undefined {
  const others = (): string[] =>
    readdirSync(folder).filter((name) => name !== claim && !name.startsWith('.'));
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    for (const name of others().filter(isAbandoned)) rmSync(join(folder, name), { force: true });
    const holders = others();
    if (holders.length > 0) return holders;

    writeFileSync(join(folder, claim), '', { mode: 0o600 });
    const rivals = others();
    if (rivals.length > 0) withdraw(folder, claim);
    return rivals;
  } catch (error) {
    // The last owner removed the folder under us.
    if (errorCode(error) === 'ENOENT' && existsSync(dirname(folder))) return undefined;
    withdraw(folder, claim);
    throw writeFailed(file, error);
  }
}

function withdraw(folder: string, claim: string): void {
  try {
    rmSync(join(folder, claim), { force: true });
    rmdirSync(folder);
  } catch {
    // Someone else is in it already.
  }
}
