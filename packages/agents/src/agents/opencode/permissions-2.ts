// OpenCode 2 has one list of rules for each of its agents, in which the last match wins. Those that
// OPENCODE_CONFIG_CONTENT gives to an agent come last.
import * as z from 'zod/mini';
import { at, tableOf, type AskingTools } from '../../choices.js';
import { PRIVATE_SERVER, readJson } from './version-2.js';
import { matches } from './wildcard.js';

export interface Rule {
  readonly action: string;
  readonly resource: string;
  readonly effect: string;
}

const AGENTS = z.lazy(() =>
  z.array(
    z.object({
      id: z.string(),
      permissions: z.array(z.object({ action: z.string(), resource: z.string(), effect: z.string() })),
    }),
  ),
);

// A subagent's own actions ask, and its requests are passed on.
const HARMLESS = ['read', 'glob', 'grep', 'question', 'todowrite', 'skill', 'subagent', 'external_directory'];
const ASK: Rule = { action: '*', resource: '*', effect: 'ask' };

export async function planAskFirstOfVersion2(tools: AskingTools): Promise<Record<string, string>> {
  const { env, run, parseJson } = tools;
  const content = env.OPENCODE_CONFIG_CONTENT ? parseJson(env.OPENCODE_CONFIG_CONTENT) : {};
  if (content === undefined) throw new Error('OPENCODE_CONFIG_CONTENT is not JSON');
  const found = AGENTS.parse(await readJson(run, ['debug', 'agents', PRIVATE_SERVER]));
  if (found.length === 0) throw new Error('`debug agents` listed no agent');
  const own = await readOwnAgents(tools, content);
  const agents = found.map(({ id, permissions }) => [
    id,
    { ...tableOf(at(own, id)), permissions: askUnlessHarmless(permissions) },
  ]);
  const general = at(content, 'permissions');
  return {
    OPENCODE_CONFIG_CONTENT: JSON.stringify({
      ...tableOf(content),
      // For an agent that is defined while it runs.
      permissions: [
        ASK,
        ...(Array.isArray(general) ? general.filter((rule) => at(rule, 'effect') === 'deny') : []),
      ],
      agents: { ...tableOf(own), ...Object.fromEntries(agents) },
    }),
  };
}

/** An entry in `agents` replaces one in version 1's form, so OpenCode is asked to translate those. */
async function readOwnAgents({ run }: AskingTools, content: unknown): Promise<unknown> {
  if (!at(content, 'agent') && !at(content, 'mode')) return at(content, 'agents');
  const sources = z.array(z.unknown()).parse(await readJson(run, ['debug', 'config', PRIVATE_SERVER]));
  const source = sources.findLast((item) => at(item, 'type') === 'document' && !at(item, 'path'));
  const agents = at(source, 'info', 'agents') ?? {};
  if (JSON.stringify(agents).includes('"***"'))
    throw new Error('OPENCODE_CONFIG_CONTENT has a secret under "agent", which must move to "agents"');
  return agents;
}

/** Rules that decide as `rules` do, but ask where those allow anything that is not known to be harmless. */
export function askUnlessHarmless(rules: readonly Rule[]): Rule[] {
  // They go into one variable, so those that a later rule covers are left out.
  const lastForAll = rules.findLastIndex(({ action, resource }) => action === '*' && resource === '*');
  const live = lastForAll < 0 ? [ASK, ...rules] : rules.slice(lastForAll);
  return [
    ...live
      .filter(({ action }) => !HARMLESS.includes(action))
      .map((rule) => (rule.effect === 'allow' ? { ...rule, effect: 'ask' } : rule)),
    ...HARMLESS.flatMap((action) =>
      live.filter((rule) => matches(rule.action, action)).map((rule) => ({ ...rule, action })),
    ),
  ];
}
