// A row with a slip in it is skipped. If it was meant to give a key or an address, another would stand in.
import { credentialVariablesOf, type Agent, type Conflict } from '@slipway/agents';
import {
  describeScope,
  formatProblem,
  listsOf,
  type Preferences,
  type RowList,
} from '@slipway/preferences/schema';
import { measureFolders } from '../folders/folders.js';

interface Place {
  readonly file: string;
  readonly cwd: string;
  readonly userHome: string;
}

/** `lists` are those that apply to the launch. */
export function findSkippedCredentials(
  agent: Agent,
  preferences: Preferences,
  lists: readonly RowList[],
  { file, cwd, userHome }: Place,
): Conflict[] {
  const names = [...credentialVariablesOf(agent), ...agent.endpoints];
  const isHere = (folder: unknown): boolean =>
    typeof folder !== 'string' || measureFolders(cwd, userHome)(folder) !== undefined;
  const ofLists = preferences.problems.filter(({ path: [section, first, second = '*'], mentions }) => {
    if (!mentions) return false;
    if (section === 'folder-env-vars') return (second === '*' || second === agent.id) && isHere(first);
    return section !== 'agent-env-vars' || first === agent.id;
  });
  const problems = new Set([...ofLists, ...lists.flatMap(({ rows }) => rows.flatMap((row) => row.problems))]);
  const broken = [...problems].flatMap((problem) =>
    names
      .filter((name) => problem.mentions?.(name))
      .map((variable) => ({
        variable,
        reason: `${file}: ${formatProblem(problem)}`,
        advice: 'Correct that entry',
      })),
  );

  const misspelt = listsOf(preferences)
    .filter(
      ({ agent: id = '', folder }) =>
        id !== agent.id && id.trim().toLowerCase() === agent.id && isHere(folder),
    )
    .filter(({ agent: id = '' }) => !preferences.agents.has(id))
    .flatMap((list) =>
      list.rows.flatMap(({ status, row }) =>
        status === 'active' && row && names.includes(row.name)
          ? [
              {
                variable: row.name,
                reason: `${file} has it under "${describeScope(list)}"`,
                advice: `Write "${agent.id}" there`,
              },
            ]
          : [],
      ),
    );
  return [...broken, ...misspelt];
}
