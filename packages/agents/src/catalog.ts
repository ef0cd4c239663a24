import { makeClonable } from '@slipway/errors';
import type { Agent } from './agent.js';
import { BUILT_IN } from './agents/built-in.js';
import { AgentError } from './error.js';
import { closest } from './suggest.js';

export interface CustomAgentDefinition {
  readonly extends?: string;
  readonly command?: readonly string[];
  readonly acp?: readonly string[];
  readonly transport?: Agent['transport'];
}

export interface Catalog {
  /** The built-in agents, then the custom ones that are sound. */
  readonly agents: readonly Agent[];
  /** Why each of the other custom agents cannot be used. */
  readonly broken: ReadonlyMap<string, AgentError>;
  /** @throws {AgentError} with a suggestion for a typo. */
  get(id: string): Agent;
}

/** The built-in agents with your own. A definition under a built-in id changes that agent's commands. */
export function createCatalog(custom: ReadonlyMap<string, CustomAgentDefinition> = new Map()): Catalog {
  const ids = [...new Set([...BUILT_IN.map(({ id }) => id), ...custom.keys()])];
  const advise = (id: string): string => {
    const meant = closest(id, ids);
    const parent = BUILT_IN.find((agent) => id.startsWith(`${agent.id}-`));
    const account = parent
      ? `\nFor a second account, add "agents": {"${id}": {"extends": "${parent.id}"}} to preferences.`
      : '';
    return `${meant ? `Did you mean ${meant}? ` : ''}The agents are ${ids.join(', ')}.${account}`;
  };

  function build(id: string, chain: readonly string[]): Agent {
    if (chain.includes(id)) {
      throw new AgentError(
        'INVALID_AGENT',
        `Agents extend each other in a circle: ${[...chain, id].join(' > ')}`,
        'Extend a built-in agent.',
      );
    }
    const builtIn = BUILT_IN.find((agent) => agent.id === id);
    const own = custom.get(id);
    if (!builtIn && !own) {
      throw chain.length === 0
        ? new AgentError('UNKNOWN_AGENT', `There is no agent called "${id}"`, advise(id))
        : new AgentError('INVALID_AGENT', `${chain.at(-1)} extends "${id}", which is no agent`, advise(id));
    }

    const parent = own?.extends === undefined ? undefined : build(own.extends, [...chain, id]);
    const base: Agent = parent
      ? { ...parent, id, name: `${parent.name} (${id})`, separateAccount: true }
      : builtIn
        ? { ...builtIn, family: id }
        : { id, name: id, credentials: [], endpoints: [] };
    return withCommands(base, own ?? {});
  }

  const get = (id: string): Agent => toClonable(build(id, []));
  const agents: Agent[] = [];
  const broken = new Map<string, AgentError>();
  for (const id of ids) {
    try {
      agents.push(get(id));
    } catch (error) {
      broken.set(id, error as AgentError);
    }
  }
  return makeClonable({ agents, broken, get });
}

function toClonable({ screen, terminal, ...agent }: Agent): Agent {
  return makeClonable({
    ...agent,
    ...(screen && { screen: makeClonable(screen) }),
    ...(terminal && { terminal: makeClonable(terminal) }),
  });
}

function withCommands(base: Agent, { command, acp, transport }: CustomAgentDefinition): Agent {
  // Where ACP is a mode of the same program, as with `gemini --acp`, it follows that program.
  const follows = command && base.acp && base.acp[0] === base.command?.[0];
  const inherited = follows ? [...command, ...base.acp.slice(base.command?.length)] : base.acp;
  return {
    ...base,
    command: command ?? base.command,
    acp: acp ?? inherited,
    transport: transport ?? base.transport,
    install: {
      command: command ? undefined : base.install?.command,
      acp: acp ? undefined : base.install?.acp,
    },
  };
}
