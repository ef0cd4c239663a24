import {
  openPrompting,
  openSessions,
  type Prompting,
  type Sessions,
  type SessionsOptions,
} from '@slipway/sessions';
import { interruptSignal } from './interrupt.js';
import { selfCommand } from './self.js';

/** The session whose agent runs this command, unless a person does so in its shell. */
export const callingSession = (): string | undefined =>
  process.env.SLIPWAY_SHELL ? undefined : process.env.SLIPWAY_SESSION || undefined;

const optionsWith = (signal: AbortSignal): SessionsOptions => ({
  env: process.env,
  drainCommand: [...selfCommand(), 'queue', 'drain'],
  signal,
});

export function prompting(signal: AbortSignal = interruptSignal()): Prompting {
  return openPrompting(optionsWith(signal));
}

export function sessions(signal: AbortSignal = interruptSignal()): Sessions {
  return openSessions(optionsWith(signal));
}
