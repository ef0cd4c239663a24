import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import type { TerminalDriver } from '@slipway/agents';
import type { Run } from './terminal.js';

/** The arguments that resume `conversation`, or else begin a new one. `isLost`: the agent no longer has it. */
export function chooseConversation(
  driver: TerminalDriver,
  configFolder: string,
  args: readonly string[],
  conversation?: Run['conversation'],
): { args: string[]; conversation?: Run['conversation']; isLost: boolean } {
  const known = conversation?.cleared ? undefined : conversation;
  // Agents refuse to resume a conversation that was never prompted, and delete old ones.
  const file =
    known?.file && existsSync(known.file)
      ? known.file
      : known && driver.findTranscript?.(configFolder, known.id);
  if (known && file && (driver.isResumable?.(file) ?? true))
    return { args: driver.resume(args, known.id), conversation: { id: known.id, file }, isLost: false };
  const started = driver.start(args, randomUUID());
  return {
    args: started.args,
    conversation: started.id ? { id: started.id } : undefined,
    isLost: known?.file !== undefined && !file,
  };
}
