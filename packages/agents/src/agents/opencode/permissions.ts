// OpenCode has no mode that asks. It applies its permission rules in order, and the last one that matches wins.
import * as z from 'zod/mini';
import type { AskingTools } from '../../choices.js';
import { planAskFirstOfVersion2 } from './permissions-2.js';
import { isVersion2, readJson } from './version-2.js';
import { matches } from './wildcard.js';

/** By tool, which may be a wildcard: one action, or an action for each pattern of the tool's input. */
type Rules = Record<string, string | Record<string, string>>;

const ACTING_TOOLS = ['edit', 'bash', 'webfetch', 'websearch'];

export async function planAskFirst(tools: AskingTools): Promise<Record<string, string>> {
  if (await isVersion2(tools.run)) return planAskFirstOfVersion2(tools);
  const { permission = {}, mcp = {} } = z
    .object({
      permission: z.optional(z.record(z.string(), z.union([z.string(), z.record(z.string(), z.string())]))),
      mcp: z.optional(z.record(z.string(), z.unknown())),
    })
    .parse(await readJson(tools.run, ['debug', 'config']));
  const mcpTools = Object.keys(mcp).map((server) => `${server.replace(/[^\w-]/g, '_')}_*`);
  return { OPENCODE_PERMISSION: JSON.stringify(askBefore([...ACTING_TOOLS, ...mcpTools], permission)) };
}

/** The user's rules, and after them rules by which each of `tools` asks wherever the user does not deny it. */
export function askBefore(tools: readonly string[], own: Rules): Rules {
  const added = new Map<string, Map<string, string>>(tools.map((tool) => [tool, new Map([['*', 'ask']])]));
  for (const [key, rule] of Object.entries(own)) {
    const affected = tools.flatMap((tool) => (matches(key, tool) ? [tool] : matches(tool, key) ? [key] : []));
    for (const tool of affected) {
      const patterns = added.get(tool) ?? new Map<string, string>();
      for (const [pattern, action] of Object.entries(typeof rule === 'string' ? { '*': rule } : rule))
        setLast(patterns, pattern, action === 'deny' ? 'deny' : 'ask');
      setLast(added, tool, patterns);
    }
  }
  // A key that the user has would keep its place when OpenCode merges the two. "bash *" is a new key that means "bash".
  const rules = [...added].map(([tool, patterns]) => [`${tool} *`, Object.fromEntries(patterns)]);
  // Over ACP, OpenCode never passes on a subagent's request, and the turn waits for ever.
  return { ...own, ...Object.fromEntries(rules), 'task *': 'deny' };
}

function setLast<Value>(map: Map<string, Value>, key: string, value: Value): void {
  map.delete(key);
  map.set(key, value);
}
