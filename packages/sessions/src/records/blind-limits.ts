import type { TurnSettings } from '@slipway/client/settings';
import { advise } from '@slipway/errors';
import { readLimits, SessionError, type SessionRecord } from '@slipway/session-store';
import type { Context } from '../context.js';

/** A limit or a check needs to know where a turn begins and how it ends. Before a first start, `hasConversation` says. */
export function refuseBlindLimits(
  context: Context,
  record: SessionRecord,
  settings: TurnSettings,
  hasConversation: boolean = context.transportOf(record).capabilities(record).conversation,
): void {
  const { maxTimeMs, dialogTimeoutMs, check } = readLimits(settings) ?? {};
  const option = check ? 'check' : maxTimeMs ? 'maxTime' : dialogTimeoutMs ? 'dialogTimeout' : undefined;
  if (option && !hasConversation)
    throw new SessionError(
      'UNSUPPORTED',
      `In a terminal, Slipway cannot follow the turns of ${record.agent}`,
      advise`Leave out ${{ action: 'set-option', option }}, or start it with ${{ action: 'set-option', option: 'acp' }}.`,
    );
}
