import { advise } from '@slipway/errors';
import { SessionError, type SessionRecord } from '@slipway/session-store';
import type { Context } from '../context.js';

export function refuseSettings(context: Context, record: SessionRecord): void {
  const [chosen] = Object.keys(record.settings ?? {});
  if (chosen && !context.transportOf(record).capabilities(record).settings)
    throw new SessionError(
      'UNSUPPORTED',
      `The setting "${chosen}" cannot be set for a session in a terminal`,
      advise`Use ${{ action: 'set-option', option: 'acp' }}, or give the agent's own flag among its arguments.`,
    );
}
