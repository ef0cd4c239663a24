import { join } from 'node:path';
import { AgentError, type Agent, type Catalog } from '@slipway/agents';
import { formatProblem, type Preferences } from '@slipway/preferences/schema';
import type { Warning } from './error.js';
import type { Home } from './home.js';
import { runValueCommand, type CommandContext } from './value-command.js';

/** As `catalog.get`, but a malformed definition is an error, where the catalog would not know of it. */
export function findAgent(id: string, catalog: Catalog, preferences: Preferences, home: Home): Agent {
  const problem = preferences.problems.find(
    ({ severity, path }) => severity === 'error' && path[0] === 'agents' && path[1] === id,
  );
  if (problem)
    throw new AgentError('INVALID_AGENT', formatProblem(problem), `Correct it in ${home.preferences}.`);
  return catalog.get(id);
}

/** The folder in which a second account keeps its login. */
export function accountFolder(agent: Agent, home: Home): string {
  return join(home.root, 'agents', agent.id);
}

export async function buildAgentVars(
  agent: Agent,
  preferences: Preferences,
  home: Home,
  context: CommandContext,
): Promise<Record<string, string | null>> {
  const vars = new Map<string, string | null>();
  if (agent.separateAccount && agent.configVariable)
    vars.set(agent.configVariable, accountFolder(agent, home));

  // One at a time, so that a password manager asks to be unlocked once.
  for (const { status, row, index } of preferences.rows.get(agent.id) ?? []) {
    if (status !== 'active' || !row) continue;
    if (row.kind === 'command') {
      const secrets = [...context.secrets, ...[...vars.values()].filter((value) => value !== null)];
      vars.set(
        row.name,
        await runValueCommand(row.command, `${row.name} (row ${index} of ${agent.id})`, {
          ...context,
          secrets,
        }),
      );
    } else vars.set(row.name, row.kind === 'value' ? row.value : null);
  }
  return Object.fromEntries(vars);
}

/** The problems of the file that bear on this launch. */
export function preferenceWarnings(
  preferences: Preferences,
  agent: Agent | undefined,
  home: Home,
): Warning[] {
  const concerns = ([section, id]: readonly (string | number)[]): boolean =>
    (section !== 'agent-env-vars' && section !== 'agents') || id === undefined || id === agent?.id;
  const warnings: Warning[] = preferences.problems
    .filter(({ severity, path }) => severity !== 'note' && concerns(path))
    .map((problem) => ({ code: problem.code, message: `${home.preferences}: ${formatProblem(problem)}` }));

  for (const id of preferences.rows.keys()) {
    if (id !== agent?.id && id.trim().toLowerCase() === agent?.id) {
      warnings.push({
        code: 'UNKNOWN_AGENT',
        message: `${home.preferences}: the rows under "${id}" are not used; write "${agent.id}"`,
      });
    }
  }
  return warnings;
}
