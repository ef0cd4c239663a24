// Reading a conversation from its end, page by page, at a cost that does not grow with its length.
import { statSync } from 'node:fs';
import type { Cursor } from './cursor.js';
import type { TranscriptEvent } from './events.js';
import type { Batch } from './read.js';

export interface Page extends Batch {
  /** Set if the conversation's beginning is left out. `readBefore` takes it. */
  readonly earlier?: Cursor;
}

export interface TailOptions {
  /** Begin this far before the transcript's end. Default: at its start. */
  readonly tailBytes?: number;
  /** Begin this many events before its end. */
  readonly tailEvents?: number;
  /** The same, counting only the events that have a text. */
  readonly tailMessages?: number;
}

const FIRST_TAIL_BYTES = 64 * 1024;

/** The first batch of a transcript's end. `read` gives the batch after a cursor, as `readEvents` does. */
export async function readEnd(
  read: (from: Cursor) => Promise<Batch>,
  file: string,
  options: TailOptions = {},
): Promise<Page> {
  const size = statSync(file, { throwIfNoEntry: false })?.size ?? 0;
  const { tailBytes = size, tailEvents, tailMessages } = options;
  const count = tailEvents ?? tailMessages;
  // The rest of a line in which this lands is skipped, as any broken record is.
  const end = (bytes: number): Cursor => ({ file, offset: Math.max(0, size - bytes) });
  if (count === undefined) return withEarlier(await read(end(tailBytes)), end(tailBytes));
  return readTail(
    read,
    end,
    count,
    (event) => tailEvents !== undefined || ('text' in event && event.type !== 'queued'),
  );
}

/** All that lies before the end of the batch's first record is earlier. */
function withEarlier(batch: Batch, start: Cursor): Page {
  const offset = batch.events[0]?.offset ?? batch.cursor.offset + 1;
  return start.offset > 0 ? { ...batch, earlier: { file: start.file, offset } } : batch;
}

/** About `bytes` of what lies before a page. */
export async function readBefore(
  read: (from: Cursor) => Promise<Batch>,
  { file, offset }: Cursor,
  bytes: number,
): Promise<Page> {
  const start = { file, offset: Math.max(0, offset - bytes) };
  const batches = [await read(start)];
  for (let last = batches[0]; last?.more && last.cursor.offset < offset;) {
    last = await read(last.cursor);
    batches.push(last);
  }
  const events = batches.flatMap((batch) => batch.events).filter((event) => event.offset < offset);
  // One record may be longer than all that was read.
  if (events.length === 0 && start.offset > 0) return readBefore(read, { file, offset }, bytes * 4);
  const callResults = batches.flatMap((batch) => batch.callResults ?? []);
  return withEarlier({ events, callResults, cursor: { file, offset }, more: false }, start);
}

/** The first batch of the last `count` events that count. It looks ever further back, and keeps only their places meanwhile. */
async function readTail(
  read: (from: Cursor) => Promise<Batch>,
  end: (bytes: number) => Cursor,
  count: number,
  counts: (event: TranscriptEvent) => boolean,
): Promise<Batch> {
  for (let bytes = FIRST_TAIL_BYTES; ; bytes *= 4) {
    const start = end(bytes);
    const places: { from: Cursor; index: number }[] = [];
    let batch: Batch = { events: [], cursor: start, more: true };
    while (batch.more) {
      const from = batch.cursor;
      batch = await read(from);
      for (const [index, event] of batch.events.entries()) if (counts(event)) places.push({ from, index });
    }
    if (count === 0) return { ...batch, events: [] };
    if (places.length <= count && start.offset > 0) continue;

    const { from, index } = places.at(-count) ?? { from: start, index: 0 };
    const first = await read(from);
    return { ...first, events: first.events.slice(index) };
  }
}
