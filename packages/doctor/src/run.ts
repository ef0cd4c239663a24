import { redactAdvice, toHint } from '@slipway/errors';
import { offerFix } from './fix.js';
import { Scope } from './scope.js';
import type { Check, CheckResult, Finding, PassOptions } from './types.js';

const STATUSES = new Set(['pass', 'warn', 'fail', 'skip']);

/** Runs checks side by side, and gives their results in the order of `checks`. */
export async function runChecks(checks: readonly Check[], given: PassOptions): Promise<CheckResult[]> {
  const options = { ...given, env: { ...given.env } };
  const { concurrency = 24, signal, onProgress } = options;
  if (!(concurrency >= 1)) throw new RangeError(`concurrency must be 1 or more, not ${concurrency}`);
  const twice = checks.find(({ id }, index) => checks.findIndex((other) => other.id === id) !== index);
  if (twice) throw new RangeError(`Two checks have the id ${twice.id}`);

  onProgress?.({ type: 'planned', checks: checks.map(({ id, title = id }) => ({ id, title })) });
  // One listener for all checks: Node warns of more than ten on a signal.
  let abort = (): void => {};
  const aborted = new Promise<never>((_, reject) => (abort = () => reject(signal?.reason)));
  aborted.catch(() => {});
  signal?.addEventListener('abort', abort);

  const results: CheckResult[] = [];
  const queue = checks.entries();
  async function work(): Promise<void> {
    for (const [index, check] of queue) {
      signal?.throwIfAborted();
      onProgress?.({ type: 'started', id: check.id });
      const result = await runCheck(check, options, aborted);
      signal?.throwIfAborted();
      results[index] = result;
      onProgress?.({ type: 'finished', id: check.id, result });
    }
  }

  // Settled, so that after an abort every check has ended its processes.
  const workers = await Promise.allSettled(
    Array.from({ length: Math.min(concurrency, checks.length) }, work),
  );
  signal?.removeEventListener('abort', abort);
  for (const worker of workers) if (worker.status === 'rejected') throw worker.reason;
  return results;
}

async function runCheck(
  check: Check,
  { env, cwd, timeoutMs: usual = 30_000, wording }: PassOptions,
  aborted: Promise<never>,
): Promise<CheckResult> {
  const { id, title = id, timeoutMs = usual } = check;
  const began = performance.now();
  const scope = new Scope(env, cwd, check.overlay);

  let finding: Omit<Finding, 'status'> & Pick<CheckResult, 'status'>;
  let timer: NodeJS.Timeout | undefined;
  try {
    finding = await new Promise<Finding>((resolve, reject) => {
      timer = setTimeout(
        () => reject(new Error(`no answer in ${timeoutMs / 1000} s`)),
        Math.min(timeoutMs, 2 ** 31 - 1),
      );
      aborted.catch(reject);
      Promise.resolve(scope.context)
        .then((context) => check.run(context))
        .then(resolve, reject);
    });
    if (!STATUSES.has(finding?.status)) throw new TypeError('it returned no status');
    // Through JSON, so that nothing in it can keep the result from being cloned.
    finding = { ...finding, data: finding.data && JSON.parse(JSON.stringify(finding.data)) };
  } catch (error) {
    finding = {
      status: 'error',
      summary: scope.hide(`The check broke: ${error instanceof Error ? error.message : String(error)}`),
    };
  }
  clearTimeout(timer);

  const raw = await scope.close();
  const hide = (text: string): string => scope.hideOwn(text);
  const hints = finding.advice?.map((advice) => toHint(redactAdvice(advice, hide), wording));
  const texts = {
    summary: hide(finding.summary),
    details: finding.details?.map(hide),
    advice: hints?.map(({ hint }) => hint),
    hints,
  };
  return {
    id,
    title,
    status: finding.status,
    ...texts,
    auth: finding.auth,
    data: finding.data,
    fix: finding.fix && offerFix(finding.fix, scope),
    raw,
    durationMs: Math.round(performance.now() - began),
  };
}
