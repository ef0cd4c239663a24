import { openSessions, type Sessions } from '@slipway/sessions';
import { interruptSignal } from './interrupt.js';
import { selfCommand } from './self.js';

export function sessions(): Sessions {
  return openSessions({
    env: process.env,
    drainCommand: [...selfCommand(), 'queue', 'drain'],
    signal: interruptSignal(),
  });
}
