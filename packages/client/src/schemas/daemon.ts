import * as z from 'zod/mini';
import { optionalNumber, optionalText, text } from '../fields.js';
import type { Frozen } from '../frozen.js';
import { hint } from './failure.js';
import { sessionStatus } from './sessions.js';

export const daemonProblem = z.object({ source: text, message: text, ...z.partial(hint).shape });

export const daemonStatus = z.object({
  running: z.boolean(),
  pid: z.number(),
  version: text,
  url: text,
  startedAt: text,
  /** Rises when a newer command must replace this daemon before it writes. */
  format: optionalNumber,
  /** The port that it was asked for, or 0 if it took a free one. */
  port: optionalNumber,
  problems: z.array(daemonProblem),
});

export const notice = z.object({
  type: z.enum([
    'waiting',
    'crashed',
    'gave-up',
    'blocked',
    'unknown',
    'restarted',
    'error',
    'stalled',
    'held',
    'resumed',
    'moved',
    'turn-ended',
  ]),
  session: text,
  message: text,
  turnId: optionalText,
  outcome: optionalText,
  cause: optionalText,
});

export const daemonEvent = z.discriminatedUnion('type', [
  z.object({ type: z.literal('sessions'), sessions: z.array(sessionStatus) }),
  z.object({ type: z.literal('problems'), problems: z.array(daemonProblem) }),
  z.object({ type: z.literal('notice'), notice }),
  z.object({ type: z.enum(['preferences', 'schedules', 'history', 'ping']) }),
]);

export type DaemonProblem = Frozen<z.infer<typeof daemonProblem>>;
export type DaemonStatus = Frozen<z.infer<typeof daemonStatus>>;
export type Notice = Frozen<z.infer<typeof notice>>;
export type DaemonEvent = Frozen<z.infer<typeof daemonEvent>>;
