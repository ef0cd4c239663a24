import { findKeys, type KeyAction, type Press } from '@slipway/agents';
import type { Terminal } from '../terminal.js';

/** The keys for an action, by the user's own key bindings. */
export async function findPress({ agent, configFolder }: Terminal, action: KeyAction): Promise<Press> {
  return agent.screen
    ? (await findKeys(agent.screen, configFolder))[action]
    : { problem: "the program's keys are unknown" };
}

/** Whether the action has keys, which were then pressed. */
export async function press(terminal: Terminal, action: KeyAction): Promise<boolean> {
  const { keys } = await findPress(terminal, action);
  if (keys) await terminal.sendKeys(keys);
  return keys !== undefined;
}
