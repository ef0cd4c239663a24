import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { readRecord, setAsideDamaged, updateRecord } from '@slipway/store';
import type { Caller } from '../slack/call.js';
import { reduce } from '../status/machine.js';
import type { DisplayEvent, Post } from '../status/types.js';
import { split } from '../text/split.js';
import type { BridgeOptions } from '../types.js';
import { FORMAT, NEW_RECORD, type ChannelRecord } from './record.js';

/** What all channels share. */
export interface Bridge extends BridgeOptions {
  readonly intervalMs: number;
  readonly call: Caller;
  /** The bot's own ids, as a user and as a bot. */
  readonly self: readonly string[];
  redact(text: string): string;
  nameOf(user: string): Promise<string>;
}

/** One channel's record, with the changes to it in a line. Only one process runs a bridge, so memory is the truth. */
export class Channel {
  readonly bridge: Bridge;
  readonly id: string;
  /** None once it is unlinked, and only has to be tidied. */
  readonly session: string | undefined;
  /** The number of the connection on which nothing has been missed. */
  caughtUpOn: number | undefined;
  /** Counts the messages that could not be stored. */
  misses = 0;
  /** Whether the session has been looked at since the start. */
  hasSeenSession = false;
  /** When we last began or stopped a turn. A view from before then is out of date. */
  actedAt = 0;
  onChange: () => void = () => {};
  #record: ChannelRecord;
  #line: Promise<unknown> = Promise.resolve();

  private constructor(bridge: Bridge, id: string, session: string | undefined, record: ChannelRecord) {
    this.bridge = bridge;
    this.id = id;
    this.session = session;
    this.#record = record;
  }

  static async open(bridge: Bridge, id: string, session?: string): Promise<Channel> {
    await setAsideDamaged(fileOf(bridge, id), FORMAT);
    const stored = (await readRecord(fileOf(bridge, id), FORMAT)) ?? NEW_RECORD;
    return new Channel(bridge, id, session, show(stored, { type: 'restarted' }));
  }

  get record(): ChannelRecord {
    return this.#record;
  }

  /** It counts only once it is on disk. */
  change(change: (record: ChannelRecord) => ChannelRecord): Promise<void> {
    const result = this.#line.then(async () => {
      const changed = change(this.#record);
      if (isDeepStrictEqual(changed, this.#record)) return;
      await this.#store(changed);
      this.#record = changed;
      this.onChange();
    });
    this.#line = result.catch(() => {});
    return result;
  }

  remove(): Promise<void> {
    return this.#store(null);
  }

  async #store(record: ChannelRecord | null): Promise<void> {
    const file = fileOf(this.bridge, this.id);
    const write = (): Promise<unknown> => updateRecord(file, FORMAT, () => record);
    await write().catch(async (error: unknown) => {
      if (!(await setAsideDamaged(file, FORMAT))) throw error;
      return write();
    });
  }
}

export function show(record: ChannelRecord, ...events: readonly DisplayEvent[]): ChannelRecord {
  return { ...record, display: events.reduce(reduce, record.display) };
}

/** As many posts as the text needs. With buttons it is a dialog, and they go on the last. */
export function say(kind: Post['kind'], mrkdwn: string, buttons?: Post['buttons']): DisplayEvent[] {
  return split(mrkdwn).map((text, index, parts) => ({
    type: 'say',
    post: {
      id: randomUUID(),
      kind,
      text,
      isDialog: buttons && true,
      buttons: index === parts.length - 1 ? buttons : undefined,
    },
  }));
}

function fileOf({ stateFolder }: Bridge, id: string): string {
  return join(stateFolder, `${encodeURIComponent(id)}.json`);
}
