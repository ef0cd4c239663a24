import * as z from 'zod/mini';
import {
  blockedBy,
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
import { sum, usageFrom } from '../../transcript/usage.js';

const BLOCKED = /^Agent execution blocked: /;

const count = z.nullish(z.number());
const recordSchema = z.object({
  type: z.enum(['user', 'gemini', 'info', 'warning', 'error']),
  content: z.union([z.string(), z.array(z.object({ text: z.optional(z.string()) }))]),
  toolCalls: z.optional(
    z.array(z.object({ name: z.string(), args: z.optional(z.unknown()), status: z.optional(z.string()) })),
  ),
});

export const reader: TranscriptReader = {
  readRecord,
  readUsage: usageFrom(z.object({ tokens: z.object({ total: z.number() }) }), ({ tokens }) => ({
    used: tokens.total,
  })),
  readRequest: requestFrom(
    z.object({
      id: z.string(),
      tokens: z.object({ total: z.number(), output: count, thoughts: count, cached: count }),
    }),
    ({ id, tokens }) => ({
      id,
      tokens: splitTokens(tokens.total, sum(tokens.output, tokens.thoughts), tokens.cached),
    }),
  ),
  readCalls: callsFrom(
    z.object({
      toolCalls: z.array(
        z.object({ id: z.optional(z.string()), status: z.string(), result: z.optional(z.unknown()) }),
      ),
    }),
    ({ toolCalls }) => ({
      ids: toolCalls.map(({ id }) => id),
      results: toolCalls
        .filter(({ status }) => ['success', 'error', 'cancelled'].includes(status))
        .flatMap(({ id, status, result }) => resultOf(id, status !== 'success', result)),
    }),
  ),
};

/** Gemini writes a message again for each change to its tool calls, and nothing at the end of a turn. */
function readRecord(json: unknown): Reading {
  const { data: record } = recordSchema.safeParse(json);
  if (!record) return NOTHING;
  const { type, content, toolCalls } = record;
  const text = typeof content === 'string' ? content : content.map((part) => part.text ?? '').join('');

  if (type === 'error') return ended({ type: 'error', text });
  if (type === 'warning') return BLOCKED.test(text) ? blockedBy(text.replace(BLOCKED, '')) : NOTHING;
  if (type === 'info') return text.startsWith('Request cancelled') ? INTERRUPTED : NOTHING;
  if (type === 'user')
    return !text || text.startsWith('<session_context>') ? NOTHING : working({ type: 'prompt', text });
  if (!toolCalls) return text.trim() ? ended(...said(text)) : NOTHING;
  const isFirstMention = toolCalls.every(({ status }) => status === 'scheduled');
  return isFirstMention ? working(...toolCalls.map(({ name, args }) => describeTool(name, args))) : NOTHING;
}
