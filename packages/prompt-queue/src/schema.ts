import * as z from 'zod/mini';
import type { QueueState } from './state.js';

const [text, count] = [z.string(), z.number()];
const [maybeText, maybeCount, flag] = [z.optional(text), z.optional(count), z.optional(z.boolean())];
const place = z.optional(z.object({ file: text, offset: count, mark: maybeText, idle: flag }));
const usage = z.optional(z.object({ used: count, size: maybeCount }));
const outcome = z.enum([
  'ended',
  'interrupted',
  'error',
  'crashed',
  'cut-off',
  'check-failed',
  'undelivered',
  'unknown',
]);
const cause = z.enum(['auth', 'limit', 'outage', 'context', 'other']);
const turnCause = z.optional(z.enum([...cause.options, 'time', 'tokens']));
const tokens = z.optional(z.object({ input: count, output: count, cached: count }));

const attempt = z.object({
  number: count,
  agent: maybeText,
  tokens,
  cost: maybeCount,
  at: count,
  receipt: z.optional(z.enum(['confirmed', 'pasted', 'unconfirmed', 'failed'])),
  reason: maybeText,
  isProvisional: flag,
  isSteer: flag,
  after: place,
  startOffset: maybeCount,
  endOffset: maybeCount,
  startedAt: maybeCount,
  endedAt: maybeCount,
  outcome: z.optional(outcome),
  cause: turnCause,
  error: maybeText,
  usedTools: flag,
  usage,
});

const prompt = z.object({
  id: text,
  phase: z.enum(['queued', 'submitting', 'delivered', 'running', 'checking', 'done']),
  source: maybeText,
  queuedAt: count,
  text: z.optional(z.union([text, z.object({ file: text.check(z.regex(/^\w+\.txt$/)), chars: count })])),
  attachments: z.optional(z.array(text)),
  excerpt: maybeText,
  digest: maybeText,
  isCommand: flag,
  raw: flag,
  isTyped: flag,
  fresh: flag,
  expiresAt: maybeCount,
  retries: maybeCount,
  hasUsedRetry: flag,
  unknownErrors: maybeCount,
  isWithdrawn: flag,
  isResent: flag,
  limits: z.optional(
    z.object({
      maxTimeMs: maybeCount,
      maxTokens: maybeCount,
      dialogTimeoutMs: maybeCount,
      check: maybeText,
      tries: maybeCount,
      checkTimeoutMs: maybeCount,
    }),
  ),
  check: z.optional(z.object({ passed: z.boolean(), tries: count, output: maybeText })),
  feedback: maybeText,
  continuesIn: maybeText,
  needsRenewal: flag,
  details: z.optional(
    z.object({ reply: maybeText, conversation: z.optional(z.object({ id: text, file: text })) }),
  ),
  denied: z.optional(z.array(z.object({ request: text, by: text }))),
  attempts: z.array(attempt),
});

const turn = z.object({
  offset: count,
  heardAt: count,
  reply: text,
  failure: z.optional(
    z.object({ message: text, cause, resetAt: maybeCount, isPassing: flag, isDeclined: flag }),
  ),
  ending: z.optional(outcome),
  usedTools: flag,
  isUnread: flag,
  cutOff: z.optional(z.object({ restartAt: count, cause: z.optional(z.enum(['time', 'tokens'])) })),
  reportedTokens: tokens,
  costSoFar: maybeCount,
  idleAt: maybeCount,
});

const hold = z.object({
  cause: z.enum(['auth', 'limit', 'outage', 'other', 'budget']),
  since: count,
  failures: count,
  nextTryAt: maybeCount,
  resetAt: maybeCount,
  lookAt: maybeCount,
  agent: maybeText,
  isQuiet: flag,
  run: count,
  message: text,
  isLifted: flag,
});

/** Checks a state that was stored as JSON. */
export const queueStateSchema: z.ZodMiniType<QueueState> = z.object({
  prompts: z.array(prompt),
  turn: z.optional(turn),
  hold: z.optional(hold),
  clock: z.optional(
    z.object({ at: count, attemptId: maybeText, workedMs: count, dialogId: maybeText, waitedMs: count }),
  ),
  renewal: z.optional(z.object({ lookedAt: count, vainLooks: count, isUnproven: flag })),
  spentUntil: z.optional(z.record(text, count)),
  handOver: z.optional(
    z.object({ to: text, at: count, from: maybeText, recap: text, isGiven: flag, isRefused: flag }),
  ),
  limitSeenAt: maybeCount,
  cursor: place,
  conversationId: maybeText,
  readUntil: maybeCount,
  last: z.optional(z.object({ outcome, cause: turnCause, at: count })),
  context: usage,
  costSoFar: maybeCount,
  day: z.optional(z.object({ endsAt: count, tokens: count })),
  dialogId: maybeText,
  compactedAfterOverflow: flag,
  hasUnknownError: flag,
  wantsCompaction: flag,
});
