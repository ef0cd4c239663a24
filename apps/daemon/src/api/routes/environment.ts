import { resolve } from 'node:path';
import { defaultTransportOf } from '@slipway/agents';
import { explainVariable } from '@slipway/checks';
import type { Services } from '../../services.js';
import type { Handlers } from '../handlers.js';
import { rowHandlers } from './rows.js';

export function environmentHandlers(services: Services): Pick<Handlers, 'agents' | 'variables'> {
  const { resolver, launch } = services;
  const { lists, ...rows } = rowHandlers(services);
  return {
    agents: {
      ...rows,
      list: async () => ({
        agents: (await resolver()).catalog.agents.map((agent) => ({
          id: agent.id,
          name: agent.name,
          credentials: agent.credentials,
          hasLogin: agent.login !== undefined,
          hasTerminal: agent.command !== undefined,
          hasAcp: agent.acp !== undefined,
          transport: defaultTransportOf(agent),
        })),
      }),
    },
    variables: {
      ...rows,
      lists,
      async explain({ input: { name, agent, cwd = '' }, signal }) {
        const opened = await resolver({
          cwd: resolve(launch.cwd, cwd.replace(/^~(\/|$)/, './')),
          shellCache: undefined,
          startsNothing: true,
          signal,
        });
        return explainVariable(opened, await opened.resolve({ agent }), name, { trace: true });
      },
    },
  };
}
