import { basename } from 'node:path';
import type { Cursor } from '@slipway/sessions';
import * as z from 'zod/mini';
import { DaemonError } from '../../error.js';
import type { Services } from '../../services.js';
import { conversationReply, screenReply } from '../../wire/index.js';
import { route, type Route } from '../route.js';

const text = z.optional(z.string());
const cursorSchema = z.object({
  file: z.string(),
  offset: z.int().check(z.gte(0)),
  mark: text,
  signature: text,
  idle: z.optional(z.boolean()),
});

const TAIL_BYTES = 2 * 1024 * 1024;

export function conversationRoutes({ sessions }: Services): Route[] {
  return [
    route({
      id: 'GET /sessions/:name/conversation',
      summary:
        'The events `after` a cursor, or those of the last `tailBytes` (2 MB). `before` takes the `earlier` of an answer, and gives what came before it',
      input: z.object({
        after: text,
        before: text,
        tailBytes: z.optional(z.coerce.number().check(z.gte(1), z.lte(TAIL_BYTES))),
      }),
      reply: conversationReply,
      async handle({ param, input: { after, before, tailBytes = TAIL_BYTES } }) {
        const options = { before: decode(before), tailBytes: Math.trunc(tailBytes), withCalls: true };
        const part = await sessions.conversation(param('name'), decode(after), options);
        return {
          ...part,
          cursor: encode(part.cursor),
          earlier: encode(part.earlier),
          transcript: part.cursor && basename(part.cursor.file),
        };
      },
    }),
    route({
      id: 'GET /sessions/:name/screen',
      summary: "The text on the agent's terminal",
      reply: screenReply,
      handle: async ({ param }) => ({ text: await sessions.screen(param('name')) }),
    }),
  ];
}

const encode = (cursor?: Cursor): string | undefined =>
  cursor && Buffer.from(JSON.stringify(cursor)).toString('base64url');

function decode(encoded?: string): Cursor | undefined {
  try {
    return encoded ? cursorSchema.parse(JSON.parse(Buffer.from(encoded, 'base64url').toString())) : undefined;
  } catch {
    throw new DaemonError(
      'INVALID_INPUT',
      '`after` is not a cursor, or `before` is none',
      'Give the `cursor` or `earlier` of another answer.',
    );
  }
}
