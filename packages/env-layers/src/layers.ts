/** An environment as `process.env` has it. */
export type Env = Readonly<Record<string, string | undefined>>;

export interface Layer {
  readonly name: string;
  /** `null` removes what earlier layers set; `undefined` says nothing. */
  readonly vars: Readonly<Record<string, string | null | undefined>>;
}

/** What one layer said of a variable. A `null` value is a removal. */
export interface Setting {
  readonly layer: string;
  readonly value: string | null;
}

export interface Provenance extends Setting {
  readonly name: string;
  /** The settings that lost, the nearest first. */
  readonly shadowed: readonly Setting[];
}

export interface LayeredEnv {
  readonly env: Readonly<Record<string, string>>;
  /** Every name that a layer set or removed, sorted. */
  readonly variables: readonly Provenance[];
  explain(name: string): Provenance | undefined;
}

export interface PlatformOption {
  /** On `win32` names compare without case. Default: this machine's. */
  readonly platform?: NodeJS.Platform;
}

/** Merges layers, the last winning. The result is a frozen copy. */
export function mergeLayers(
  layers: readonly Layer[],
  { platform = process.platform }: PlatformOption = {},
): LayeredEnv {
  const key = (name: string): string => (platform === 'win32' ? name.toUpperCase() : name);
  const byName = new Map<string, Provenance>();

  for (const layer of layers) {
    for (const [name, value] of Object.entries(layer.vars)) {
      if (value === undefined) continue;
      const before = byName.get(key(name));
      const shadowed = before
        ? [Object.freeze({ layer: before.layer, value: before.value }), ...before.shadowed]
        : [];
      byName.set(
        key(name),
        Object.freeze({ name, layer: layer.name, value, shadowed: Object.freeze(shadowed) }),
      );
    }
  }

  const variables = [...byName.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
  const env = Object.fromEntries(
    variables.flatMap(({ name, value }) => (value === null ? [] : [[name, value]])),
  );
  const merged = {
    env: Object.freeze(env),
    variables: Object.freeze(variables),
    explain: (name: string) => byName.get(key(name)),
  };
  // So that `structuredClone` can take it.
  return Object.freeze(Object.defineProperty(merged, 'explain', { enumerable: false }));
}
