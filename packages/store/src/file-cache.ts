import { statSync, type Stats } from 'node:fs';

// Within one step of the file system's clock, a file can change and keep its stamp.
const SETTLED_MS = 2000;
const MOST_ENTRIES = 5000;

/** Spares a poll from reading files that have not changed. */
export class FileCache {
  readonly #entries = new Map<string, { stamp: string; value: unknown }>();

  /** A file must always be read in the same way. */
  async read<T>(file: string, read: () => Promise<T>): Promise<T> {
    let stats: Stats | undefined;
    try {
      stats = statSync(file, { throwIfNoEntry: false });
    } catch {
      // The reader gives the better error.
      return read();
    }
    const stamp = stats ? `${stats.ino} ${stats.size} ${stats.ctimeMs}` : '';
    const known = this.#entries.get(file);
    if (known?.stamp === stamp) return known.value as T;

    const isSettled = !stats || Date.now() - stats.ctimeMs > SETTLED_MS;
    const value = await read();
    if (this.#entries.size >= MOST_ENTRIES) this.#entries.clear();
    // A missing file may have come and gone again while it was read.
    if (isSettled && (stats || !value)) this.#entries.set(file, { stamp, value });
    return value;
  }
}
