import * as z from 'zod/mini';
import { causeOfStatus } from '../../failures/table.js';
import { describeTool, ended, NOTHING, said, working, type Reading } from '../../transcript/events.js';
import { requestFrom, splitTokens } from '../../transcript/model-requests.js';
import type { TranscriptReader } from '../../transcript/reader.js';
import { callsFrom, resultOf } from '../../transcript/tool-calls.js';
import { usageFrom } from '../../transcript/usage.js';

const text = z.optional(z.string());
const partSchema = z.object({
  text,
  thought: z.optional(z.boolean()),
  functionCall: z.optional(z.object({ name: z.string(), args: z.optional(z.unknown()) })),
});
const recordSchema = z.object({
  type: z.string(),
  provenance: text,
  message: z.optional(z.object({ parts: z.array(partSchema) })),
  systemPayload: z.optional(
    z.object({
      uiEvent: z.optional(
        z.object({
          'event.name': text,
          prompt_id: text,
          error_message: text,
          status_code: z.catch(z.optional(z.number()), undefined),
        }),
      ),
    }),
  ),
});

// The requests that it makes for itself, as for a title, have other ids.
const USERS_PROMPT_ID = /^[\da-f-]+#{8}\d+$/;

export const reader: TranscriptReader = {
  readRecord,
  readUsage: usageFrom(
    z.object({
      usageMetadata: z.object({ totalTokenCount: z.number() }),
      contextWindowSize: z.nullish(z.number()),
    }),
    (record) => ({
      used: record.usageMetadata.totalTokenCount,
      size: record.contextWindowSize,
    }),
  ),
  readRequest: requestFrom(
    z.object({
      usageMetadata: z.object({
        totalTokenCount: z.number(),
        candidatesTokenCount: z.nullish(z.number()),
        cachedContentTokenCount: z.nullish(z.number()),
      }),
    }),
    ({ usageMetadata: usage }) => ({
      tokens: splitTokens(usage.totalTokenCount, usage.candidatesTokenCount, usage.cachedContentTokenCount),
    }),
  ),
  readCalls: callsFrom(
    z.object({
      message: z.object({
        parts: z.array(
          z.object({
            functionCall: z.optional(z.object({ id: text })),
            functionResponse: z.optional(
              z.object({ id: text, response: z.object({ error: z.optional(z.unknown()) }) }),
            ),
          }),
        ),
      }),
    }),
    ({ message: { parts } }) => ({
      ids: parts.flatMap(({ functionCall }) => (functionCall ? [functionCall.id] : [])),
      results: parts.flatMap(({ functionResponse: answer }) =>
        resultOf(answer?.id, Boolean(answer?.response.error), answer?.response.error),
      ),
    }),
  ),
};

function readRecord(json: unknown): Reading {
  const { data: record } = recordSchema.safeParse(json);
  if (!record) return NOTHING;
  const parts = record.message?.parts ?? [];
  const words = parts.map((part) => (part.thought ? '' : (part.text ?? ''))).join('');
  const calls = parts.flatMap(({ functionCall: call }) => (call ? [describeTool(call.name, call.args)] : []));

  if (record.type === 'user' && (record.provenance ?? 'real_user') === 'real_user')
    return working({ type: 'prompt', text: words });
  if (record.type === 'assistant')
    return calls.length > 0 ? working(...said(words), ...calls) : ended(...said(words));
  const event = record.systemPayload?.uiEvent;
  const isError =
    event?.['event.name'] === 'qwen-code.api_error' && USERS_PROMPT_ID.test(event.prompt_id ?? '');
  return isError
    ? ended({ type: 'error', text: event.error_message ?? '', cause: causeOfStatus(event.status_code) })
    : NOTHING;
}
