import * as z from 'zod/mini';
import type { Post } from '../status/types.js';
import type { StatusMethod } from '../types.js';
import type { Caller } from './call.js';
import { toBlocks } from './controls.js';
import { compareTs } from './events.js';

export interface Posted {
  readonly ts: string;
  readonly user?: string;
  readonly bot_id?: string | null;
  readonly text?: string;
  readonly blocks?: readonly { readonly block_id?: string }[];
}

const maybe = z.optional(z.string());
const page = z.object({
  messages: z.array(
    z.looseObject({
      ts: z.string(),
      user: maybe,
      bot_id: z.nullish(z.string()),
      text: maybe,
      blocks: z.optional(z.array(z.object({ block_id: maybe }))),
    }),
  ),
  response_metadata: z.object({ next_cursor: maybe }),
});

/** Slack's two ways to show that an agent is working. */
const STATUS_METHODS: Record<StatusMethod, { method: string; on: string; off: string }> = {
  assistant: { method: 'assistant.threads.setStatus', on: 'is working…', off: '' },
  agents: { method: 'agents.sessions.setStatus', on: 'processing', off: 'active' },
};

export async function setStatus(
  call: Caller,
  channel: string,
  { ts, method }: { ts: string; method: StatusMethod },
  to: 'on' | 'off',
): Promise<void> {
  const entry = STATUS_METHODS[method];
  await call(entry.method, { channel_id: channel, thread_ts: ts, status: entry[to] });
}

/** The messages after `oldest`, in order: the channel's, or those of one thread. */
export async function readSince(
  call: Caller,
  channel: string,
  oldest: string,
  thread?: string,
): Promise<Posted[]> {
  const messages: Posted[] = [];
  let cursor: string | undefined;
  do {
    const method = thread ? 'conversations.replies' : 'conversations.history';
    const found = await call(method, { channel, ts: thread, oldest, cursor, limit: 200 }, page);
    messages.push(...found.messages);
    cursor = found.response_metadata.next_cursor;
  } while (cursor);
  return messages.filter(({ ts }) => compareTs(ts, oldest) > 0).sort((a, b) => compareTs(a.ts, b.ts));
}

export async function readLatestTs(call: Caller, channel: string): Promise<string> {
  return (await call('conversations.history', { channel, limit: 1 }, page)).messages[0]?.ts ?? '0';
}

/** `verbatim` keeps Slack from making a mention of "@channel". The block's id shows later whether the post arrived. */
function contentOf({
  id,
  text,
  buttons = [],
}: Pick<Post, 'id' | 'text' | 'buttons'>): Record<string, unknown> {
  return {
    text,
    parse: 'none',
    blocks: [
      { type: 'section', block_id: id, expand: true, text: { type: 'mrkdwn', text, verbatim: true } },
      ...toBlocks(buttons),
    ],
  };
}

export async function postMessage(call: Caller, channel: string, post: Post): Promise<string> {
  // To unfurl, Slack would fetch any address that an agent is led to write.
  const args = {
    channel,
    thread_ts: post.thread,
    unfurl_links: false,
    unfurl_media: false,
    ...contentOf(post),
  };
  return (await call('chat.postMessage', args, z.object({ ts: z.string() }))).ts;
}
