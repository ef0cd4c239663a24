import type { RecordFormat } from '@slipway/store';
import * as z from 'zod/mini';
import type { Incoming } from '../slack/events.js';
import type { Display } from '../status/types.js';

/** All that is known of one channel. It is written whole, so a place in the transcript never moves without its posts. */
export interface ChannelRecord {
  /** The session that `cursor` and `notified` are about. */
  readonly session?: string;
  readonly cursor?: unknown;
  readonly notified: {
    readonly run?: string;
    readonly agent?: string;
    readonly trouble?: string;
    readonly dialog?: string;
    readonly held?: string;
  };
  readonly display: Display;
  /** The length of the agent's latest message, which may go on. */
  readonly messageChars?: number;

  /** Nothing before this `ts` is missing. */
  readonly readUntil?: string;
  /** The ids of recent messages. Those up to `forgotten` no longer fit. */
  readonly recentIds: readonly string[];
  readonly forgotten?: string;
  readonly inbox: readonly Incoming[];
  /** People who have been told that they are not allowed. */
  readonly refused: readonly string[];
  /** The beginnings of our prompts that the transcript has yet to show. */
  readonly sent: readonly string[];
  /** Prompts whose receipt may still change: those in the session's queue, and `pasted` ones, which the agent has not answered yet. */
  readonly queued: readonly {
    readonly id: string;
    readonly root: string;
    readonly excerpt: string;
    readonly pasted?: boolean;
  }[];
}

export const NEW_RECORD: ChannelRecord = {
  notified: {},
  display: { outbox: [] },
  recentIds: [],
  inbox: [],
  refused: [],
  sent: [],
  queued: [],
};

const text = z.string();
const maybe = z.optional(text);
const flag = z.optional(z.boolean());
const from = { id: text, user: text, thread: maybe };

const incoming = z.union([
  z.object({
    ...from,
    kind: z.literal('message'),
    text,
    files: z.array(
      z.object({ name: maybe, mimetype: maybe, size: z.optional(z.number()), url: maybe, id: maybe }),
    ),
  }),
  z.object({ ...from, kind: z.enum(['stop', 'refused']) }),
  z.object({ ...from, kind: z.literal('click'), dialogId: text, choice: text, text: maybe }),
]);

const display = z.object({
  outbox: z.array(
    z.object({
      id: text,
      kind: z.enum(['reply', 'notice', 'tool', 'eyes']),
      text,
      buttons: z.optional(
        z.array(z.object({ label: text, value: text, as: z.optional(z.enum(['tick', 'field'])) })),
      ),
      thread: maybe,
      isDialog: flag,
      past: flag,
      tried: flag,
    }),
  ),
  turn: z.optional(z.object({ anchor: maybe })),
  ended: flag,
  eyes: maybe,
  shown: z.optional(z.object({ ts: text, method: z.enum(['assistant', 'agents']), renewAt: z.number() })),
  root: maybe,
  last: maybe,
});

export const FORMAT: RecordFormat<ChannelRecord> = {
  version: 2,
  migrations: {
    1(data) {
      const { told, seen, ...rest } = z.record(text, z.unknown()).parse(data);
      return { ...rest, notified: told, recentIds: seen };
    },
  },
  schema: z.object({
    session: maybe,
    cursor: z.optional(z.unknown()),
    notified: z.object({ run: maybe, agent: maybe, trouble: maybe, dialog: maybe, held: maybe }),
    display,
    messageChars: z.optional(z.number()),
    readUntil: maybe,
    recentIds: z.array(text),
    forgotten: maybe,
    inbox: z.array(incoming),
    refused: z.array(text),
    sent: z.array(text),
    queued: z.array(z.object({ id: text, root: text, excerpt: text, pasted: flag })),
  }),
};
