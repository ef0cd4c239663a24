import { watch, type FSWatcher } from 'node:fs';

export interface ChangeOptions {
  /** It returns after this long in any case, which also covers a file that is missing or cannot be watched. */
  readonly timeoutMs: number;
  /** Whether the change has happened already. It is asked once the watch has begun. */
  readonly isOver?: () => boolean;
  readonly signal?: AbortSignal;
}

/** Returns when one of the files is written, replaced or removed. It throws only the signal's reason. */
export async function waitForChange(
  files: readonly string[],
  { timeoutMs, isOver, signal }: ChangeOptions,
): Promise<void> {
  const watchers: FSWatcher[] = [];
  let [wake, timer]: [() => void, NodeJS.Timeout?] = [() => {}];
  try {
    await new Promise<void>((resolve) => {
      [wake, timer] = [resolve, setTimeout(resolve, timeoutMs)];
      signal?.addEventListener('abort', wake);
      for (const file of files) {
        try {
          watchers.push(watch(file, () => resolve()).on('error', () => {}));
        } catch {
          // The timer stands in.
        }
      }
      if (signal?.aborted || isOver?.()) resolve();
    });
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', wake);
    for (const watcher of watchers) watcher.close();
  }
  signal?.throwIfAborted();
}
