// A bundle asks for all of Node's modules at its top, and each of these takes up to a tenth of Node's start to load.
const SLOW = new Set([
  'node:child_process',
  'node:crypto',
  'node:fs/promises',
  'node:os',
  'node:readline',
  'node:stream/consumers',
  'node:timers/promises',
]);

/** A `require` that loads those when one of their members is first used. */
export function withLazyBuiltins(load: (id: string) => object): (id: string) => object {
  return (id) => {
    if (!SLOW.has(id)) return load(id);
    let loaded: object | undefined;
    const get = (_: object, name: PropertyKey): unknown => Reflect.get((loaded ??= load(id)), name);
    return new Proxy({}, { get, ownKeys: () => Reflect.ownKeys(load(id)) });
  };
}
