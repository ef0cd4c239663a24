// Version 1 of the protocol has no word for a turn that nobody asked for. Claude Code's adapter passes on its SDK's messages on request.
import * as z from 'zod/mini';

export const SIGNAL_METHOD = '_claude/sdkMessage';

export type Signal =
  | { readonly type: 'busy' | 'idle' }
  /** A hook has stopped the turn. */
  | { readonly type: 'stopped'; readonly text: string }
  /** The last word on a turn. */
  | { readonly type: 'result'; readonly error?: string };

const WANTED = [
  { type: 'system', subtype: 'session_state_changed' },
  { type: 'system', subtype: 'informational' },
  { type: 'result' },
];

/** What to add to the request that opens a session. */
export function askForSignals(agentName = ''): object {
  return agentName.includes('claude-agent-acp')
    ? { _meta: { claudeCode: { emitRawSDKMessages: WANTED } } }
    : {};
}

const maybe = z.optional(z.string());
const paramsSchema = z.object({
  sessionId: z.string(),
  message: z.object({
    type: maybe,
    subtype: maybe,
    state: maybe,
    content: maybe,
    prevent_continuation: z.optional(z.boolean()),
    is_error: z.optional(z.boolean()),
    result: maybe,
    errors: z.optional(z.array(z.string())),
  }),
});

export function readSignal(params: unknown): { sessionId: string; signal: Signal } | undefined {
  const { data } = paramsSchema.safeParse(params);
  if (!data) return undefined;
  const { sessionId, message } = data;
  if (message.subtype === 'session_state_changed')
    return { sessionId, signal: { type: message.state === 'idle' ? 'idle' : 'busy' } };
  if (message.prevent_continuation)
    return { sessionId, signal: { type: 'stopped', text: message.content ?? '' } };
  const text = message.result ?? message.errors?.join(', ') ?? '';
  const error = message.is_error ? text : undefined;
  return message.type === 'result' ? { sessionId, signal: { type: 'result', error } } : undefined;
}
