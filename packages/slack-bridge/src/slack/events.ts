import * as z from 'zod/mini';
import { STOP_COMMAND } from '../manifest.js';
import { readClick } from './controls.js';

export interface Attachment {
  readonly name?: string;
  readonly mimetype?: string;
  readonly size?: number;
  readonly url?: string;
  /** For a file from another organisation, which comes without an address. */
  readonly id?: string;
}

/** Something that a person did in a channel. A message's `id` is its `ts`. */
export type Incoming = {
  readonly id: string;
  readonly user: string;
  readonly thread?: string;
  /** An app has posted it, for a person or as a bot. */
  readonly isFromApp?: boolean;
} & (
  | { readonly kind: 'message'; readonly text: string; readonly files: readonly Attachment[] }
  | { readonly kind: 'stop' | 'refused' }
  /** With `text`, that is the answer. */
  | { readonly kind: 'click'; readonly dialogId: string; readonly choice: string; readonly text?: string }
);

const text = z.string();
const maybe = z.optional(text);
const ts = text.check(z.regex(/^\d+\.\d+$/));

const file = z.object({
  id: maybe,
  file_access: maybe,
  name: z.nullish(text),
  mimetype: maybe,
  size: z.optional(z.number()),
  url_private: maybe,
  url_private_download: maybe,
});
const files = z.optional(z.array(file));
// Previews of links are attachments too, and are left out.
const forwardedMessage = z.object({
  is_share: z.literal(true),
  author_name: maybe,
  text: maybe,
  fallback: maybe,
  files,
});
const message = z.object({
  ts,
  user: text,
  text: maybe,
  thread_ts: maybe,
  bot_id: z.nullish(text),
  subtype: z.optional(z.enum(['file_share', 'thread_broadcast', 'me_message'])),
  files,
  attachments: z.optional(z.array(z.unknown())),
});
const event = z.object({ event: z.looseObject({ type: z.literal('message'), channel: text }) });
const command = z.object({ command: text.check(z.regex(STOP_COMMAND)), channel_id: text, user_id: text });
const stopButton = z.object({
  event: z.object({ type: z.literal('agent_session_stopped'), channel: text, user: text, event_ts: ts }),
});

/** The answer of `files.info`. */
export const fileInfo: z.ZodMiniType<{ file: Attachment }> = z.object({
  file: z.pipe(file, z.transform(toAttachment)),
});

/** A message with an author. Edits and joins give nothing. */
export function readMessage(data: unknown): Incoming | undefined {
  const { data: found } = message.safeParse(data);
  if (!found) return undefined;
  const base = {
    id: found.ts,
    user: found.user,
    thread: found.thread_ts,
    ...(found.bot_id && { isFromApp: true }),
  };
  const forwarded = found.attachments?.flatMap((item) => forwardedMessage.safeParse(item).data ?? []) ?? [];
  const attached = [found, ...forwarded].flatMap((part) => part.files ?? []).map(toAttachment);
  const body = [found.text, ...forwarded.map(quoteForwarded)].filter(Boolean).join('\n');
  if (attached.length === 0 && /^\/?stop[.!]?$/i.test(body.trim())) return { ...base, kind: 'stop' };
  return attached.length > 0 || body.trim()
    ? { ...base, kind: 'message', text: body, files: attached }
    : undefined;
}

function toAttachment({
  id,
  file_access: access,
  name,
  mimetype,
  size,
  url_private,
  url_private_download,
}: z.infer<typeof file>): Attachment {
  return {
    name: name ?? undefined,
    mimetype,
    size,
    url: url_private_download ?? url_private,
    id: access === 'check_file_info' ? id : undefined,
  };
}

/** As a quotation in Slack's own notation, so that the agent can tell it from the sender's words. */
function quoteForwarded({
  author_name: author,
  text: said,
  fallback,
}: z.infer<typeof forwardedMessage>): string {
  return `Forwarded message${author ? ` from ${author}` : ''}:\n${(said || fallback || '').replace(/^/gm, '&gt; ')}`;
}

export function readEnvelope(
  id: string,
  body: unknown,
): { channel: string; item?: Incoming; isCommand?: true } | undefined {
  const posted = event.safeParse(body).data?.event;
  if (posted) return { channel: posted.channel, item: readMessage(posted) };
  const pressed = stopButton.safeParse(body).data?.event;
  if (pressed)
    return {
      channel: pressed.channel,
      item: { id: `stop-${pressed.event_ts}`, user: pressed.user, kind: 'stop' },
    };
  const stop = command.safeParse(body).data;
  if (stop)
    return {
      channel: stop.channel_id,
      item: { id: `command-${id}`, user: stop.user_id, kind: 'stop' },
      isCommand: true,
    };
  const clicked = readClick(body);
  return (
    clicked && { channel: clicked.channel, item: { id: `click-${id}`, kind: 'click', ...clicked.answer } }
  );
}

export const isTs = (id: string): boolean => ts.safeParse(id).success;

/** As numbers they would lose their last digits. */
export function compareTs(a: string, b: string): number {
  const [left, right] = [a, b].map((time) => {
    const [seconds = '', fraction = ''] = time.split('.');
    return seconds.padStart(16, '0') + fraction.padEnd(9, '0');
  }) as [string, string];
  return left < right ? -1 : left > right ? 1 : 0;
}
