// Puts what a transport shows into the terms of the queue's reducer.
import { agentsOwnWords, diagnoseFailure, type FailureFields } from '@slipway/agents/failures';
import {
  cutExcerpt,
  digestOf,
  type AgentEvent,
  type Failure,
  type Observation as Sight,
  type Run,
} from '@slipway/prompt-queue';
import { readLimits, readTokenCount, type SessionRecord } from '@slipway/session-store';
import type { Batch, TranscriptEvent } from '@slipway/transcripts';
import type { Observation } from '@slipway/transports';
import type { Context } from '../context.js';
import type { SessionRedactor } from '../redaction/redactor.js';

const MOST_ERROR_CHARS = 400;
const MOST_TEXT_CHARS = 5000;

export function describeRun(context: Context, record: SessionRecord): Run {
  const { conversation, finalEndings } = context.transportOf(record).capabilities(record);
  const { startedAt, turnOver: interruptedAt, compactAt, credential, preferredAgent, fallback = [] } = record;
  return {
    startedAt,
    agent: record.agent,
    agents: preferredAgent || fallback.length > 0 ? [preferredAgent ?? record.agent, ...fallback] : undefined,
    reloadAt: record.reloadAt,
    renewal: credential?.renewal,
    refreshMs: credential?.refreshMs,
    dailyTokens: readTokenCount(record.dailyTokens),
    interruptedAt,
    compactAt,
    limits: readLimits(record),
    hasConversation: conversation,
    endsEarly: !finalEndings,
    hasOnlyRequests: record.transport === 'acp',
  };
}

export function toSight({
  at = 0,
  state,
  turn,
  endedAt,
  cursor,
  draft,
  dialog,
  atLimitMenu,
}: Observation): Sight {
  return {
    at,
    state: state === 'exited' || state === 'lost' ? 'ended' : state,
    turn,
    endedAt,
    cursor,
    draft,
    dialog,
    atLimitMenu,
  };
}

/** The words must be redacted. */
export function readFailure(words: string, saidAt: number, fields?: FailureFields): Failure {
  const message = cutExcerpt(agentsOwnWords(words), MOST_ERROR_CHARS);
  return { message, ...diagnoseFailure(words, saidAt, fields) };
}

/** What has happened since `notBefore`, with secrets hidden. */
export async function toAgentEvents(
  { events, usages = [], spendings = [] }: Batch,
  { notBefore, now }: { readonly notBefore: number; readonly now: number },
  getRedactor: () => Promise<SessionRedactor>,
): Promise<AgentEvent[]> {
  const recent = events
    .filter(({ at }) => !(Date.parse(at ?? '') < notBefore))
    .map((event) => (event.type === 'tool' ? { ...event, text: '' } : event));
  const redacted = recent.length > 0 ? (await getRedactor()).events(recent) : [];
  return [
    ...usages.map(({ offset, used, size }): AgentEvent => ({ type: 'usage', offset, usage: { used, size } })),
    ...spendings.map((spent): AgentEvent => ({ ...spent, type: 'spent' })),
    ...redacted.flatMap((event, index) => toAgentEvent(event, recent[index] ?? event, now) ?? []),
  ].sort((a, b) => a.offset - b.offset);
}

function toAgentEvent(
  event: TranscriptEvent,
  unredacted: TranscriptEvent,
  now: number,
): AgentEvent | undefined {
  const place = { offset: event.offset, at: Date.parse(event.at ?? '') || undefined };
  // Cut only after redaction, since a part of a secret may not be recognised.
  const text = 'text' in event ? event.text.slice(0, MOST_TEXT_CHARS) : '';
  switch (event.type) {
    case 'prompt':
    case 'command':
      return { ...event, ...place, text, digest: digestOf('text' in unredacted ? unredacted.text : '') };
    case 'text':
      return { ...event, ...place, text };
    case 'error':
      return {
        ...place,
        type: 'error',
        crashed: event.crashed,
        failure: readFailure(text, place.at ?? now, event),
      };
    case 'notice':
      return event.deniedBy
        ? {
            ...place,
            type: 'denied',
            denial: { request: cutExcerpt(text.replace(/^Denied: /, '')), by: event.deniedBy },
          }
        : undefined;
    case 'blocked':
      return { ...place, type: 'blocked', text: cutExcerpt(text, MOST_ERROR_CHARS) };
    case 'turn-began':
      return { ...event, ...place };
    case 'tool':
    case 'turn-ended':
    case 'interrupted':
      return { ...place, type: event.type };
    default:
      return undefined;
  }
}
