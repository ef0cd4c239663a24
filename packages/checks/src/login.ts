import { LaunchError, type LaunchPlan, type Resolver, type ResolveRequest } from '@slipway/launch';
import { findPrograms } from './agent/programs.js';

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
      `Run it with \`slipway run ${id}\`, or give it a key with \`slipway vars set\`.`,
    );
  const found = (await findPrograms(agent, { resolver, overrides })).find(({ plan }) => plan);
  const command =
    found?.role === 'acp' && agent.acp && agent.adapterCli ? [...agent.acp, ...agent.adapterCli] : undefined;
  return resolver.plan({ agent: id, command, args: agent.login, overrides });
}
