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

export type Answers = Map<string, ReturnType<AskedProgram['run']>>;

/** `versions` is shared between launches, since only the program and its place decide that answer. */
export function toAskedProgram(plan: LaunchPlan, versions: Answers, signal?: AbortSignal): AskedProgram {
  const { command, args, env, cwd } = plan;
  const own: Answers = new Map();
  const ask: AskedProgram['run'] = async (more) => {
    const result = await runProcess([command, ...args, ...more], { env, cwd, timeoutMs: TIMEOUT_MS, signal });
    if (result.stopped) throw new Error(`\`${more.join(' ')}\` did not finish in ${TIMEOUT_MS / 1000} s`);
    return { ...result, stderr: stripVTControlCharacters(result.stderr) };
  };
  return {
    plan,
    run(more) {
      const answers = more.join(' ') === '--version' ? versions : own;
      const key = JSON.stringify([command, args, cwd, env.PATH, more]);
      const answer = answers.get(key) ?? ask(more);
      answers.set(key, answer);
      const forget = (): boolean => answers.delete(key);
      answer.then(({ exitCode }) => exitCode === 0 || forget(), forget);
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
