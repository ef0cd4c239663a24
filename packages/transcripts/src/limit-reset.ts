import type { FileHandle } from 'node:fs/promises';
import type { TranscriptReader } from '@slipway/agents/transcript';
import type { TranscriptEvent } from './events.js';
import { CHUNK_BYTES, readBytes } from './record.js';

/** Gives an error about a limit the reset from the last report before it, which may be in an earlier batch. */
export async function addLimitReset(
  handle: FileHandle,
  reader: TranscriptReader,
  event: TranscriptEvent,
): Promise<TranscriptEvent> {
  if (event.type !== 'error' || event.cause !== 'limit' || !reader.readLimits) return event;
  const before = await readBytes(handle, Math.max(0, event.offset - CHUNK_BYTES), event.offset);
  for (const line of before.toString().split('\n').reverse()) {
    try {
      const limits = reader.readLimits(JSON.parse(line));
      if (limits) return { ...event, resetAt: limits.resetAt };
    } catch {
      // A line that is blank, broken or cut by the window means nothing.
    }
  }
  return event;
}
