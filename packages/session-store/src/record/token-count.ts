import { SessionError } from '../error.js';

// A comma stands only between thousands, since "1,5m" could mean either.
const COUNT = /^(?<digits>(?:\d{1,3}(?:[,_ ]\d{3})+|\d+)(?:\.\d+)?) ?(?<unit>[kmb]?)$/i;
const UNITS: Record<string, number> = { k: 1e3, m: 1e6, b: 1e9 };

/** From such as `500k`, `1.5m` or `2,000,000`. `none` gives 0. */
export function readTokenCount(given?: string | number): number | undefined {
  if (given === undefined) return undefined;
  const text = String(given).trim();
  if (/^(none|off)$/i.test(text)) return 0;
  const { digits = '', unit = '' } = COUNT.exec(text)?.groups ?? {};
  const count = Math.round(Number(digits.replace(/[,_ ]/g, '')) * (UNITS[unit.toLowerCase()] ?? 1));
  if (count > 0 && (unit || !digits.includes('.'))) return count;
  throw new SessionError(
    'INVALID_INPUT',
    `"${given}" is no number of tokens`,
    'Write it as 500k, 2m or 2000000, or none.',
  );
}
