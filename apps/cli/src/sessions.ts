import { openSessions, type Sessions } from '@slipway/sessions';
import { interruptSignal } from './interrupt.js';
import { selfCommand } from './self.js';

/** The session whose agent runs this command, unless a person does so in its shell. */
export const callingSession = (): string | undefined =>
  process.env.SLIPWAY_SHELL ? undefined : process.env.SLIPWAY_SESSION || undefined;

export function sessions(signal: AbortSignal = interruptSignal()): Sessions {
  return openSessions({
    env: process.env,
    drainCommand: [...selfCommand(), 'queue', 'drain'],
    signal,
  });
}
