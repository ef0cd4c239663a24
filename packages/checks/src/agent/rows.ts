import type { Agent } from '@slipway/agents';
import type { Resolution } from '@slipway/launch';
import type { Note, Pass } from '../pass.js';
import { noteOfProblem } from '../preferences.js';
import { readConfig } from './config.js';

/** The rows that do not do what they seem to. */
export function checkRowsOf(
  agent: Agent,
  { env, cwd, explain }: Resolution,
  { resolver: { preferences, home } }: Pass,
): Note[] {
  const own = new Map(
    agent.readOwnVariables?.({ env, cwd, readConfig }).map((setting) => [setting.name, setting]),
  );

  return (preferences.rows.get(agent.id) ?? []).flatMap(({ index, status, row, problems }): Note[] => {
    const notes = problems.map((problem) => noteOfProblem(problem, `Correct ${home.preferences}.`));
    if (status === 'disabled') notes.push({ text: `Row ${index}, ${row?.name}, is disabled` });
    if (status !== 'active' || !row) return notes;

    const setting = own.get(row.name);
    if (setting && setting.value !== env[row.name]) {
      notes.push({
        status: 'warn',
        text: `"env" in ${setting.file} overrides the row ${row.name}`,
        advice: `Remove ${row.name} from that file.`,
      });
    }
    const layer = explain(row.name)?.layer;
    if (layer !== 'agent' && layer !== 'call')
      notes.push({ status: 'warn', text: `The ${layer} layer overrides the row ${row.name}` });
    return notes;
  });
}
