import type {
  CallResult,
  Drift,
  History,
  QueuedPrompt,
  Receipt,
  Removed,
  Schedule,
  SessionStatus,
  Started,
  TranscriptEvent,
} from '@slipway/sessions';
import * as z from 'zod/mini';

export type { History, QueuedPrompt, Receipt, Removed, Schedule, SessionStatus, Started, TranscriptEvent };

const text = z.string();
const maybe = z.optional(text);
const count = z.optional(z.number());
const warning = z.object({ code: text, message: text, hint: maybe });
const RECEIPTS = ['confirmed', 'queued', 'pasted', 'unconfirmed', 'failed'] as const;

const outcome = z.enum(['open', 'ended', 'interrupted', 'error', 'crashed', 'undelivered', 'unknown']);
const cause = z.optional(z.enum(['auth', 'limit', 'outage', 'context', 'other']));
const usage = z.optional(z.object({ used: z.number(), size: count }));

export const historyReply: z.ZodMiniType<History> = z.object({
  turns: z.array(
    z.object({
      id: text,
      session: text,
      source: text,
      text,
      receipt: z.enum(RECEIPTS),
      outcome,
      cause,
      error: maybe,
      resetAt: maybe,
      attempts: z.number(),
      startedAt: text,
      endedAt: maybe,
      reply: maybe,
      usage,
    }),
  ),
  events: z.array(
    z.object({
      session: text,
      type: z.enum([
        'started',
        'restarted',
        'stopped',
        'removed',
        'crashed',
        'exited',
        'lost',
        'dialog',
        'answered',
        'held',
        'resumed',
      ]),
      at: text,
      message: text,
    }),
  ),
  more: z.optional(z.boolean()),
});

export const session: z.ZodMiniType<SessionStatus> = z.object({
  name: text,
  agent: text,
  transport: z.optional(z.enum(['terminal', 'acp'])),
  state: z.enum(['starting', 'running', 'exited', 'stopped', 'lost', 'unknown']),
  turn: z.enum(['idle', 'working', 'waiting', 'unknown']),
  cwd: text,
  branch: maybe,
  createdAt: text,
  startedAt: text,
  queued: z.number(),
  last: z.optional(z.object({ outcome, cause, at: text })),
  held: z.optional(
    z.object({ cause: z.enum(['auth', 'limit', 'outage']), since: text, nextTryAt: maybe, message: maybe }),
  ),
  context: usage,
  stale: z.optional(z.boolean()),
  conversationId: maybe,
  lostConversationIds: z.optional(z.array(text)),
  pid: count,
  dialog: z.optional(z.object({ id: text, text, choices: z.array(text) })),
  exit: z.optional(
    z.object({ code: count, signal: maybe, declined: z.optional(z.boolean()), lastLines: z.array(text) }),
  ),
  problem: z.optional(warning),
  blocked: z.optional(z.boolean()),
  restarts: count,
});

export const driftReply: z.ZodMiniType<{ sessions: Drift[] }> = z.object({
  sessions: z.array(
    z.object({
      name: text,
      changes: z.array(
        z.object({ name: text, change: z.enum(['added', 'changed', 'removed']), layer: text }),
      ),
      program: z.optional(z.boolean()),
      settings: z.optional(z.array(text)),
      problem: z.optional(warning),
    }),
  ),
});

export const receipt: z.ZodMiniType<Receipt> = z.object({
  id: text,
  receipt: z.enum(RECEIPTS),
  reason: maybe,
  source: maybe,
  at: text,
});

export const started: z.ZodMiniType<Started> = z.object({
  session,
  launched: z.boolean(),
  warnings: z.array(warning),
  receipt: z.optional(receipt),
});

export const receiptsReply: z.ZodMiniType<{ receipts: Receipt[] }> = z.object({ receipts: z.array(receipt) });

export const queuedPrompt: z.ZodMiniType<QueuedPrompt> = z.object({
  id: text,
  text,
  source: maybe,
  queuedAt: text,
  expiresAt: maybe,
});

export const queueReply: z.ZodMiniType<{ queue: QueuedPrompt[] }> = z.object({
  queue: z.array(queuedPrompt),
});

export const removed: z.ZodMiniType<Removed> = z.object({
  dropped: z.array(queuedPrompt),
  pausedSchedules: z.array(text),
  unlinkedChannels: z.array(text),
  setAside: z.array(text),
  kept: z.array(text),
  trash: z.optional(
    z.object({
      id: text,
      name: text,
      folder: text,
      removedAt: text,
      expiresAt: text,
      worktree: z.optional(
        z.object({ repository: text, path: text, branch: text, files: maybe, gitFolder: text, refs: text }),
      ),
    }),
  ),
  warnings: z.array(warning),
});

export const interruptReply: z.ZodMiniType<{ interrupted: boolean; dropped: QueuedPrompt[] }> = z.object({
  interrupted: z.boolean(),
  dropped: z.array(queuedPrompt),
});

const place = { at: maybe, offset: z.number() };
export const conversationReply: z.ZodMiniType<{
  events: readonly TranscriptEvent[];
  cursor?: string;
  earlier?: string;
  /** Changes when a new conversation begins. */
  transcript?: string;
  callResults?: readonly CallResult[];
  more: boolean;
}> = z.object({
  events: z.array(
    z.union([
      z.object({ type: z.literal('prompt'), text, id: maybe, ...place }),
      z.object({ type: z.literal('text'), text, continues: z.optional(z.boolean()), ...place }),
      z.object({ type: z.enum(['queued', 'command', 'notice', 'skipped']), text, ...place }),
      z.object({ type: z.literal('error'), text, crashed: z.optional(z.boolean()), ...place }),
      z.object({ type: z.literal('tool'), name: text, text, callId: maybe, ...place }),
      z.object({ type: z.enum(['turn-ended', 'interrupted']), ...place }),
    ]),
  ),
  cursor: maybe,
  earlier: maybe,
  transcript: maybe,
  callResults: z.optional(z.array(z.object({ callId: text, status: z.enum(['ran', 'failed', 'denied']) }))),
  more: z.boolean(),
});

export const screenReply: z.ZodMiniType<{ text: string }> = z.object({ text });

export const schedule: z.ZodMiniType<Schedule> = z.object({
  name: text,
  session: text,
  cron: text,
  timeZone: text,
  text,
  nextAt: maybe,
  last: z.optional(
    z.object({
      receipt: z.enum([...RECEIPTS, 'skipped']),
      reason: maybe,
      at: text,
      outcome: z.optional(outcome),
      cause,
    }),
  ),
  failures: count,
  retry: count,
  fresh: z.optional(z.boolean()),
  paused: z.optional(z.boolean()),
  problem: maybe,
});

export const schedulesReply: z.ZodMiniType<{ schedules: Schedule[] }> = z.object({
  schedules: z.array(schedule),
});

export const timesReply: z.ZodMiniType<{ times: string[] }> = z.object({ times: z.array(text) });
