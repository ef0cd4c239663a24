import { plainWording, wordHint, type Hint } from '@slipway/errors';

/** How a program that embeds Slipway differs from its CLI. */
export interface EmbeddingOptions {
  /** The folder of preferences and state. Default: SLIPWAY_HOME, or `~/.slipway`. */
  readonly home?: string;
  /** Whether hints may name commands of the `slipway` CLI. Default: only if no `home` is given, since the CLI would not find that. */
  readonly cli?: boolean;
}

export interface Adviser {
  readonly hasCli: boolean;
  /** Gives an error, or a result with its warnings and problems, in words that suit the caller. */
  advise<T>(value: T): T;
  /** Does that for whatever the object's methods give, throw or tell a listener. */
  adviseAll<T extends object>(methods: T): T;
}

// The fields of results that lead to a hint. Others may hold a user's text, which must stay as it is.
const NESTED = ['warnings', 'problem', 'session', 'started', 'receipt', 'error', 'resolution'];

export function createAdviser({ home, cli = home === undefined }: EmbeddingOptions): Adviser {
  function advise<T>(value: T): T {
    if (cli || typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map(advise) as T;
    const fields = value as Record<string | symbol, unknown>;
    if (Array.isArray(fields.hintParts)) {
      const hint = wordHint(fields as Partial<Hint>, plainWording);
      return value instanceof Error ? Object.assign(value, { hint }) : { ...value, hint };
    }
    if (Symbol.asyncIterator in value) return adviseEach(value as AsyncIterable<unknown>) as T;
    const nested = NESTED.filter((key) => typeof fields[key] === 'object');
    if (nested.length === 0) return value;
    // By descriptors, since a plan keeps its values out of what is enumerated or printed.
    const changed = nested.map((key) => [key, { value: advise(fields[key]), enumerable: true }]);
    return Object.create(Object.getPrototypeOf(value), {
      ...Object.getOwnPropertyDescriptors(value),
      ...Object.fromEntries(changed),
    });
  }

  async function* adviseEach(items: AsyncIterable<unknown>): AsyncIterable<unknown> {
    try {
      for await (const item of items) yield advise(item);
    } catch (error) {
      throw advise(error);
    }
  }

  /** Options such as `onDraft` are called with warnings. */
  function adviseListeners(options: unknown): unknown {
    if (typeof options !== 'object' || options === null) return options;
    const listeners = Object.entries(options)
      .filter(([name, member]) => name.startsWith('on') && typeof member === 'function')
      .map(([name, listener]) => [name, (...args: unknown[]) => listener.apply(options, args.map(advise))]);
    return listeners.length > 0 ? { ...options, ...Object.fromEntries(listeners) } : options;
  }

  function adviseAll<T extends object>(methods: T): T {
    if (cli) return methods;
    const wrap =
      (method: (...args: unknown[]) => unknown) =>
      (...args: unknown[]) => {
        try {
          const result = method(...args.map(adviseListeners));
          return result instanceof Promise
            ? result.then(advise, (error: unknown) => Promise.reject(advise(error)))
            : advise(result);
        } catch (error) {
          throw advise(error);
        }
      };
    return Object.fromEntries(
      Object.entries(methods).map(([name, member]) => [
        name,
        typeof member === 'function' ? wrap(member) : member,
      ]),
    ) as T;
  }

  return { hasCli: cli, advise, adviseAll };
}
