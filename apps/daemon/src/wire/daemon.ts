import type { DaemonInfo, DaemonProblem } from '@slipway/service';
import type { Notice, SessionStatus } from '@slipway/sessions';
import * as z from 'zod/mini';
import { session } from './sessions.js';

export interface Failure {
  readonly code: string;
  readonly message: string;
  readonly hint?: string;
  /** Every reason for which a removal was refused. */
  readonly stakes?: readonly {
    readonly kind: string;
    readonly message: string;
    readonly items: readonly string[];
  }[];
}

export type { DaemonProblem };

export type DaemonEvent =
  | { readonly type: 'sessions'; readonly sessions: readonly SessionStatus[] }
  | { readonly type: 'problems'; readonly problems: readonly DaemonProblem[] }
  | { readonly type: 'notice'; readonly notice: Notice }
  | { readonly type: 'preferences' | 'schedules' | 'history' | 'ping' };

const text = z.string();
const problems = z.array(z.object({ source: text, message: text, hint: z.optional(text) }));

export const empty: z.ZodMiniType<object> = z.object({});

export const failureReply: z.ZodMiniType<{ error: Failure }> = z.object({
  error: z.object({
    code: text,
    message: text,
    hint: z.optional(text),
    stakes: z.optional(z.array(z.object({ kind: text, message: text, items: z.array(text) }))),
  }),
});

export const statusReply: z.ZodMiniType<DaemonInfo & { running: boolean; problems: DaemonProblem[] }> =
  z.object({
    running: z.boolean(),
    pid: z.number(),
    version: text,
    url: text,
    startedAt: text,
    problems,
  });

export const daemonEvent: z.ZodMiniType<DaemonEvent> = z.union([
  z.object({ type: z.literal('sessions'), sessions: z.array(session) }),
  z.object({ type: z.literal('problems'), problems }),
  z.object({
    type: z.literal('notice'),
    notice: z.object({
      type: z.enum([
        'waiting',
        'crashed',
        'gave-up',
        'blocked',
        'unknown',
        'restarted',
        'error',
        'held',
        'resumed',
        'turn-ended',
      ]),
      session: text,
      message: text,
    }),
  }),
  z.object({ type: z.enum(['preferences', 'schedules', 'history', 'ping']) }),
]);
