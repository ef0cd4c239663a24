import { FAILURE_CAUSES } from '@slipway/agents/failures';
import {
  callsFrom,
  describeTool,
  NOTHING,
  usageFrom,
  type Reading,
  type TranscriptReader,
} from '@slipway/agents/transcript';
import * as z from 'zod/mini';

const text = z.string();
const recordSchema = z.lazy(() =>
  z.discriminatedUnion('type', [
    z.object({ type: z.literal('prompt'), id: text, text, steers: z.optional(z.boolean()) }),
    z.object({ type: z.literal('text'), text, continues: z.optional(z.boolean()) }),
    z.object({ type: z.literal('tool'), name: text, input: z.optional(z.unknown()) }),
    z.object({ type: z.literal('began') }),
    z.object({
      type: z.literal('spent'),
      tokens: z.optional(z.object({ input: z.number(), output: z.number(), cached: z.number() })),
      costSoFar: z.optional(z.number()),
    }),
    z.object({ type: z.literal('notice'), text, deniedBy: z.optional(text) }),
    z.object({
      type: z.literal('ended'),
      stopReason: text,
      error: z.optional(text),
      // A newer host may know more causes.
      cause: z.catch(z.optional(z.enum(FAILURE_CAUSES)), undefined),
      resetAt: z.optional(z.number()),
    }),
    z.object({ type: z.literal('failed'), message: text }),
  ]),
);

export const journalReader: TranscriptReader = {
  readRecord,
  readUsage: usageFrom(
    z.object({ type: z.literal('usage'), used: z.number(), size: z.nullish(z.number()) }),
    (record) => record,
  ),
  readCalls: callsFrom(
    z.object({ callId: z.string(), status: z.optional(z.enum(['ran', 'failed', 'denied'])) }),
    ({ callId, status }) => (status ? { results: [{ callId, status }] } : { ids: [callId] }),
  ),
};

/** Only a turn's beginning and its end say anything about it: a host of an earlier release also writes between turns. */
function readRecord(json: unknown): Reading {
  const { data: record } = recordSchema.safeParse(json);
  switch (record?.type) {
    case 'prompt':
      return { events: [record], turn: 'working' };
    case 'began':
      return { events: [{ type: 'turn-began' }], turn: 'working' };
    case 'spent':
      return { events: [], spent: { tokens: record.tokens, costSoFar: record.costSoFar } };
    case 'text':
    case 'notice':
      return { events: [record] };
    case 'tool':
      return { events: [describeTool(record.name, record.input)] };
    case 'failed':
      return { events: [{ type: 'notice', text: record.message }] };
    case 'ended':
      if (record.stopReason === 'blocked')
        return {
          events: [{ type: 'blocked', text: record.error ?? '' }, { type: 'turn-ended' }],
          turn: 'idle',
        };
      if (record.error !== undefined)
        return {
          events: [
            {
              type: 'error',
              text: record.error,
              crashed: record.stopReason === 'agent_ended' || undefined,
              cause: record.cause,
              resetAt: record.resetAt,
            },
            { type: 'turn-ended' },
          ],
          turn: 'idle',
        };
      return {
        events: [{ type: record.stopReason === 'cancelled' ? 'interrupted' : 'turn-ended' }],
        turn: 'idle',
      };
    default:
      return NOTHING;
  }
}
