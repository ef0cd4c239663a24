import type { Agent } from './agent.js';

/** The arguments without those that choose a conversation, such as `--resume ID` or `--continue`. */
export function withoutConversation(agent: Agent, args: readonly string[]): string[] {
  return (agent.terminal ?? agent).withoutConversation?.(args) ?? [...args];
}

/** The first of the arguments for its ACP command that would have no effect, since its adapter ignores it. */
export function findIgnoredAcpArgument(
  { adapterArguments, acp = [], family }: Agent,
  args: readonly string[],
): string | undefined {
  // A definition may name the adapter by a path or through npx, or name another program altogether.
  const runsAdapter = acp.some((word) => new RegExp(`\\b${family}(-agent)?-acp\\b`).test(word));
  const [first] = args;
  return runsAdapter && first !== undefined && adapterArguments?.test(first) === false ? first : undefined;
}
