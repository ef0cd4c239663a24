import { AgentError, type Agent, type Catalog } from '@slipway/agents';
import { formatProblem, type Preferences, type RowList } from '@slipway/preferences/schema';
import type { Warning } from '../error.js';
import type { Home } from '@slipway/home';

/** As `catalog.get`, but a malformed definition is an error, where the catalog would not know of it. */
export function findAgent(id: string, catalog: Catalog, preferences: Preferences, home: Home): Agent {
  const problem = preferences.problems.find(
    ({ severity, path }) => severity === 'error' && path[0] === 'agents' && path[1] === id,
  );
  if (problem)
    throw new AgentError('INVALID_AGENT', formatProblem(problem), `Correct it in ${home.preferences}.`);
  return catalog.get(id);
}

/** The problems of the file that bear on this launch. */
export function preferenceWarnings(
  preferences: Preferences,
  agent: Agent | undefined,
  home: Home,
  lists: readonly RowList[],
): Warning[] {
  const concerns = ([section, id]: readonly (string | number)[]): boolean =>
    (section !== 'agent-env-vars' && section !== 'agents') || id === undefined || id === agent?.id;
  const ofFolders = lists.flatMap(({ folder, rows }) =>
    folder === undefined ? [] : rows.flatMap(({ problems }) => problems),
  );
  const warnings: Warning[] = [...preferences.problems, ...ofFolders]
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
