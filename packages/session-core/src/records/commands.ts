// Commands in a session's folder and environment.
import { createHash } from 'node:crypto';
import { stripVTControlCharacters } from 'node:util';
import type { LaunchPlan, PlanRequest } from '@slipway/launch';
import { recordFor } from '@slipway/recovery';
import type { SessionRecord } from '@slipway/session-store';
import { runProcess, stopMarkedProcesses } from '@slipway/subprocess';
import type { Context } from '../context.js';

export type ExecRequest = Pick<PlanRequest, 'overrides' | 'via'> & {
  readonly command: readonly string[];
  readonly cwd?: string;
};

export async function planFor(
  context: Context,
  record: SessionRecord,
  { cwd, ...request }: ExecRequest,
): Promise<LaunchPlan> {
  const resolver = await context.resolver(cwd ?? record.cwd);
  const { name, agent, env } = recordFor(resolver.catalog, record);
  return resolver.plan({ ...request, agent, session: { name, env }, unattended: true });
}

export interface Script {
  readonly command: string;
  /** Two of one purpose do not run at once: what a killed process has left is ended first. */
  readonly purpose: string;
  readonly timeoutMs: number;
  readonly signal?: AbortSignal;
}

export interface ScriptResult {
  readonly exitCode?: number;
  /** Such as "exited with status 1". */
  readonly failure?: string;
  /** Their ends, with the secrets of its environment hidden. */
  readonly stdout: string;
  readonly stderr: string;
  /** Of all of stdout. */
  readonly digest?: string;
}

const MARK = 'SLIPWAY_SCRIPT';
// The command may quote a secret, so it stays out of the argv.
const SCRIPT = 'eval "unset SLIPWAY_COMMAND; $SLIPWAY_COMMAND"';
const [KEPT_CHARS, MOST_OUTPUT_BYTES] = [64_000, 256 * 1024 * 1024];

const digestOf = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 20);

/** Runs a `/bin/sh` command to its end. One that cannot be started is a failure too. */
export async function runScript(
  context: Context,
  record: SessionRecord,
  script: Script,
): Promise<ScriptResult> {
  const { command, purpose, timeoutMs, signal = context.options.signal } = script;
  const mark = digestOf(`${context.home.root} ${record.name} ${purpose}`);
  try {
    await stopMarkedProcesses(MARK, mark, 1000);
    const plan = await planFor(context, record, {
      command: ['/bin/sh', '-c', SCRIPT],
      overrides: { SLIPWAY_COMMAND: command, [MARK]: mark },
    });
    const { env, cwd, resolution } = plan;
    const options = { env, cwd, timeoutMs, signal, endLeftovers: true, maxOutputBytes: MOST_OUTPUT_BYTES };
    const {
      exitCode,
      signal: endedBy,
      stopped,
      stdout,
      stderr,
    } = await runProcess([plan.command, ...plan.args], options);
    const clean = (text: string): string =>
      resolution.redact(stripVTControlCharacters(text.slice(-KEPT_CHARS)));
    const output = { stdout: clean(stdout), stderr: clean(stderr), digest: digestOf(command + stdout) };
    if (stopped)
      return {
        ...output,
        failure:
          stopped === 'timeout' ? `did not finish in ${timeoutMs / 1000} s` : 'printed more than 256 MB',
      };
    if (exitCode === null) return { ...output, failure: `was ended by ${endedBy}` };
    return { ...output, exitCode, failure: exitCode === 0 ? undefined : `exited with status ${exitCode}` };
  } catch (error) {
    context.options.signal?.throwIfAborted();
    return { failure: `could not be run: ${(error as Error).message}`, stdout: '', stderr: '' };
  }
}

/** Redact first, so that no half of a secret is left. */
export const endOf = (redacted: string, chars: number): string =>
  redacted
    .slice(-chars)
    .replace(/^[\udc00-\udfff]/, '')
    .trim();
