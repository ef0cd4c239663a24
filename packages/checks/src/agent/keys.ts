import { resolve } from 'node:path';
import { findKeys, type Agent } from '@slipway/agents';
import type { Resolution } from '@slipway/launch';
import type { Note } from '../pass.js';

/** The user's key bindings that leave a terminal session no key to press. */
export async function checkKeysOf({ screen, terminal }: Agent, { env }: Resolution): Promise<Note[]> {
  const folder = (terminal ?? screen)?.configFolder?.(env);
  if (!screen || !folder) return [];
  const { submit, steer, ...others } = await findKeys(screen, resolve(folder));
  // In most agents one setting is behind both.
  return [submit.problem ? submit : steer, ...Object.values(others)].flatMap(({ problem }): Note[] =>
    problem
      ? [
          {
            status: 'warn',
            text: `A terminal session lacks a key: ${problem}`,
            advice: 'Bind one more key there, such as Ctrl with Enter or with a letter. ACP needs no keys.',
          },
        ]
      : [],
  );
}
