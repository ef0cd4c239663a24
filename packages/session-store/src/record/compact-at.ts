import { SessionError } from '../error.js';

const LIMIT = /^(?:(?<percent>\d{1,2}(?:\.\d+)?) ?%|(?<tokens>\d[\d,_]*)(?<thousands>k)?)$/i;

/** As it is stored: such as `70%` or `150000`. */
export function checkCompactAt(given: string | number): string {
  const { percent, tokens = '', thousands } = LIMIT.exec(String(given).trim())?.groups ?? {};
  const count = Number(tokens.replace(/\D/g, '')) * (thousands ? 1000 : 1);
  if (Number(percent) > 0) return `${percent}%`;
  // A smaller number is a percentage without its sign.
  if (count > 100) return String(count);
  throw new SessionError(
    'INVALID_INPUT',
    `"${given}" is no size at which to compact`,
    'Write a share of the context such as 70%, or a number of tokens such as 150000.',
  );
}
