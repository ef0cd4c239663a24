import { readFileSync } from 'node:fs';
import type { Screen } from '@slipway/tmux';

/** The screens were recorded from the real agents, against a mock of the model. */
export function readRecordings(
  agent: string,
): Record<string, { title: string; cursor: Screen['cursor']; lines: string[] }> {
  return JSON.parse(
    readFileSync(new URL(`../../agents/src/agents/${agent}/recorded/screens.json`, import.meta.url), 'utf8'),
  );
}
