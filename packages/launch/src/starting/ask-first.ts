import type { Agent } from '@slipway/agents';
import { advise, createProblem, type Step } from '@slipway/errors';
import { LaunchError, type Warning } from '../error.js';
import { parseJson } from '../layers/agent-files.js';
import type { AskedProgram } from './ask-program.js';

const APPROVE_ALL: Step = { action: 'set-option', option: 'approve', value: 'all' };

/** Refuses or warns of an agent that cannot be made to ask before it acts. */
export function checkAsking(
  { name, neverAsks, skipsAsking, acp = [] }: Agent,
  asking: 'required' | 'preferred',
  args: readonly string[] = [],
): Warning[] {
  const [flag] = skipsAsking?.exec([...acp, ...args].join(' ')) ?? [];
  if (!neverAsks && !flag) return [];
  const message = flag
    ? `With ${flag}, ${name} acts without asking`
    : `${name} never asks before it runs a command or edits a file`;
  if (asking === 'required')
    throw new LaunchError(
      'NEVER_ASKS',
      `${message}, so only the approval policy "all" is true of it`,
      advise`Use ${APPROVE_ALL}, or ${flag ? 'leave that argument out' : 'another agent'}.`,
    );
  return [
    createProblem('NEVER_ASKS', message, advise`No approval policy limits it. ${APPROVE_ALL} accepts that.`),
  ];
}

/** The variables that make an agent ask. `findProgram` gives its own program, in the environment of the launch. */
export async function findAskingVariables(
  agent: Agent,
  findProgram: () => Promise<AskedProgram>,
  signal?: AbortSignal,
): Promise<Record<string, string>> {
  if (!agent.planAskFirst) return {};
  const { plan, run } = await findProgram();
  const { env, resolution } = plan;
  return agent.planAskFirst({ env, run, parseJson }).catch((error: Error) => {
    signal?.throwIfAborted();
    throw new LaunchError(
      'SETTINGS_UNREADABLE',
      `${agent.name} cannot be made to ask, since its settings could not be read: ${resolution.redact(error.message).slice(0, 1000)}`,
      advise`Mend its settings, or use ${APPROVE_ALL}.`,
    );
  });
}
