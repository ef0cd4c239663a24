import type { Check } from '@slipway/doctor';
import { formatProblem, type Problem } from '@slipway/preferences/schema';
import { conclude, noteOf, type Note, type Pass } from './pass.js';

export function preferencesCheck({ resolver: { home, preferences, catalog }, unreadable }: Pass): Check {
  return {
    id: 'preferences',
    title: 'Preferences',
    run() {
      if (unreadable) return conclude('', [noteOf(unreadable)]);
      const advice = `Correct ${home.preferences}.`;
      const strays = [...preferences.rows.keys()].filter(
        (id) => !catalog.agents.some((agent) => agent.id === id) && !catalog.broken.has(id),
      );
      const notes: Note[] = [
        ...preferences.problems.map((problem) => noteOfProblem(problem, advice)),
        ...strays.map((id): Note => ({
          status: 'warn',
          text: `There is no agent called "${id}", so its rows are not used`,
          advice,
        })),
      ];
      const rows = [...preferences.rows.values()].flat().length;
      return conclude(
        `${rows === 0 ? 'no' : rows} ${rows === 1 ? 'row' : 'rows'} in ${home.preferences}`,
        notes,
      );
    },
  };
}

export function noteOfProblem(problem: Problem, advice: string): Note {
  return {
    text: formatProblem(problem),
    ...((problem.severity !== 'note' || problem.code === 'SHADOWED') && { status: 'warn', advice }),
  };
}
