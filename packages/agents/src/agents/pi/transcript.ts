import * as z from 'zod/mini';
import {
  describeTool,
  ended,
  INTERRUPTED,
  NOTHING,
  said,
  working,
  type Reading,
} from '../../transcript/events.js';
import { requestFrom, splitTokens } from '../../transcript/model-requests.js';
import type { TranscriptReader } from '../../transcript/reader.js';
import { callsFrom, resultOf } from '../../transcript/tool-calls.js';
import { usageFrom } from '../../transcript/usage.js';

const text = z.optional(z.string());
const recordSchema = z.object({
  type: z.literal('message'),
  message: z.object({
    role: z.enum(['user', 'assistant']),
    content: z.union([
      z.string(),
      z.array(z.object({ type: z.string(), text, name: text, arguments: z.optional(z.unknown()) })),
    ]),
    stopReason: text,
    errorMessage: text,
  }),
});

export const reader: TranscriptReader = {
  readRecord,
  readUsage: usageFrom(
    z.object({ message: z.object({ usage: z.object({ totalTokens: z.number() }) }) }),
    ({ message }) => ({
      used: message.usage.totalTokens,
    }),
  ),
  readRequest: requestFrom(
    z.object({
      message: z.object({
        usage: z.object({
          totalTokens: z.number(),
          output: z.nullish(z.number()),
          cacheRead: z.nullish(z.number()),
          cost: z.nullish(z.object({ total: z.number() })),
        }),
      }),
    }),
    ({ message: { usage } }) => ({
      tokens: splitTokens(usage.totalTokens, usage.output, usage.cacheRead),
      cost: usage.cost?.total,
    }),
  ),
  readCalls: callsFrom(
    z.object({
      message: z.object({
        content: z.array(z.object({ type: z.string(), id: text, name: text })),
        toolCallId: text,
        isError: z.optional(z.boolean()),
      }),
    }),
    ({ message }) => ({
      ids: message.content.filter(({ name }) => name).map(({ id }) => id),
      results: resultOf(message.toolCallId, message.isError, ''),
    }),
  ),
};

function readRecord(json: unknown): Reading {
  const { data: record } = recordSchema.safeParse(json);
  if (!record) return NOTHING;
  const { role, content, stopReason, errorMessage = '' } = record.message;
  const blocks = typeof content === 'string' ? [{ type: 'text', text: content }] : content;
  const words = blocks.map((block) => (block.type === 'text' ? (block.text ?? '') : '')).join('');

  if (role === 'user') return working({ type: 'prompt', text: words });
  if (stopReason === 'aborted') return { ...INTERRUPTED, events: [...said(words), ...INTERRUPTED.events] };
  if (stopReason === 'error') return ended(...said(words), { type: 'error', text: errorMessage });
  if (stopReason !== 'toolUse') return ended(...said(words));
  const calls = blocks.flatMap((block) =>
    'name' in block && block.name ? [describeTool(block.name, block.arguments)] : [],
  );
  return working(...said(words), ...calls);
}
