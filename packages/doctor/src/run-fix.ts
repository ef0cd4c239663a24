import { isDeepStrictEqual } from 'node:util';
import type { CheckResult, FixOptions, FixOutcome, OfferedFix } from './types.js';

/** A result that has been through `structuredClone` or JSON, or as much of it as names its fix. */
export interface ShownResult {
  readonly id: string;
  readonly fix?: Omit<OfferedFix, 'run'>;
}

/**
 * Runs the fix of one of `results`, named by its check's id or by a clone. A clone only chooses: nothing of it is
 * run, and it is refused unless it shows the very fix that `results` hold. Rejects only on an abort.
 */
export async function runFix(
  results: readonly CheckResult[],
  chosen: string | ShownResult,
  options?: FixOptions,
): Promise<FixOutcome> {
  const id = typeof chosen === 'string' ? chosen : chosen.id;
  const fix = results.find((result) => result.id === id)?.fix;
  if (!fix) return { ok: false, error: `${id} offers no fix` };
  if (typeof chosen !== 'string' && !isSameFix(fix, chosen.fix))
    return { ok: false, error: `${id} no longer offers that fix` };
  if (typeof fix.run !== 'function')
    return { ok: false, error: 'A clone cannot run its fix. Give runFix the results themselves' };
  return fix.run(options);
}

function isSameFix({ description, command }: OfferedFix, shown: ShownResult['fix']): boolean {
  return description === shown?.description && isDeepStrictEqual(command, shown.command);
}
