import * as z from 'zod/mini';
import { describeTool, NOTHING, working, type EventBody, type Reading } from '../../transcript/events.js';
import { requestFrom, splitTokens } from '../../transcript/model-requests.js';
import type { TranscriptReader } from '../../transcript/reader.js';
import { callsFrom, DENIED, resultOf } from '../../transcript/tool-calls.js';
import { usageFrom } from '../../transcript/usage.js';
import { causeOfErrorInfo } from './failures.js';

const text = z.optional(z.string());

const recordSchema = z.object({
  type: z.enum(['event_msg', 'response_item']),
  payload: z.object({
    type: z.string(),
    message: text,
    item: z.optional(z.object({ type: z.string(), content: z.optional(z.array(z.object({ text }))) })),
    error: z.nullish(
      z.union([z.string(), z.object({ message: z.string(), codex_error_info: z.optional(z.unknown()) })]),
    ),
    codex_error_info: z.optional(z.unknown()),
    name: text,
    arguments: text,
    input: z.optional(z.unknown()),
    action: z.optional(z.unknown()),
  }),
});

const limitWindow = z.nullish(z.object({ used_percent: z.number(), resets_at: z.nullish(z.number()) }));
const limitsSchema = z.object({
  payload: z.object({ rate_limits: z.object({ primary: limitWindow, secondary: limitWindow }) }),
});

export const reader: TranscriptReader = {
  readRecord,
  readLimits,
  readUsage: usageFrom(
    z.object({
      payload: z.object({
        info: z.object({
          last_token_usage: z.object({ total_tokens: z.number() }),
          model_context_window: z.nullish(z.number()),
        }),
      }),
    }),
    ({ payload: { info } }) => ({
      used: info.last_token_usage.total_tokens,
      size: info.model_context_window,
    }),
  ),
  readRequest: requestFrom(
    z.object({
      payload: z.object({
        info: z.object({
          total_token_usage: z.object({ total_tokens: z.number() }),
          last_token_usage: z.object({
            input_tokens: z.number(),
            output_tokens: z.number(),
            cached_input_tokens: z.nullish(z.number()),
          }),
        }),
      }),
    }),
    // It repeats the count with each piece of news about its limits, and the running total tells which is which.
    ({
      payload: {
        info: { total_token_usage: total, last_token_usage: last },
      },
    }) => ({
      id: String(total.total_tokens),
      tokens: splitTokens(
        last.input_tokens + last.output_tokens,
        last.output_tokens,
        last.cached_input_tokens,
      ),
    }),
  ),
  readCalls: callsFrom(
    z.object({ payload: z.object({ type: z.string(), call_id: text, output: z.optional(z.unknown()) }) }),
    ({ payload }) => {
      if (!payload.type.endsWith('_call_output')) return { ids: [payload.call_id] };
      // Codex has no flag. A command that ran has its own output after a header, which must not be read as Codex's words.
      const [header = ''] = JSON.stringify(payload.output ?? '').split('Output:');
      const isError =
        DENIED.test(header.slice(0, 400)) ||
        /exited with code [1-9]|Exit code: [1-9]|^"\w+ failed/.test(header);
      return { results: resultOf(payload.call_id, isError, header) };
    },
  ),
};

function readRecord(json: unknown): Reading {
  const { data: record } = recordSchema.safeParse(json);
  if (!record) return NOTHING;
  const { type, message = '', item, error, name, input, action } = record.payload;
  const said = item?.content?.map((part) => part.text ?? '').join('') ?? '';

  // Messages are read from the events alone: the response items repeat them, among the instructions.
  switch (type === 'item_completed' ? item?.type : type) {
    case 'task_started':
      return working();
    case 'UserMessage':
    case 'user_message':
      return working({ type: 'prompt', text: (said || message).trim() });
    case 'AgentMessage':
    case 'agent_message':
      return (said || message).trim() ? { events: [{ type: 'text', text: said || message }] } : NOTHING;
    case 'function_call':
    case 'custom_tool_call':
    case 'local_shell_call':
    case 'web_search_call':
      return working(
        describeTool(
          name ?? type.replace('_call', ''),
          parseArguments(record.payload.arguments) ?? input ?? action,
        ),
      );
    case 'ContextCompaction':
      return { events: [{ type: 'command', text: '/compact' }] };
    case 'error':
      return {
        events: [{ type: 'error', text: message, cause: causeOfErrorInfo(record.payload.codex_error_info) }],
      };
    case 'task_complete': {
      const failure: EventBody[] = error
        ? [
            typeof error === 'string'
              ? { type: 'error', text: error }
              : { type: 'error', text: error.message, cause: causeOfErrorInfo(error.codex_error_info) },
          ]
        : [];
      return { events: [...failure, { type: 'turn-ended' }], turn: 'idle' };
    }
    case 'turn_aborted':
      return { events: [{ type: 'interrupted' }], turn: 'idle' };
    default:
      return NOTHING;
  }
}

/** With both windows used up, the later reset counts. */
function readLimits(json: unknown): { resetAt?: number } | undefined {
  const limits = limitsSchema.safeParse(json).data?.payload.rate_limits;
  const resets = Object.values(limits ?? {}).map(
    (each) => (each && each.used_percent >= 100 && each.resets_at) || 0,
  );
  return limits && { resetAt: Math.max(0, ...resets) * 1000 || undefined };
}

function parseArguments(json: string | undefined): unknown {
  try {
    return json && JSON.parse(json);
  } catch {
    return json;
  }
}
