import { hasCode } from '../error.js';
import { compareTs, isTs, readMessage, type Incoming } from '../slack/events.js';
import { readLatestTs, readSince } from '../slack/messages.js';
import type { Channel } from './channel.js';
import type { ChannelRecord } from './record.js';

const MOST_RECENT_IDS = 1000;

/** Stores what came over a connection. Only then may it be acknowledged. */
export async function receive(channel: Channel, item: Incoming, generation: number): Promise<void> {
  await channel
    .change((record) => {
      const next = admit(channel, record, item);
      return channel.caughtUpOn === generation && isTs(item.id) ? advance(next, item.id) : next;
    })
    .catch((error: unknown) => {
      // Slack gives up after three retries, but the history keeps it.
      channel.caughtUpOn = undefined;
      channel.misses++;
      throw error;
    });
}

/** Reads back what was written before this connection. The first time, it only finds where the channel stands. */
export async function catchUp(channel: Channel, generation: number): Promise<void> {
  const { id, bridge, misses } = channel;
  const { readUntil } = channel.record;
  try {
    const missed = readUntil === undefined ? [] : await readSince(bridge.call, id, readUntil);
    const latest = missed.at(-1)?.ts ?? readUntil ?? (await readLatestTs(bridge.call, id));
    const items = missed.flatMap((message) => readMessage(message) ?? []);
    await channel.change((record) =>
      advance(
        items.reduce((next, item) => admit(channel, next, item), record),
        latest,
      ),
    );
    await channel.change((record) => {
      const { display } = record;
      return display.last || display.outbox[0]?.tried
        ? record
        : { ...record, display: { ...display, last: latest } };
    });
    // One that was missed meanwhile may be newer than what has just been read.
    if (channel.misses === misses) channel.caughtUpOn = generation;
  } catch (error) {
    // New messages need not wait for a history that cannot be read.
    if (hasCode(error, 'SLACK_REFUSED')) channel.caughtUpOn = generation;
    throw error;
  } finally {
    channel.onChange();
  }
}

function advance(record: ChannelRecord, ts: string): ChannelRecord {
  return record.readUntil !== undefined && compareTs(ts, record.readUntil) <= 0
    ? record
    : { ...record, readUntil: ts };
}

function admit({ bridge: { allow, self } }: Channel, record: ChannelRecord, item: Incoming): ChannelRecord {
  const { id, user, thread } = item;
  const isOld = isTs(id) && record.forgotten !== undefined && compareTs(id, record.forgotten) <= 0;
  // Another app's bot is not told that it may not write.
  if (item.isFromApp && !allow.includes(user)) return record;
  if (isOld || record.recentIds.includes(id) || self.includes(user)) return record;

  const recentIds = [...record.recentIds, id];
  const dropped = recentIds.length > MOST_RECENT_IDS ? recentIds.shift() : undefined;
  const next = { ...record, recentIds, forgotten: dropped && isTs(dropped) ? dropped : record.forgotten };
  if (allow.includes(user)) return { ...next, inbox: insert(record.inbox, item) };
  if (record.refused.includes(user)) return next;
  return {
    ...next,
    refused: [...record.refused, user],
    inbox: [...record.inbox, { id, user, thread, kind: 'refused' }],
  };
}

// What is read back goes before what has come live since.
function insert(inbox: readonly Incoming[], item: Incoming): Incoming[] {
  const later = isTs(item.id) ? inbox.findIndex(({ id }) => isTs(id) && compareTs(id, item.id) > 0) : -1;
  return inbox.toSpliced(later === -1 ? inbox.length : later, 0, item);
}
