import type { Agent } from '@slipway/agents';
import type { TurnSettings } from '@slipway/client/settings';
import { advise } from '@slipway/errors';
import { readLimits, readTokenCount, SessionError, type SessionRecord } from '@slipway/session-store';
import { isMetered } from '@slipway/transports';
import type { Context } from '../context.js';

/** A limit or a check needs to know where a turn begins, how it ends and what it spends. Before a start, `agent` says. */
export function refuseBlindLimits(
  context: Context,
  record: SessionRecord,
  settings: TurnSettings & Pick<SessionRecord, 'dailyTokens'>,
  agent?: Agent,
): void {
  const { maxTimeMs, maxTokens, dialogTimeoutMs, check } = readLimits(settings) ?? {};
  const counting = maxTokens ? 'maxTokens' : readTokenCount(settings.dailyTokens) ? 'dailyTokens' : undefined;
  const hasConversation = agent
    ? record.transport === 'acp' || agent.terminal !== undefined
    : context.transportOf(record).capabilities(record).conversation;
  // What a program says at the end of a turn is enough for a day's budget, unless it is known to be wrong.
  const isCounted = agent
    ? agent.terminal !== undefined || (!maxTokens && hasConversation && !agent.misreportsTokens)
    : isMetered(record);
  if (counting && !isCounted)
    throw new SessionError(
      'UNSUPPORTED',
      `Slipway cannot count the tokens that ${agent?.id ?? record.agent} spends${maxTokens ? ' during a turn' : ''}`,
      advise`Leave out ${{ action: 'set-option', option: counting }}. ${{ action: 'set-option', option: 'maxTime' }} bounds a turn too.`,
    );
  const option = check ? 'check' : maxTimeMs ? 'maxTime' : dialogTimeoutMs ? 'dialogTimeout' : undefined;
  if (option && !hasConversation)
    throw new SessionError(
      'UNSUPPORTED',
      `In a terminal, Slipway cannot follow the turns of ${agent?.id ?? record.agent}`,
      advise`Leave out ${{ action: 'set-option', option }}, or start it with ${{ action: 'set-option', option: 'acp' }}.`,
    );
}
