import * as z from 'zod/mini';
import { flag, optionalNumber, optionalText, text, texts } from '../fields.js';
import type { Frozen } from '../frozen.js';
import { transport } from '../settings/index.js';
import { warning } from './failure.js';
import { cause, outcome, usage } from './history.js';
import { dialog, held, queuedPrompt, receipt } from './prompts.js';

export const sessionStatus = z.object({
  name: text,
  agent: text,
  preferredAgent: optionalText,
  fallback: z.optional(texts),
  transport: z.optional(transport),
  /** `lost`: it should run, and its pane or tmux is gone. `unknown`: tmux gave no answer. */
  state: z.enum(['starting', 'running', 'exited', 'stopped', 'lost', 'unknown']),
  turn: z.enum(['idle', 'working', 'waiting', 'unknown']),
  cwd: text,
  branch: optionalText,
  work: z.optional(z.object({ files: z.number(), commits: z.number() })),
  createdAt: text,
  startedAt: text,
  queued: z.number(),
  turnSince: optionalText,
  mode: optionalText,
  timeLimit: z.optional(z.object({ usedMs: z.number(), mostMs: z.number() })),
  stalled: flag,
  checking: flag,
  last: z.optional(z.object({ outcome, cause: z.optional(cause), at: text })),
  held: z.optional(held),
  context: z.optional(usage),
  stale: flag,
  conversationId: optionalText,
  lostConversationIds: z.optional(texts),
  pid: optionalNumber,
  dialog: z.optional(dialog),
  exit: z.optional(
    z.object({ code: optionalNumber, signal: optionalText, declined: flag, lastLines: texts }),
  ),
  problem: z.optional(warning),
  blocked: flag,
  restarts: optionalNumber,
});

export const started = z.object({
  session: sessionStatus,
  /** `false` if it was running already. */
  launched: z.boolean(),
  warnings: z.array(warning),
  /** Of the first prompt. */
  receipt: z.optional(receipt),
});

/** What a restart would change. */
export const drift = z.object({
  name: text,
  changes: z.array(z.object({ name: text, change: z.enum(['added', 'changed', 'removed']), layer: text })),
  program: flag,
  settings: z.optional(texts),
  problem: z.optional(warning),
});

export const trashEntry = z.object({
  id: text,
  name: text,
  folder: text,
  removedAt: text,
  expiresAt: text,
  worktree: z.optional(
    z.object({
      repository: text,
      path: text,
      branch: text,
      files: optionalText,
      gitFolder: text,
      refs: text,
    }),
  ),
});

export const removed = z.object({
  dropped: z.array(queuedPrompt),
  pausedSchedules: texts,
  unlinkedChannels: texts,
  setAside: texts,
  kept: texts,
  trash: z.optional(trashEntry),
  warnings: z.array(warning),
});

export type SessionStatus = Frozen<z.infer<typeof sessionStatus>>;
export type Started = Frozen<z.infer<typeof started>>;
export type Drift = Frozen<z.infer<typeof drift>>;
export type TrashEntry = Frozen<z.infer<typeof trashEntry>>;
export type Removed = Frozen<z.infer<typeof removed>>;
