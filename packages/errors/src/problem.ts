import { adviceOf, toHint, type Advice, type Hint } from './advice.js';

/** Trouble that is reported instead of thrown, such as a warning. It is plain data, fit for JSON. */
export interface Problem extends Partial<Hint> {
  readonly code: string;
  readonly message: string;
}

export function createProblem(code: string, message: string, advice?: Advice): Problem {
  return { code, message, ...(advice !== undefined && toHint(advice)) };
}

/** Whatever was thrown, as plain data. `fallbackCode` is for an error that has no code. */
export function toProblem(error: unknown, fallbackCode = 'INTERNAL'): Problem {
  const { code, message = String(error), ...rest } = Object(error) as Partial<Problem>;
  const advice = adviceOf(rest);
  return createProblem(
    typeof code === 'string' ? code : fallbackCode,
    message,
    advice.length > 0 ? advice : undefined,
  );
}
