import * as z from 'zod/mini';
import { flag, optionalNumber, optionalText, text } from '../fields.js';
import type { Frozen } from '../frozen.js';

/** `pasted`: it was handed over, and the agent has given no sign of it. `unconfirmed`: it may have arrived, and is not sent again. */
export const delivery = z.enum(['confirmed', 'queued', 'pasted', 'unconfirmed', 'failed']);

/** `open`: it has not ended yet. `unknown`: the agent does not show it. */
export const outcome = z.enum([
  'open',
  'ended',
  'interrupted',
  'error',
  'crashed',
  'cut-off',
  'check-failed',
  'undelivered',
  'unknown',
]);

export const errorCause = z.enum(['auth', 'limit', 'outage', 'context', 'other']);

/** Of an error, or of a cut-off. */
export const cause = z.enum([...errorCause.options, 'time', 'tokens']);

/** What the check of a prompt has found so far. */
export const turnCheck = z.object({ passed: z.boolean(), tries: z.number(), output: optionalText });

/** `by` is `policy`, `timeout`, or the sender of the answer. */
export const denials = z.array(z.object({ request: text, by: text }));

/** How full the model's context is, in tokens. */
export const usage = z.object({ used: z.number(), size: optionalNumber });

/** `input` leaves out what was read from the cache, and `cost` is in US dollars. What the agent has not reported is absent. */
const spending = {
  tokens: z.optional(z.object({ input: z.number(), output: z.number(), cached: z.number() })),
  cost: optionalNumber,
};

export const usageGroup = z.object({
  name: text,
  turns: z.number(),
  ...spending,
  unreported: optionalNumber,
});

export const turn = z.object({
  id: text,
  session: text,
  agent: optionalText,
  ...spending,
  source: text,
  /** The prompt's beginning. */
  text,
  receipt: delivery,
  outcome,
  cause: z.optional(cause),
  error: optionalText,
  resetAt: optionalText,
  attempts: z.number(),
  startedAt: text,
  endedAt: optionalText,
  /** The reply's beginning. */
  reply: optionalText,
  conversationId: optionalText,
  usage: z.optional(usage),
  check: z.optional(turnCheck),
  denied: z.optional(denials),
});

export const historyEvent = z.object({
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
    'moved',
    'blocked',
    'skipped',
  ]),
  at: text,
  message: text,
});

/** Both lists have the oldest first. */
export const history = z.object({ turns: z.array(turn), events: z.array(historyEvent), more: flag });

export type Delivery = Frozen<z.infer<typeof delivery>>;
export type Outcome = Frozen<z.infer<typeof outcome>>;
export type Cause = Frozen<z.infer<typeof cause>>;
export type Usage = Frozen<z.infer<typeof usage>>;
export type UsageGroup = Frozen<z.infer<typeof usageGroup>>;
export type Turn = Frozen<z.infer<typeof turn>>;
export type HistoryEvent = Frozen<z.infer<typeof historyEvent>>;
export type History = Frozen<z.infer<typeof history>>;
