import type { Agent } from '@slipway/agents';
import { adviceOf } from '@slipway/errors';
import { isRowLayer, type LaunchError, type Resolution } from '@slipway/launch';
import { describeScope } from '@slipway/preferences/schema';
import type { Note, Pass } from '../pass.js';
import { noteOfProblem } from '../home/preferences.js';
import { describeDisplacement } from '../environment/describe-variable.js';

/** The rows that do not do what they seem to. */
export function checkRowsOf(
  agent: Agent,
  { env, explain, rows, displaced = [] }: Resolution,
  { resolver: { preferences, home } }: Pass,
): Note[] {
  const isDisplaced = (name: string): boolean => displaced.some((item) => item.name === name);
  const noteOverrides = (name: string): Note[] => {
    const layer = explain(name)?.layer;
    // Slipway adds to an agent's inline config where another row needs that.
    const isExtended = layer === 'slipway' && !name.startsWith('SLIPWAY_') && name in env;
    return isRowLayer(layer) || layer === 'call' || isExtended
      ? []
      : [{ status: 'warn', text: `The ${layer} layer overrides the row ${name}` }];
  };

  const written = preferences.rows.get(agent.id) ?? [];
  const ofAgent = written.flatMap(({ index, status, row, problems }): Note[] => [
    ...problems.map((problem) => noteOfProblem(problem, `Correct ${home.preferences}.`)),
    ...(status === 'disabled' ? [{ text: `Row ${index}, ${row?.name}, is disabled` }] : []),
    ...(status === 'active' && row ? noteOverrides(row.name) : []),
  ]);
  const winners = [...new Map(rows.map((row) => [row.name, row])).values()];
  const ofOtherLists = winners.flatMap(({ name, ...place }): Note[] => [
    ...(written.some(({ status, row }) => status === 'active' && row?.name === name)
      ? []
      : noteOverrides(name)),
    ...(place.folder === undefined || isDisplaced(name)
      ? []
      : [{ text: `${name} is from row ${place.index} of ${describeScope(place)}` }]),
  ]);
  return [...ofAgent, ...ofOtherLists, ...displaced.map((item) => ({ text: describeDisplacement(item) }))];
}

/** The rows for whose sake a launch would be refused, in a terminal or over ACP. */
export async function findUnusedRows(agent: Agent, { resolver, overrides }: Pass): Promise<Note[]> {
  const notes = new Map<string, Note>();
  for (const acp of [false, true]) {
    await resolver.plan({ agent: agent.id, acp, overrides }).catch((error: LaunchError) => {
      // The check of its programs reports the other errors.
      if (error.code !== 'ROW_NOT_USED') return;
      for (const [index, text] of error.message.split('\n').entries())
        if (!notes.has(text))
          notes.set(text, { status: 'fail', text, advice: index === 0 ? adviceOf(error) : undefined });
    });
  }
  return [...notes.values()];
}
