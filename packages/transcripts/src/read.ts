import { setTimeout as delay } from 'node:timers/promises';
import type { CallResult, Reading, Usage } from '@slipway/agents/transcript';
import { markAt, type Cursor } from './cursor.js';
import type { TranscriptEvent, TranscriptFormat } from './events.js';
import { loadReader } from './readers.js';
import { addLimitReset } from './limit-reset.js';
import { CHUNK_BYTES, MAX_LINE_BYTES, NEWLINE, readBytes, readCalls, readLine, withFile } from './record.js';

export interface Batch {
  readonly events: readonly TranscriptEvent[];
  /** Where to go on. A line that is still being written is left for then. */
  readonly cursor: Cursor;
  /** The batch is full, and there is more to read at once. */
  readonly more: boolean;
  /** Each report of the context's size, with the byte after its record. */
  readonly usages?: readonly (Usage & { readonly offset: number })[];
  /** For a journal: what the agent has said of its spending. */
  readonly spendings?: readonly (Reading['spent'] & { readonly offset: number })[];
  /** With `withCalls`. The call itself may be in an earlier batch. */
  readonly callResults?: readonly CallResult[];
}

export interface ReadOptions {
  readonly batchBytes?: number;
  /** Give `tool` events their `callId`, and report what became of each call. */
  readonly withCalls?: boolean;
}

const BATCH_BYTES = 4 * 1024 * 1024;
const OVERSIZED = { events: [{ type: 'skipped', text: 'A record over the limit of 32 MB' }] } as const;

/** The events after a cursor, about `batchBytes` (4 MB) of file at a time. Another file, or one that was cut or rewritten, is read from its start. */
export async function readEvents(
  file: string,
  format: TranscriptFormat,
  after?: Cursor,
  { batchBytes = BATCH_BYTES, withCalls }: ReadOptions = {},
): Promise<Batch> {
  const reader = await loadReader(format);
  const batch = await withFile(file, async (handle): Promise<Batch> => {
    const { size } = await handle.stat();
    const holds =
      after?.file === file &&
      after.offset <= size &&
      (!after.mark || after.mark === (await markAt(handle, after.offset)));
    const first = holds ? after.offset : 0;
    let idle = holds && after.idle === true;
    let offset = first;
    let parts: Buffer[] = [];
    const events: TranscriptEvent[] = [];
    const callResults: CallResult[] = [];
    const usages: (Usage & { offset: number })[] = [];
    const spendings: NonNullable<Batch['spendings']>[number][] = [];

    for (let from = first; from < size && offset - first < batchBytes; from += CHUNK_BYTES) {
      const chunk = await readBytes(handle, from, Math.min(size, from + CHUNK_BYTES));
      let start = 0;
      for (let at = chunk.indexOf(NEWLINE); at !== -1; start = at + 1, at = chunk.indexOf(NEWLINE, start)) {
        const line =
          from + at - offset > MAX_LINE_BYTES
            ? undefined
            : Buffer.concat([...parts, chunk.subarray(start, at)]);
        const reading: ReturnType<typeof readLine> = line ? readLine(line, reader) : OVERSIZED;
        const calls = withCalls && line ? readCalls(line, reader) : undefined;
        const callIds = calls?.ids?.values();
        if (calls?.results) callResults.push(...calls.results);
        [parts, offset] = [[], from + at + 1];
        for (const event of reading.events) {
          const ends = event.type === 'turn-ended' || event.type === 'interrupted';
          const call = callIds && event.type === 'tool' ? { callId: callIds.next().value } : undefined;
          if (event.type !== 'turn-ended' || !idle)
            events.push({ ...event, ...call, at: reading.at, offset });
          if (ends || event.type === 'text' || event.type === 'error') idle = ends;
        }
        if (reading.turn === 'working') idle = false;
        if (reading.spent) spendings.push({ ...reading.spent, offset });
        if (reading.usage) usages.push({ ...reading.usage, offset });
      }
      if (from - offset > MAX_LINE_BYTES) parts = [];
      else parts.push(chunk.subarray(start));
    }
    for (const [index, event] of events.entries())
      if (event.type === 'error') events[index] = await addLimitReset(handle, reader, event);
    return {
      events,
      cursor: { file, offset, mark: await markAt(handle, offset), idle },
      more: offset - first >= batchBytes && offset < size,
      ...(usages.length > 0 && { usages }),
      ...(spendings.length > 0 && { spendings }),
      ...(withCalls && { callResults }),
    };
  });
  return batch ?? { events: [], cursor: after ?? { file, offset: 0 }, more: false };
}

export interface FollowOptions {
  /** A function is asked again at each look, since `/clear` starts a new file. */
  readonly file: string | (() => string | undefined | Promise<string | undefined>);
  readonly format: TranscriptFormat;
  /** Default: the start. */
  readonly after?: Cursor;
  /** Default: 200. */
  readonly intervalMs?: number;
  /** Ends the iteration. */
  readonly signal?: AbortSignal;
}

/** Gives each batch that has events, for as long as you iterate. An old file is read to its end before a new one. */
export async function* followTranscript({
  file,
  format,
  after,
  intervalMs = 200,
  signal,
}: FollowOptions): AsyncGenerator<Batch> {
  let cursor = after;
  while (!signal?.aborted) {
    const current = typeof file === 'string' ? file : await file();
    for (const path of new Set([cursor?.file, current])) {
      for (let more = true; path && more;) {
        const batch = await readEvents(path, format, cursor);
        ({ cursor, more } = batch);
        if (batch.events.length > 0) yield batch;
      }
    }
    await delay(intervalMs, undefined, { signal }).catch(() => {});
  }
}
