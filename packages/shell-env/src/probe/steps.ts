import { describeShell, quote, quoteCommand, type Shell } from '@slipway/exec-line';
import { readClock } from './clock.js';
import { runDeferred } from './deferred.js';
import type { Start } from './start.js';

export type Step = 'interactive' | 'stdin' | 'login';

/** One try of the shell. */
export interface Attempt {
  readonly start: Start;
  readonly step: Step;
  readonly timeoutMs: number;
  readonly tracing?: Tracing;
}

/** What makes a try write a trace. */
export interface Tracing extends Pick<Parameters<Shell['loginArgs']>[0], 'prologue' | 'epilogue'> {
  /** The shell gets it as its stderr, and as descriptor 7. */
  readonly descriptor: number;
  readonly variables?: Readonly<Record<string, string>>;
  readonly flags?: readonly string[];
}

/** The hooks of the first prompt, or the work deferred until after it, did not finish. The answer is from before that stage. */
export interface HookFault {
  readonly stage: 'hooks' | 'deferred';
  readonly kind: 'timeout' | 'exited';
}

export type Outcome =
  | { readonly kind: 'dump'; readonly env: Record<string, string>; readonly hookFault?: HookFault }
  | { readonly kind: 'timeout' }
  | { readonly kind: 'exited' | 'not-started'; readonly detail: string };

export interface Answer {
  readonly step: Step | 'fallback';
  readonly env?: Record<string, string>;
  readonly hookFault?: HookFault;
  /** What went wrong with the first try. */
  readonly fault?: Exclude<Outcome, { kind: 'dump' }>;
}

/** `env` puts this variable last, so a dump that ends with it is whole. */
export const END = 'SLIPWAY_PROBE_END=1';

const RETRIES_MS = 3000;
// Kept back from the total, for ending the last try.
const CLEAN_UP_MS = 150;
const LOGIN_RESERVE_MS = 1000;

/** The order of tries, as a generator, so that the blocking and the asynchronous probe share it. */
export function* trySteps(start: Start, timeoutMs: number): Generator<Attempt, Answer, Outcome> {
  const deadline = readClock() + timeoutMs + RETRIES_MS - CLEAN_UP_MS;
  const left = (): number => Math.max(1, Math.floor(deadline - readClock()));

  const first = yield { start, step: 'interactive', timeoutMs };
  if (first.kind === 'dump') return { step: 'interactive', env: first.env, hookFault: first.hookFault };
  if (first.kind === 'not-started') return { step: 'fallback', fault: first };

  // An exit with no dump: the files probably replaced the shell with another, which reads stdin.
  if (first.kind === 'exited') {
    const second = yield {
      start,
      step: 'stdin',
      timeoutMs: Math.max(1, Math.min(timeoutMs, left() - LOGIN_RESERVE_MS)),
    };
    if (second.kind === 'dump') return { step: 'stdin', env: second.env };
  }

  const last = yield { start, step: 'login', timeoutMs: left() };
  return last.kind === 'dump'
    ? { step: 'login', env: last.env, fault: first }
    : { step: 'fallback', fault: first };
}

// The shells that files hand over to, each with a variable that only it has.
const SUCCESSORS = { zsh: 'ZSH_VERSION', fish: 'FISH_VERSION', bash: 'BASH_VERSION' };

export const fileBefore = (stage: HookFault['stage'], file: string): string => `${file}-before-${stage}`;

/** The arguments, extra variables and stdin of one try that dumps into `file`. */
export function planAttempt(
  { start, step, tracing }: Attempt,
  file: string,
): { args: string[]; variables: Record<string, string>; stdin?: string } {
  const shell = describeShell(start.shell);
  const request = { argv: ['/usr/bin/env', '-0', END], cwd: start.cwd, stdoutFile: file };
  const { prologue, epilogue, flags = [] } = tracing ?? {};
  const deferredIn = (name: string): string | undefined =>
    name === 'zsh' && step !== 'login'
      ? runDeferred(`${file}-list`, `${quoteCommand(request.argv)} >${quote(fileBefore('deferred', file))}`)
      : undefined;
  const args = [
    ...flags,
    ...shell.loginArgs({
      ...request,
      prologue,
      epilogue: [deferredIn(shell.name), epilogue].filter(Boolean).join('; '),
      beforeHooksFile: fileBefore('hooks', file),
      interactive: step !== 'login',
    }),
  ];
  const variables = { ...shell.quietVariables };
  if (step !== 'stdin') return { args, variables };

  // With a file for stdin the successor is not interactive, and skips .zshrc: start it once more.
  // These lines are valid in fish as well.
  let stdin = '';
  for (const [name, mark] of Object.entries(SUCCESSORS).filter(([successor]) => successor !== shell.name)) {
    variables[`SLIPWAY_PROBE_${name}`] =
      describeShell(name)
        .loginArgs({ ...request, epilogue: deferredIn(name) })
        .at(-1) ?? '';
    stdin += ` test -n "$${mark}" && command -v ${name} && exec ${name} -i -c "$SLIPWAY_PROBE_${name}"\n`;
  }
  return { args, variables, stdin: `${stdin} exec /usr/bin/env -0 ${END} >${quote(file)}\n` };
}
