import { abilitiesOf, type Agent } from '@slipway/agents';
import { advise, createProblem, type Advice } from '@slipway/errors';
import type { Warning } from '@slipway/launch';
import { ASSUMED_CONTEXT_TOKENS } from '@slipway/prompt-queue';
import type { SessionRecord } from '@slipway/session-store';
import type { StartOptions } from '../types.js';

const ACP = { action: 'set-option', option: 'acp' } as const;

/** What someone should know about a session that has just been made. */
export function adviseOnStart(record: SessionRecord, agent: Agent, { transport }: StartOptions): Warning[] {
  const isPlain = !transport && !agent.transport && !record.transport;
  return [...(isPlain ? suggestAcp(agent) : []), ...warnOfCompactAt(agent, record)];
}

function warnOfCompactAt(agent: Agent, { compactAt, transport }: SessionRecord): Warning[] {
  const can = abilitiesOf(agent)[transport ?? 'terminal'] ?? [];
  const warn = (message: string, advice: Advice): Warning[] => [
    createProblem('COMPACT_AT_LIMITED', message, advice),
  ];
  if (!compactAt) return [];
  if (!can.includes('compact') || !can.includes('replies'))
    return warn(
      `The threshold for compacting may have no effect, since ${agent.name} is not known to tell its context's size and compact in this transport`,
      advise`${{ action: 'list-agents' }} shows what each can do.`,
    );
  return compactAt.endsWith('%') && !transport && !agent.terminal?.tellsContextSize
    ? warn(
        `In a terminal, ${agent.name} does not tell the size of its context, so ${compactAt} is of ${ASSUMED_CONTEXT_TOKENS} tokens`,
        advise`Give a number of tokens, or use ${ACP}.`,
      )
    : [];
}

function suggestAcp(agent: Agent): Warning[] {
  const { terminal = [], acp } = abilitiesOf(agent);
  if (!acp || terminal.includes('replies')) return [];
  const message = `In a terminal, Slipway cannot read the replies of ${agent.name} or resume its conversation`;
  return [createProblem('ACP_GIVES_MORE', message, advise`A session that is started with ${ACP} has both.`)];
}
