// YAML is read with every value as text, so that `1.10` and `no` stay what they were. The schema says what each is meant to be.
import leven from 'leven';
import type { Fault, KeyPath } from './error.js';

/** As far as the crew's own JSON Schema goes. */
export interface Shape {
  readonly type?: string | readonly string[];
  readonly properties?: Readonly<Record<string, Shape>>;
  readonly additionalProperties?: Shape | boolean;
  readonly items?: Shape;
  readonly enum?: readonly string[];
  readonly required?: readonly string[];
}

// The names of flags, and other words that people reach for.
const MEANT: Readonly<Record<string, string>> = {
  acp: 'transport',
  terminal: 'transport',
  tz: 'timeZone',
  text: 'prompt',
  folder: 'cwd',
  dir: 'cwd',
  agents: 'sessions',
};

const isMapping = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The value with its schema's types. What does not fit is left out, and added to `faults`. */
export function conform(value: unknown, shape: Shape, path: KeyPath, faults: Fault[]): unknown {
  const refuse = (message: string): undefined => void faults.push({ path, message });
  if (shape.type === 'object')
    return isMapping(value) || value === null
      ? conformMapping(value ?? {}, shape, path, faults)
      : refuse('must have keys with values, such as "name: value"');
  if (shape.type === 'array') {
    if (typeof value === 'string' && path.at(-1) === 'args' && /\s/.test(value))
      return refuse('must be a list, such as [--flag, value]');
    const items = Array.isArray(value)
      ? value
      : path.at(-1) === 'fallback' && typeof value === 'string'
        ? value.split(/[\s,]+/)
        : [value];
    return items.flatMap((item, index) => conform(item, shape.items ?? {}, [...path, index], faults) ?? []);
  }
  if (typeof value !== 'string')
    return refuse(
      value === null
        ? 'is empty'
        : 'must be one value. Put it in quotes if it has ": " in it or begins with a bracket',
    );
  if (shape.type === 'boolean')
    return (
      /^(true|yes|on)$/i.test(value) ||
      (/^(false|no|off)$/i.test(value) ? false : refuse('must be true or false'))
    );
  if (shape.type === 'integer')
    return /^\d+$/.test(value.trim()) ? Number(value) : refuse('must be a whole number');
  if (!shape.enum) return value;
  return (
    shape.enum.find((choice) => choice === value.trim().toLowerCase()) ??
    refuse(`must be one of ${shape.enum.join(', ')}`)
  );
}

function conformMapping(
  given: Record<string, unknown>,
  shape: Shape,
  path: KeyPath,
  faults: Fault[],
): object {
  const { properties = {}, additionalProperties, required = [] } = shape;
  const meant = new Set<string>();
  const entries = Object.entries(given).flatMap(([key, value]) => {
    const isNamed = Object.hasOwn(properties, key);
    const own = isNamed ? properties[key] : additionalProperties;
    if (typeof own !== 'object') {
      if (path.length === 0 && key.startsWith('x-')) return [];
      const nearest = findNearest(key, Object.keys(properties));
      meant.add(nearest);
      faults.push({ path: [...path, key], message: `is not a known key. The nearest is "${nearest}"` });
      return [];
    }
    // A key with nothing after it is as good as none, and a variable with nothing after it is empty.
    if (value === null && isNamed && !required.includes(key)) return [];
    const conformed = conform(
      value ?? (!isNamed && own.type === 'string' ? '' : null),
      own,
      [...path, key],
      faults,
    );
    return conformed === undefined ? [] : [[key, conformed]];
  });
  for (const key of required)
    if (!Object.hasOwn(given, key) && !meant.has(key)) faults.push({ path, message: `lacks "${key}"` });
  return Object.fromEntries(entries);
}

function findNearest(typed: string, keys: readonly string[]): string {
  const plain = typed
    .toLowerCase()
    .replace(/[^a-z]/g, '')
    .slice(0, 50);
  const distanceTo = (key: string): number => (MEANT[plain] === key ? 0 : leven(plain, key.toLowerCase()));
  return keys.toSorted((a, b) => distanceTo(a) - distanceTo(b))[0] ?? '';
}
