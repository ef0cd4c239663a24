import * as z from 'zod/mini';
import { causeOfStatus } from '../../failures/table.js';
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
import { sum, usageFrom } from '../../transcript/usage.js';
import { causeOfErrorType } from './failures.js';

const text = z.optional(z.string());
const recordSchema = z.object({
  type: z.string(),
  agentId: text,
  data: z.object({
    content: text,
    message: text,
    errorType: z.optional(z.unknown()),
    statusCode: z.catch(z.optional(z.number()), undefined),
    parentToolCallId: text,
    toolRequests: z.optional(z.array(z.object({ name: z.string(), arguments: z.optional(z.unknown()) }))),
  }),
});

export const reader: TranscriptReader = {
  readRecord,
  readUsage: usageFrom(
    z.object({
      data: z.object({
        usage: z.object({
          interactionType: z.literal('conversation-agent'),
          inputTokens: z.number(),
          outputTokens: z.nullish(z.number()),
          maxPromptTokens: z.nullish(z.number()),
        }),
      }),
    }),
    ({ data: { usage } }) => ({
      used: sum(usage.inputTokens, usage.outputTokens),
      size: usage.maxPromptTokens,
    }),
  ),
  // Its `cost` counts premium requests, and is no amount of money.
  readRequest: requestFrom(
    z.object({
      type: z.literal('session.usage_record'),
      data: z.object({
        usage: z.object({
          inputTokens: z.number(),
          outputTokens: z.nullish(z.number()),
          cacheReadTokens: z.nullish(z.number()),
        }),
      }),
    }),
    ({ data: { usage } }) => ({
      tokens: splitTokens(
        sum(usage.inputTokens, usage.outputTokens),
        usage.outputTokens,
        usage.cacheReadTokens,
      ),
    }),
  ),
  readCalls: callsFrom(
    z.object({
      type: z.string(),
      data: z.object({
        toolCallId: text,
        success: z.optional(z.boolean()),
        result: z.optional(z.object({ kind: text })),
        error: z.optional(z.unknown()),
        toolRequests: z.optional(z.array(z.object({ toolCallId: text }))),
      }),
    }),
    ({ type, data }) => ({
      ids: data.toolRequests?.map(({ toolCallId }) => toolCallId),
      results:
        type === 'tool.execution_complete'
          ? resultOf(data.toolCallId, !data.success, data.error)
          : // A call that is refused at its dialog never completes.
            type === 'permission.completed' &&
              data.toolCallId &&
              /^(cancelled|denied)/.test(data.result?.kind ?? '')
            ? [{ callId: data.toolCallId, status: 'denied' }]
            : [],
    }),
  ),
};

function readRecord(json: unknown): Reading {
  const { data: record } = recordSchema.safeParse(json);
  // Either id marks a subagent's record.
  if (!record || record.agentId || record.data.parentToolCallId) return NOTHING;
  const { content = '', message = '', toolRequests = [] } = record.data;
  switch (record.type) {
    case 'user.message':
      return working({ type: 'prompt', text: content });
    case 'assistant.message':
      if (toolRequests.length === 0) return ended(...said(content));
      return working(
        ...said(content),
        ...toolRequests.map((call) => describeTool(call.name, call.arguments)),
      );
    case 'session.error':
      return ended({
        type: 'error',
        text: message,
        cause: causeOfErrorType(record.data.errorType) ?? causeOfStatus(record.data.statusCode),
      });
    case 'abort':
      return INTERRUPTED;
    default:
      return NOTHING;
  }
}
