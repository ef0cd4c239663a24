/**
 * A copy that `structuredClone`, and so Electron's IPC, can take: its methods and signals are not enumerable.
 * They still work on the copy. A clone lacks them, and so does a further copy made with `...`.
 */
export function makeClonable<T extends object>(value: T): T {
  const copy = {} as T;
  for (const key of Reflect.ownKeys(value) as (keyof T)[]) {
    const member = value[key];
    const isHidden = typeof member === 'function' || member instanceof AbortSignal;
    if (isHidden) Object.defineProperty(copy, key, { value: member, writable: true, configurable: true });
    else if (Object.prototype.propertyIsEnumerable.call(value, key)) copy[key] = member;
  }
  return copy;
}
