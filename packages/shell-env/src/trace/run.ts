import { closeSync, fstatSync, ftruncateSync, openSync, readFileSync, readSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describeShell } from '@slipway/exec-line';
import { makeFolder, runAttempt } from '../probe/attempt.js';
import { firstTimeout } from '../probe/probe.js';
import { endIdleSshAgent } from '../probe/ssh-agent.js';
import type { Start } from '../probe/start.js';
import type { Outcome } from '../probe/steps.js';
import type { ShellEnvOptions } from '../types.js';
import { orNothing } from '../or-nothing.js';
import { bashTracer } from './shells/bash.js';
import { fishTracer } from './shells/fish.js';
import { zshTracer } from './shells/zsh.js';
import type { Sources } from './sources.js';
import { ANSWER, FIELD, type Step, type Tracer, type Watch } from './step.js';

export interface TracedStart {
  readonly outcome: Outcome;
  readonly steps: readonly Step[];
  /** The fields of each answer about a command. */
  readonly answers: readonly string[][];
  /** fish's own record of times. */
  readonly profile?: string;
}

const TRACERS: Record<string, Tracer> = { zsh: zshTracer, bash: bashTracer, fish: fishTracer };
const MOST_TRACE_BYTES = 256 * 1024 * 1024;

/** Starts the shell once under a trace. Nothing, for a shell that has none. */
export async function runTraced(
  start: Start,
  watch: Watch,
  sources: Sources,
  options: ShellEnvOptions,
): Promise<TracedStart | undefined> {
  const tracer = TRACERS[describeShell(start.shell).name];
  if (!tracer || (options.platform ?? process.platform) === 'win32') return undefined;

  const began = performance.now();
  const folder = makeFolder(start.env.TMPDIR);
  // A trace holds values, so its file has no name by the time that anything is written to it.
  const descriptor = openSync(join(folder, 'trace'), 'ax+', 0o600);
  try {
    rmSync(join(folder, 'trace'));
    const tracing = { ...tracer.prepare(watch, start, folder), descriptor };
    // Tracing slows a start down, and that must not be what makes it miss its deadline.
    const timeoutMs = firstTimeout(options) * (watch.withTimes ? 1 : 2);
    const outcome = await runAttempt({ start, step: 'interactive', timeoutMs, tracing }, options.signal);
    if (outcome.kind === 'dump') await endIdleSshAgent(outcome.env, performance.now() - began);

    const bytes = Buffer.allocUnsafe(Math.min(fstatSync(descriptor).size, MOST_TRACE_BYTES));
    const [trace = '', ...answers] = bytes
      .toString('utf8', 0, readSync(descriptor, bytes, 0, bytes.length, 0))
      .split(ANSWER);
    // Apple's bash 3.2 has no descriptor for a trace, so its files have to be searched.
    if (trace === '' && tracer === bashTracer) return undefined;
    return {
      outcome,
      steps: tracer.read(trace, start, sources),
      answers: answers.map((answer) => answer.split(FIELD)),
      profile: watch.withTimes ? orNothing(() => readFileSync(join(folder, 'profile'), 'utf8')) : undefined,
    };
  } finally {
    // A program that the files have started may still have it open.
    ftruncateSync(descriptor);
    closeSync(descriptor);
    rmSync(folder, { recursive: true, force: true });
  }
}

/** The files of which any command ran, in that order. */
export function filesRead(steps: readonly Step[]): string[] {
  return [...new Set(steps.flatMap(({ place }) => place?.file ?? []))];
}
