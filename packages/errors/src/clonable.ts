/**
 * A copy that `structuredClone`, and so Electron's IPC, can take: its methods and signals are not enumerable.
 * They still work on the copy. A clone lacks them, and so does a further copy made with `...`.
 */
export function makeClonable<T extends object>(value: T): T {
  const copy = { ...value };
  for (const [key, member] of Object.entries(copy))
    if (typeof member === 'function' || member instanceof AbortSignal)
      Object.defineProperty(copy, key, { enumerable: false });
  return copy;
}
