import { isDeepStrictEqual } from 'node:util';
import { parseDuration } from '@slipway/time';

const DEFAULTS: Readonly<Record<string, unknown>> = { approve: 'ask', tries: 1, retry: 0 };
const DURATION = /^maxTime$|Timeout$/;
const COUNT = /Tokens$|^compactAt$/;

/** One spelling for each meaning, and nothing for what is not set. */
function canonical(key: string, value: unknown): unknown {
  const isEmpty =
    value === false || (typeof value === 'object' && value !== null && Object.keys(value).length === 0);
  if (value === undefined || isEmpty || value === DEFAULTS[key]) return undefined;
  if (typeof value !== 'string' && typeof value !== 'number') return structuredClone(value);
  const text = String(value).trim();
  if (DURATION.test(key)) return parseDuration(text) ?? text;
  if (!COUNT.test(key)) return typeof value === 'string' ? text : value;
  const [, digits, unit = ''] = /^([\d.]+)([kmb]?)$/.exec(text.toLowerCase().replace(/[,_ ]/g, '')) ?? [];
  return digits ? Number(digits) * 1000 ** (unit ? 'kmb'.indexOf(unit) + 1 : 0) : text.replace(' ', '');
}

/** The keys whose values mean something else. */
export function findDifferences(wanted: object, present: object): string[] {
  const [one, other] = [wanted, present] as Record<string, unknown>[];
  return Object.keys({ ...one, ...other }).filter(
    (key) => !isDeepStrictEqual(canonical(key, one?.[key]), canonical(key, other?.[key])),
  );
}

export const withoutUnset = <T extends object>(settings: T): T =>
  Object.fromEntries(
    Object.entries(settings).filter(([key, value]) => canonical(key, value) !== undefined),
  ) as T;
