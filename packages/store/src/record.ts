import { rename } from 'node:fs/promises';
import { errorCode, StoreError, writeFailed } from './error.js';
import { followLinks, readIfThere, updateFile } from './file.js';
import { withLock, type LockOptions } from './lock/lock.js';

// Not such errors as too many open files, which say nothing about the file.
const UNREADABLE: Readonly<Record<string, string>> = {
  EISDIR: 'it is a folder',
  EACCES: 'its permissions forbid reading it',
  ELOOP: 'it is a link that leads to itself',
  ENXIO: 'it is not a plain file',
  EIO: 'the disk cannot read it',
};

export interface RecordFormat<T> {
  readonly version: number;
  /** Checks the current version's data, as a zod schema does. */
  readonly schema: { parse(data: unknown): T };
  /** `migrations[n]` turns the data of version `n` into that of `n + 1`. */
  readonly migrations?: Readonly<Record<number, (data: unknown) => unknown>>;
  /** Set it if nobody changes what was read. The bytes that were last read or written are then not parsed again. */
  readonly isImmutable?: boolean;
}

const lastParsed = new WeakMap<RecordFormat<unknown>, { bytes: Buffer; value: unknown }>();

function remember<T>(format: RecordFormat<T>, bytes: Buffer, value: T): T {
  if (format.isImmutable) lastParsed.set(format, { bytes, value });
  return value;
}

/**
 * Reads a versioned JSON file, migrating it in memory. A missing file gives `undefined`.
 * @throws {StoreError} `CORRUPT` or `NEWER_FORMAT`.
 */
export async function readRecord<T>(file: string, format: RecordFormat<T>): Promise<T | undefined> {
  const bytes = await readIfThere(file).catch((cause: unknown) => {
    const why = UNREADABLE[errorCode(cause) ?? ''];
    throw why ? damaged(file, why, cause) : cause;
  });
  return decode(file, format, bytes);
}

/**
 * Changes a versioned JSON file under its lock, and gives what it holds afterwards. `change` returns `null`
 * to remove it, or `undefined` to leave it. A corrupt or newer file is refused and left alone.
 * @throws {StoreError}
 */
export async function updateRecord<T>(
  file: string,
  format: RecordFormat<T>,
  change: (current: T | undefined) => T | null | undefined | Promise<T | null | undefined>,
  options?: LockOptions,
): Promise<T | undefined> {
  let result: T | undefined;
  await updateFile(
    file,
    async (bytes) => {
      const current = decode(file, format, bytes);
      const next = await change(current);
      if (next === undefined) {
        result = current;
        return undefined;
      }
      if (next === null) return null;
      result = format.schema.parse(next);
      const content = Buffer.from(`${JSON.stringify({ version: format.version, data: result }, null, 2)}\n`);
      remember(format, content, result);
      return content;
    },
    options,
  ).catch(async (error: unknown) => {
    // A folder in the file's place is damage, and no fault of the disk that may pass.
    if (errorCode(error) === 'WRITE_FAILED' && UNREADABLE[errorCode((error as Error).cause) ?? ''])
      await readRecord(file, format);
    throw error;
  });
  return result;
}

/**
 * Renames a corrupt record to `<file>.damaged-<time>`, so that a new one can begin and nothing is lost, and gives
 * that path. A file that is sound, missing or of a newer format stays.
 * @throws {StoreError}
 */
export async function setAsideDamaged<T>(file: string, format: RecordFormat<T>): Promise<string | undefined> {
  const isDamaged = (): Promise<boolean> =>
    readRecord(file, format).then(
      () => false,
      (error: unknown) => errorCode(error) === 'CORRUPT',
    );
  if (!(await isDamaged())) return undefined;
  return withLock(await followLinks(file).catch(() => file), async () => {
    if (!(await isDamaged())) return undefined;
    const aside = `${file}.damaged-${Date.now()}`;
    await rename(file, aside).catch((error: unknown) => Promise.reject(writeFailed(file, error)));
    return aside;
  });
}

function decode<T>(file: string, format: RecordFormat<T>, bytes: Buffer | undefined): T | undefined {
  if (!bytes) return undefined;
  const last = lastParsed.get(format);
  if (last?.bytes.equals(bytes)) return last.value as T;
  try {
    let { version, data } = JSON.parse(bytes.toString()) as { version: number; data: unknown };
    if (!Number.isInteger(version)) throw new RangeError('it has no version');
    if (version > format.version) {
      const message = `${file} has format ${version}, and this version reads up to ${format.version}`;
      throw new StoreError('NEWER_FORMAT', message, 'Upgrade Slipway. The file is unchanged.');
    }
    for (; version < format.version; version++) {
      const migrate = format.migrations?.[version];
      if (!migrate) throw new RangeError(`format ${version} has no migration`);
      data = migrate(data);
    }
    return remember(format, bytes, format.schema.parse(data));
  } catch (cause) {
    if (cause instanceof StoreError) throw cause;
    throw damaged(file, bytes.length === 0 ? 'it is empty' : describeFault(cause), cause);
  }
}

/** Without quoting the content, as a parser's own message would. */
function describeFault(cause: unknown): string {
  if (cause instanceof SyntaxError) return 'it is not JSON';
  if (cause instanceof RangeError) return cause.message;
  const [issue] = (cause as { issues?: { code: string; message: string; path: unknown[] }[] }).issues ?? [];
  if (issue?.code === 'custom') return issue.message;
  return issue?.path.length
    ? `its field ${issue.path.join('.')} is missing or wrong`
    : 'its content has another shape';
}

function damaged(file: string, why: string, cause: unknown): StoreError {
  const hint = 'Repair it or move it away. The file is unchanged.';
  return new StoreError('CORRUPT', `${file} is not a valid record: ${why}`, hint, { cause });
}
