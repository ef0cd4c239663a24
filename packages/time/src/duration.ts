import ms, { type StringValue } from 'ms';

/** Milliseconds, from such as `500ms`, `1.5h` or `2 weeks`. A bare number is seconds. Anything else gives `undefined`. */
export function parseDuration(text: string): number | undefined {
  const amount: number | undefined = ms((/[a-z]$/i.test(text) ? text : `${text}s`) as StringValue);
  return amount >= 0 ? Math.round(amount) : undefined;
}
