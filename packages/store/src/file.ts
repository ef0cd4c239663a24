import { constants, readFileSync } from 'node:fs';
import { open, readlink, realpath, rename, rm, stat } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { ignore, StoreError, writeFailed } from './error.js';
import { withLock, type LockOptions } from './lock/lock.js';

export interface UpdateOptions extends LockOptions {
  /** Default: `0o600`. */
  readonly mode?: number;
}

/** A file's new content. `null` removes the file, and `undefined` leaves it as it is. */
export type Content = string | Uint8Array | null | undefined;

/**
 * Reads, changes and replaces a file under its lock. Readers see the old content or the new, never a
 * mix. Missing folders are made with mode 0700, and a symlink stays one. If `change` throws, nothing is written.
 * @throws {StoreError}
 */
export async function updateFile(
  file: string,
  change: (current: Buffer | undefined) => Content | Promise<Content>,
  options: UpdateOptions = {},
): Promise<void> {
  const fail = (error: unknown): never => {
    throw writeFailed(file, error);
  };
  const target = await followLinks(resolve(file)).catch(fail);
  await withLock(
    target,
    async () => {
      // What a writer that was killed has left.
      await rm(temporaryOf(target), { force: true }).catch(fail);
      const content = await change(await readIfThere(target).catch(fail));
      if (content === null) await rm(target, { force: true }).catch(fail);
      else if (content !== undefined) await replace(target, content, options.mode ?? 0o600).catch(fail);
    },
    options,
  );
}

/**
 * Writes `replacement` over the first `text` in a file, and says whether there was one. It takes no lock and no new
 * room, so it works on a full disk, where `updateFile` cannot. Both must have the same length in bytes.
 * @throws {StoreError}
 */
export async function overwriteInPlace(file: string, text: string, replacement: string): Promise<boolean> {
  if (Buffer.byteLength(text) !== Buffer.byteLength(replacement))
    throw new RangeError('Expected a replacement of the same length as the text');
  try {
    const handle = await open(file, 'r+');
    try {
      const at = (await handle.readFile()).indexOf(text);
      if (at < 0) return false;
      await handle.write(replacement, at);
      await handle.sync();
      return true;
    } finally {
      await handle.close();
    }
  } catch (error) {
    throw writeFailed(file, error);
  }
}

/** These files are small, so the thread pool would cost more than the read. A FIFO in the file's place does not block it. */
export async function readIfThere(file: string): Promise<Buffer | undefined> {
  try {
    return readFileSync(file, { flag: (constants.O_RDONLY | constants.O_NONBLOCK) as unknown as string });
  } catch (error) {
    return ignore('ENOENT')(error);
  }
}

// One name is enough under the lock.
const temporaryOf = (file: string): string => `${file}.slipway-new`;

/** As `realpath`, but the last link may dangle. */
export async function followLinks(file: string): Promise<string> {
  const real = await realpath(file).catch(ignore('ENOENT'));
  if (real) return real;
  const link = await readlink(file).catch(ignore('ENOENT', 'EINVAL'));
  return link ? followLinks(resolve(await realpath(dirname(file)), link)) : file;
}

// Not a library's atomic write: those install signal handlers in the caller's process.
async function replace(file: string, content: string | Uint8Array, mode: number): Promise<void> {
  const before = await stat(file).catch(ignore('ENOENT'));
  // A rename would go straight past the mode.
  if (before && !(before.mode & 0o200)) {
    throw new StoreError(
      'READ_ONLY',
      `${file} is read-only`,
      'Change it where it is managed, or make it writable.',
    );
  }

  const temporary = temporaryOf(file);
  try {
    const handle = await open(temporary, 'wx', mode);
    try {
      await handle.writeFile(content);
      await handle.sync();
    } finally {
      await handle.close();
    }
    await rename(temporary, file);
  } catch (error) {
    await rm(temporary, { force: true });
    throw error;
  }
}
