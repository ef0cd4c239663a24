import { basename } from 'node:path';
import type { Cursor } from '@slipway/sessions';
import * as z from 'zod/mini';
import { DaemonError } from '../../error.js';
import type { Services } from '../../services.js';
import type { Handlers } from '../handlers.js';

const text = z.optional(z.string());
const cursorSchema = z.object({
  file: z.string(),
  offset: z.int().check(z.gte(0)),
  mark: text,
  signature: text,
  idle: z.optional(z.boolean()),
});

export function readConversation({ sessions }: Services): Handlers['sessions']['conversation'] {
  return async ({ params, input: { after, before, tailBytes, ...rest } }) => {
    const options = { ...rest, before: decode(before), tailBytes: Math.trunc(tailBytes), withCalls: true };
    const part = await sessions.conversation(params.name, decode(after), options);
    return {
      ...part,
      cursor: encode(part.cursor),
      earlier: encode(part.earlier),
      transcript: part.cursor && basename(part.cursor.file),
    };
  };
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
