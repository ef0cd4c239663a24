// One request and one answer for each connection, each a line of JSON. A host outlives an upgrade, so fields are only added.
import * as z from 'zod/mini';
import type { HostError } from './error.js';

export interface HostDialog {
  readonly id: string;
  /** The whole command or diff. */
  readonly text: string;
  readonly choices: readonly string[];
  /** The kinds of answer that it takes. Default: `choice`. */
  readonly accepts?: readonly ('choice' | 'choices' | 'text')[];
  /** It asks for no permission, so none of its choices allows or denies. */
  readonly isQuestion?: boolean;
}

/** Numbers are indexes. `deny` also declines a question. */
export type HostAnswer =
  | number
  | 'allow'
  | 'deny'
  | { readonly choices: readonly number[] }
  | { readonly text: string };

export interface HostStatus {
  /** `waiting`: at `dialog`. */
  readonly turn: 'starting' | 'idle' | 'working' | 'waiting';
  readonly dialog?: HostDialog;
  readonly conversationId?: string;
  /** The commands that the agent has announced, without their slash. */
  readonly commands: readonly string[];
  /** Its agent takes a prompt in the middle of a turn. */
  readonly canSteer?: boolean;
  /** What its start had to say, such as that the conversation could not be resumed. */
  readonly warnings: readonly { readonly code: string; readonly message: string }[];
  /** The journal holds all up to this moment in so many bytes. */
  readonly journalSize: number;
}

export type HostRequest =
  | { readonly method: 'status' | 'cancel' }
  | {
      readonly method: 'prompt' | 'steer';
      readonly id: string;
      readonly text: string;
      readonly files?: readonly string[];
    }
  | { readonly method: 'reveal'; readonly text: string }
  | { readonly method: 'answer'; readonly dialogId: string; readonly choice: HostAnswer };

const text = z.string();

export const requestSchema: z.ZodMiniType<HostRequest> = z.union([
  z.object({ method: z.enum(['status', 'cancel']) }),
  z.object({ method: z.enum(['prompt', 'steer']), id: text, text, files: z.optional(z.array(text)) }),
  z.object({ method: z.literal('reveal'), text }),
  z.object({
    method: z.literal('answer'),
    dialogId: text,
    choice: z.union([
      z.int(),
      z.enum(['allow', 'deny']),
      z.object({ choices: z.array(z.int()) }),
      z.object({ text }),
    ]),
  }),
]);

export const answerSchema: z.ZodMiniType<
  { error: { code: HostError['code']; message: string } } | { result: unknown }
> = z.union([
  z.object({
    error: z.object({ code: z.custom<HostError['code']>((code) => typeof code === 'string'), message: text }),
  }),
  z.object({ result: z.unknown() }),
]);

export const statusSchema: z.ZodMiniType<HostStatus> = z.object({
  turn: z.enum(['starting', 'idle', 'working', 'waiting']),
  dialog: z.optional(
    z.object({
      id: text,
      text,
      choices: z.array(text),
      accepts: z.optional(z.array(z.enum(['choice', 'choices', 'text']))),
      isQuestion: z.optional(z.boolean()),
    }),
  ),
  conversationId: z.optional(text),
  commands: z.array(text),
  canSteer: z.optional(z.boolean()),
  warnings: z.array(z.object({ code: text, message: text })),
  journalSize: z.number(),
});
