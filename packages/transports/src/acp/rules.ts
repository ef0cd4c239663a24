import type { Agent } from '@slipway/agents';
import { createRules, type Rules, type RulesOptions } from '@slipway/approval';
import { SessionError } from '@slipway/session-store';

/** The rules, or an error for one that is none or that cannot hold for this agent. */
export function rulesFor(agent: Agent, options: RulesOptions): Rules {
  const rules = createRules(options);
  const [first] = [...(options.deny ?? []), ...(options.allow ?? [])].filter(
    (rule) => agent.neverAsks || (agent.hidesMcpServers && /^\s*mcp\b/.test(rule)),
  );
  if (first === undefined) return rules;
  const why = agent.neverAsks ? 'never asks' : 'does not say which MCP server a request is for';
  throw new SessionError(
    'UNSUPPORTED',
    `${agent.name} ${why}, so the rule "${first}" cannot hold`,
    'Leave it out, or use another agent.',
  );
}
