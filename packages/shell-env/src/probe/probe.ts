import { mergeLayers, mergePath, pathFloor, type Env } from '@slipway/env-layers';
import { readClock } from './clock.js';
import { runAttempt, runAttemptSync } from './attempt.js';
import { findBlockedEnvrc } from './direnv.js';
import { findUntrustedMise, findUntrustedMiseSync } from './mise.js';
import { endIdleSshAgent } from './ssh-agent.js';
import { describeStart, type Start } from './start.js';
import { trySteps, type Answer, type HookFault } from './steps.js';
import type { ShellEnvOptions, ShellEnvProblem, ShellEnvResult } from '../types.js';

const DEFAULT_TIMEOUT_MS = 5000;

/** What a new terminal in `cwd` would have. A shell that fails gives a result with `failure`, not an error. */
export async function shellEnv(options: ShellEnvOptions = {}): Promise<ShellEnvResult> {
  return skip(options) ?? withFallbackNames(await probe(describeStart(options), options), options);
}

/** As `shellEnv`, blocking the thread. */
export function shellEnvSync(
  options: Omit<ShellEnvOptions, 'signal' | 'endIdleSshAgent'> = {},
): ShellEnvResult {
  const skipped = skip(options);
  if (skipped) return skipped;

  const began = readClock();
  const start = describeStart(options);
  const steps = trySteps(start, firstTimeout(options));
  let next = steps.next();
  while (!next.done) next = steps.next(runAttemptSync(next.value));
  const untrusted = findUntrustedMiseSync(wholeEnvOf(next.value), start.cwd);
  return withFallbackNames(toResult(start, next.value, untrusted, options, began), options);
}

export async function probe(start: Start, options: ShellEnvOptions): Promise<ShellEnvResult> {
  const began = readClock();
  const steps = trySteps(start, firstTimeout(options));
  let next = steps.next();
  while (!next.done) next = steps.next(await runAttempt(next.value, options.signal));
  const untrusted = await findUntrustedMise(wholeEnvOf(next.value), start.cwd);
  const result = toResult(start, next.value, untrusted, options, began);
  if (options.endIdleSshAgent) await endIdleSshAgent(result.env, readClock() - began);
  return result;
}

export function skip({
  env = process.env,
  platform = process.platform,
}: ShellEnvOptions): ShellEnvResult | undefined {
  if (platform !== 'win32') return undefined;
  const inherited = { name: 'inherited', vars: env };
  const own = mergeLayers([inherited], { platform });
  const path = {
    [own.explain('PATH')?.name ?? 'Path']: mergePath({
      inherited: own.explain('PATH')?.value ?? '',
      platform,
    }).value,
  };
  const merged = mergeLayers([inherited, { name: 'floor', vars: path }], { platform });
  return freeze({
    env: merged.env,
    shell: own.explain('ComSpec')?.value ?? 'cmd.exe',
    step: 'skipped',
    warnings: [],
    durationMs: 0,
  });
}

export function withFallbackNames(
  result: ShellEnvResult,
  { env = process.env, fallbackNames = [] }: ShellEnvOptions,
): ShellEnvResult {
  if (!result.failure) return result;
  const named: Env = Object.fromEntries(fallbackNames.map((name) => [name, env[name]]));
  return freeze({
    ...result,
    env: mergeLayers([
      { name: 'named', vars: named },
      { name: 'shell', vars: result.env },
    ]).env,
  });
}

export function firstTimeout({ timeoutMs = DEFAULT_TIMEOUT_MS }: ShellEnvOptions): number {
  if (!(timeoutMs > 0)) throw new RangeError(`timeoutMs must be a positive number, not ${timeoutMs}`);
  return Math.min(Math.ceil(timeoutMs), 2 ** 30);
}

/** Nothing, if the answer has taken its deadline or is from before the hooks. */
const wholeEnvOf = ({ env = {}, fault, hookFault }: Answer): Env => (fault || hookFault ? {} : env);

function toResult(
  start: Start,
  answer: Answer,
  untrusted: readonly ShellEnvProblem[],
  options: ShellEnvOptions,
  began: number,
): ShellEnvResult {
  const env = {
    ...(answer.env ?? start.env),
    PATH: answer.env?.PATH || pathFloor(options.platform).join(':'),
  };
  return freeze({
    env,
    shell: start.shell,
    step: answer.step,
    ...(answer.fault && {
      failure: describeFault(start.shell, answer.fault, answer.step, firstTimeout(options)),
    }),
    warnings: answer.hookFault
      ? [describeHookFault(start, answer.hookFault, firstTimeout(options))]
      : [...findBlockedEnvrc(env), ...untrusted],
    durationMs: Math.round(readClock() - began),
  });
}

function describeHookFault(
  { shell, cwd }: Start,
  { stage, kind }: HookFault,
  timeoutMs: number,
): ShellEnvProblem {
  const what = kind === 'timeout' ? `did not finish in ${timeoutMs / 1000} s` : 'ended the shell';
  if (stage === 'deferred')
    return {
      code: 'HOOK_FAILED',
      message: `What ${shell} loads after its first prompt in ${cwd} ${what}, so none of that counts`,
      hint: 'Look at what zsh-defer, zinit or `sched` runs. Skip it when SLIPWAY_RESOLVING_ENVIRONMENT is set, or allow the shell more time.',
    };
  return {
    code: 'HOOK_FAILED',
    message: `A hook that ${shell} runs at its first prompt in ${cwd} ${what}, so only its start-up files count`,
    hint: 'That is usually direnv with a slow .envrc, or mise. Let it finish once in a terminal, or allow the shell more time.',
  };
}

function describeFault(
  shell: string,
  fault: NonNullable<Answer['fault']>,
  step: Answer['step'],
  timeoutMs: number,
): ShellEnvProblem {
  const effect =
    step === 'login'
      ? 'so only its login files were read'
      : 'so a default PATH stands in for its environment';
  const guard = 'Skip that part when SLIPWAY_RESOLVING_ENVIRONMENT is set';
  switch (fault.kind) {
    case 'timeout':
      return {
        code: 'SHELL_TIMEOUT',
        message: `${shell} did not finish starting in ${timeoutMs / 1000} s, ${effect}`,
        hint: `A start-up file is slow or waits for something. ${guard}, or allow the shell more time.`,
      };
    case 'exited':
      return {
        code: 'SHELL_EXITED',
        message: `${shell} ended (${fault.detail}) before it gave its environment, ${effect}`,
        hint: `A start-up file exits, or replaces the shell with a program such as tmux. ${guard}.`,
      };
    case 'not-started':
      return {
        code: 'SHELL_NOT_STARTED',
        message: `${shell} could not be started (${fault.detail}), ${effect}`,
        hint: 'Check the folder, and that SHELL or the shell setting names an installed shell.',
      };
  }
}

// Results are shared through the cache.
function freeze(result: ShellEnvResult): ShellEnvResult {
  for (const part of [result.env, result.failure, result.warnings, ...result.warnings]) Object.freeze(part);
  return Object.freeze(result);
}
