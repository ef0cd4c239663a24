import * as z from 'zod/mini';
import { flag, optionalText, text } from '../fields.js';
import type { Frozen } from '../frozen.js';
import { errorCause } from './history.js';

const place = { at: optionalText, offset: z.number() };

export const transcriptEvent = z.discriminatedUnion('type', [
  z.object({ type: z.literal('prompt'), text, id: optionalText, steers: flag, ...place }),
  z.object({ type: z.literal('text'), text, continues: flag, ...place }),
  z.object({ type: z.enum(['queued', 'command', 'skipped', 'blocked']), text, ...place }),
  z.object({
    type: z.literal('error'),
    text,
    crashed: flag,
    cause: z.optional(errorCause),
    resetAt: z.optional(z.number()),
    ...place,
  }),
  z.object({ type: z.literal('tool'), name: text, text, callId: optionalText, ...place }),
  z.object({ type: z.literal('notice'), text, deniedBy: optionalText, ...place }),
  z.object({ type: z.literal('turn-began'), resumes: flag, ...place }),
  z.object({ type: z.enum(['turn-ended', 'interrupted']), ...place }),
]);

export const conversationPart = z.object({
  events: z.array(transcriptEvent),
  cursor: optionalText,
  earlier: optionalText,
  /** Changes when a new conversation begins. */
  transcript: optionalText,
  callResults: z.optional(z.array(z.object({ callId: text, status: z.enum(['ran', 'failed', 'denied']) }))),
  more: z.boolean(),
});

export type TranscriptEvent = Frozen<z.infer<typeof transcriptEvent>>;
export type ConversationPart = Frozen<z.infer<typeof conversationPart>>;
