import * as z from 'zod/mini';
import type { QueueState } from './state.js';

const [text, count] = [z.string(), z.number()];
const [maybeText, maybeCount, flag] = [z.optional(text), z.optional(count), z.optional(z.boolean())];
const place = z.optional(z.object({ file: text, offset: count, mark: maybeText, idle: flag }));
const usage = z.optional(z.object({ used: count, size: maybeCount }));
const outcome = z.enum(['ended', 'interrupted', 'error', 'crashed', 'undelivered', 'unknown']);
const cause = z.enum(['auth', 'limit', 'outage', 'context', 'other']);

const attempt = z.object({
  number: count,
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
  cause: z.optional(cause),
  error: maybeText,
  usedTools: flag,
  usage,
});

const prompt = z.object({
  id: text,
  phase: z.enum(['queued', 'submitting', 'delivered', 'running', 'done']),
  source: maybeText,
  queuedAt: count,
  text: z.optional(z.union([text, z.object({ file: text.check(z.regex(/^\w+\.txt$/)), chars: count })])),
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
  idleAt: maybeCount,
});

const hold = z.object({
  cause: z.enum(['auth', 'limit', 'outage', 'other']),
  since: count,
  failures: count,
  nextTryAt: maybeCount,
  run: count,
  message: text,
  isLifted: flag,
});

/** Checks a state that was stored as JSON. */
export const queueStateSchema: z.ZodMiniType<QueueState> = z.object({
  prompts: z.array(prompt),
  turn: z.optional(turn),
  hold: z.optional(hold),
  cursor: place,
  conversationId: maybeText,
  readUntil: maybeCount,
  last: z.optional(z.object({ outcome, cause: z.optional(cause), at: count })),
  context: usage,
  dialogId: maybeText,
  compactedAfterOverflow: flag,
  hasUnknownError: flag,
  wantsCompaction: flag,
});
