import { runChecks, type CheckContext, type Finding, type OfferedFix } from '@slipway/doctor';
import { advise } from '@slipway/errors';
import { LaunchError, type LaunchPlan, type Resolver, type ResolveRequest } from '@slipway/launch';

import { findPrograms } from './programs.js';

/**
 * The plan of an agent's own login, with its rows. If only its ACP adapter is installed, that runs it.
 * @throws {LaunchError | AgentError}
 */
export async function planLogin(
  resolver: Resolver,
  id: string,
  overrides?: ResolveRequest['overrides'],
): Promise<LaunchPlan> {
  const agent = resolver.catalog.get(id);
  if (!agent.login)
    throw new LaunchError(
      'NO_COMMAND',
      `Slipway knows no login for ${id}`,
      advise`Run it with ${{ action: 'run-agent', agent: id }}, or give it a key with ${{ action: 'set-variable', agent: id }}.`,
    );
  const found = (await findPrograms(agent, { resolver, overrides })).find(({ plan }) => plan);
  const command =
    found?.role === 'acp' && agent.acp && agent.adapterCli ? [...agent.acp, ...agent.adapterCli] : undefined;
  return resolver.plan({ agent: id, command, args: agent.login, overrides, enforceRows: false });
}

/**
 * That login as a fix, for a caller with no terminal to hand over.
 * @throws {LaunchError | AgentError}
 */
export async function offerLogin(resolver: Resolver, id: string): Promise<OfferedFix> {
  const { command, args, env, cwd, resolution } = await planLogin(resolver, id);
  const fix = { description: `Log in to ${resolution.agent?.name}`, command: [command, ...args] };
  const run = ({ redactWith }: CheckContext): Finding => {
    redactWith(resolution.redact);
    return { status: 'warn', summary: '', fix };
  };
  const [result] = await runChecks([{ id, run }], { env, cwd });
  return result?.fix as OfferedFix;
}
