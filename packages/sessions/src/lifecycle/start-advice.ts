import { abilitiesOf, type Agent } from '@slipway/agents';
import { advise, createProblem } from '@slipway/errors';
import type { Warning } from '@slipway/launch';
import type { StartOptions } from '@slipway/session-core';
import { SessionError, type SessionRecord } from '@slipway/session-store';

const ACP = { action: 'set-option', option: 'acp' } as const;

/** What someone should know about a session that has just been made. */
export function adviseOnStart(record: SessionRecord, agent: Agent, { transport }: StartOptions): Warning[] {
  const isPlain = !transport && !agent.transport && !record.transport;
  return [...(isPlain ? suggestAcp(agent) : []), ...warnOfCompactAt(agent, record)];
}

function warnOfCompactAt(agent: Agent, { compactAt, transport }: SessionRecord): Warning[] {
  const can = abilitiesOf(agent)[transport ?? 'terminal'] ?? [];
  if (!compactAt || (can.includes('compact') && can.includes('replies'))) return [];
  const message = `The threshold for compacting may have no effect, since ${agent.name} is not known to tell its context's size and compact in this transport`;
  return [
    createProblem(
      'COMPACT_AT_LIMITED',
      message,
      advise`${{ action: 'list-agents' }} shows what each can do.`,
    ),
  ];
}

/**
 * Refuses a percentage of a size that the agent does not tell. A session that has stored one goes on, with a warning.
 */
export function checkPercentage(
  agent: Agent,
  { compactAt, transport }: Pick<SessionRecord, 'compactAt' | 'transport'>,
  stored?: string,
): Warning[] {
  if (!compactAt?.endsWith('%') || transport || agent.terminal?.tellsContextSize) return [];
  const message = `In a terminal, ${agent.name} does not tell the size of its context, so Slipway cannot compact at ${compactAt} of it`;
  const advice = advise`Give a number of tokens, such as ${{ action: 'set-option', option: 'compactAt', value: '150k' }}, or use ${ACP}.`;
  if (compactAt !== stored) throw new SessionError('UNSUPPORTED', message, advice);
  return [createProblem('COMPACT_AT_LIMITED', message, advice)];
}

function suggestAcp(agent: Agent): Warning[] {
  const { terminal = [], acp } = abilitiesOf(agent);
  if (!acp || terminal.includes('replies')) return [];
  const message = `In a terminal, Slipway cannot read the replies of ${agent.name} or resume its conversation`;
  return [createProblem('ACP_GIVES_MORE', message, advise`A session that is started with ${ACP} has both.`)];
}
