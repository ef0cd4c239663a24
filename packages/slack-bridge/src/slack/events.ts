import * as z from 'zod/mini';

export interface Attachment {
  readonly name?: string;
  readonly mimetype?: string;
  readonly size?: number;
  readonly url?: string;
}

/** Something that a person did in a channel. A message's `id` is its `ts`. */
export type Incoming = { readonly id: string; readonly user: string; readonly thread?: string } & (
  | { readonly kind: 'message'; readonly text: string; readonly files: readonly Attachment[] }
  | { readonly kind: 'stop' | 'refused' }
  | { readonly kind: 'click'; readonly dialogId: string; readonly choice: string }
);

const text = z.string();
const maybe = z.optional(text);
const ts = text.check(z.regex(/^\d+\.\d+$/));

const message = z.object({
  ts,
  user: text,
  text: maybe,
  thread_ts: maybe,
  bot_id: z.optional(z.null()),
  subtype: z.optional(z.enum(['file_share', 'thread_broadcast', 'me_message'])),
  files: z.optional(
    z.array(
      z.object({
        name: z.nullish(text),
        mimetype: maybe,
        size: z.optional(z.number()),
        url_private: maybe,
        url_private_download: maybe,
      }),
    ),
  ),
});
const event = z.object({ event: z.looseObject({ type: z.literal('message'), channel: text }) });
const command = z.object({ command: z.literal('/stop'), channel_id: text, user_id: text });
const click = z.object({
  type: z.literal('block_actions'),
  user: z.object({ id: text }),
  channel: z.object({ id: text }),
  actions: z.array(z.object({ value: text })),
});

/** A message by a person. Edits, joins and bots give nothing. */
export function readMessage(data: unknown): Incoming | undefined {
  const { data: found } = message.safeParse(data);
  if (!found) return undefined;
  const base = { id: found.ts, user: found.user, thread: found.thread_ts };
  const files = (found.files ?? []).map(({ name, mimetype, size, url_private, url_private_download }) => ({
    name: name ?? undefined,
    mimetype,
    size,
    url: url_private_download ?? url_private,
  }));
  if (files.length === 0 && /^\/?stop[.!]?$/i.test(found.text?.trim() ?? ''))
    return { ...base, kind: 'stop' };
  return files.length > 0 || found.text?.trim()
    ? { ...base, kind: 'message', text: found.text ?? '', files }
    : undefined;
}

export function readEnvelope(
  id: string,
  body: unknown,
): { channel: string; item?: Incoming; isCommand?: true } | undefined {
  const posted = event.safeParse(body).data?.event;
  if (posted) return { channel: posted.channel, item: readMessage(posted) };
  const stop = command.safeParse(body).data;
  if (stop)
    return {
      channel: stop.channel_id,
      item: { id: `command-${id}`, user: stop.user_id, kind: 'stop' },
      isCommand: true,
    };
  const clicked = click.safeParse(body).data;
  if (!clicked) return undefined;
  const [choice = '', ...dialogId] = clicked.actions[0]?.value.split(' ') ?? [];
  return {
    channel: clicked.channel.id,
    item: { id: `click-${id}`, user: clicked.user.id, kind: 'click', choice, dialogId: dialogId.join(' ') },
  };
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
