// Some of what a launch needs is known only to the agent's installed program.
import { stripVTControlCharacters } from 'node:util';
import type { Agent, Enforcement, StartTools } from '@slipway/agents';
import { runProcess } from '@slipway/subprocess';
import { LaunchError } from '../error.js';
import type { LaunchPlan } from './plan.js';

const TIMEOUT_MS = 60_000;

export interface AskedProgram {
  readonly plan: LaunchPlan;
  /** Runs it with more arguments, and remembers an answer unless it failed. */
  readonly run: StartTools['run'];
}

export function toAskedProgram(plan: LaunchPlan, signal?: AbortSignal): AskedProgram {
  const { command, args, env, cwd } = plan;
  const answers = new Map<string, ReturnType<AskedProgram['run']>>();
  const ask: AskedProgram['run'] = async (more) => {
    const result = await runProcess([command, ...args, ...more], { env, cwd, timeoutMs: TIMEOUT_MS, signal });
    if (result.stopped) throw new Error(`\`${more.join(' ')}\` did not finish in ${TIMEOUT_MS / 1000} s`);
    if (result.exitCode !== 0) answers.delete(more.join(' '));
    return { ...result, stderr: stripVTControlCharacters(result.stderr) };
  };
  return {
    plan,
    run(more) {
      const answer = answers.get(more.join(' ')) ?? ask(more);
      answers.set(more.join(' '), answer);
      return answer;
    },
  };
}

/** The flags and the conflicts that depend on the installed program. */
export async function askHowToStart(
  agent: Agent,
  { plan, run }: AskedProgram,
  start: Omit<StartTools, 'run'>,
  signal?: AbortSignal,
): Promise<Enforcement | undefined> {
  return agent.planStart?.({ ...start, run }).catch((error: Error) => {
    signal?.throwIfAborted();
    throw new LaunchError(
      'SETTINGS_UNREADABLE',
      `${agent.name} might not use this launch's environment, since it could not be asked: ${plan.resolution.redact(error.message).slice(0, 1000)}`,
      'Mend its settings, or try again.',
    );
  });
}
