import * as z from 'zod/mini';
import { optionalText, text, texts } from '../fields.js';
import type { Frozen } from '../frozen.js';
import { hint, warning } from './failure.js';
import { cause, turnCheck, delivery, denials, outcome } from './history.js';

export const receipt = z.object({
  id: text,
  receipt: delivery,
  reason: optionalText,
  ...z.partial(hint).shape,
  source: optionalText,
  at: text,
});

export const queuedPrompt = z.object({
  id: text,
  text,
  source: optionalText,
  queuedAt: text,
  expiresAt: optionalText,
});

/** Why a queue waits. */
export const held = z.object({
  cause: z.enum(['auth', 'limit', 'outage', 'other', 'budget']),
  since: text,
  nextTryAt: optionalText,
  message: optionalText,
});

export const dialog = z.object({
  id: text,
  text,
  choices: texts,
  /** The kinds of answer that it takes, beside `deny` and `esc`. A daemon of an earlier version does not say. */
  accepts: z._default(z.array(z.enum(['choice', 'choices', 'text'])), ['choice']),
});

export const reply = z.object({
  /** `waiting`: a dialog is in the way, and the prompt may still be queued. `undelivered`: see the receipt. */
  outcome: z.enum([...outcome.options.filter((name) => name !== 'open'), 'waiting']),
  receipt,
  text,
  error: optionalText,
  cause: z.optional(cause),
  dialog: z.optional(dialog),
  check: z.optional(turnCheck),
  denied: z.optional(denials),
});

export const replyEvent = z.discriminatedUnion('type', [
  z.object({ type: z.literal('held'), held }),
  z.object({ type: z.literal('draft'), problem: warning }),
  z.object({ type: z.literal('ping') }),
  z.object({ type: z.literal('reply'), reply }),
]);

export type Receipt = Frozen<z.infer<typeof receipt>>;
export type QueuedPrompt = Frozen<z.infer<typeof queuedPrompt>>;
export type Held = Frozen<z.infer<typeof held>>;
export type Dialog = Frozen<z.infer<typeof dialog>>;
export type Reply = Frozen<z.infer<typeof reply>>;
export type ReplyEvent = Frozen<z.infer<typeof replyEvent>>;
