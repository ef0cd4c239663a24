import type { FileHandle } from 'node:fs/promises';
import { markAt, type Cursor } from './cursor.js';
import type { TranscriptFormat } from './events.js';
import { loadReader } from './readers.js';
import { CHUNK_BYTES, MAX_LINE_BYTES, NEWLINE, readBytes, readLine, withFile } from './record.js';

export interface TurnState {
  /** A turn that was killed, or cancelled before any output, is never closed and stays `working`. */
  readonly turn: 'idle' | 'working';
  /** The byte after the record that decided it. */
  readonly offset: number;
  /** After the last whole line: read on from here to get only what is new. */
  readonly cursor: Cursor;
}

/** Reads backwards, only as far as the last record that says anything about the turn. A missing file is idle. */
export async function readTurnState(file: string, format: TranscriptFormat): Promise<TurnState> {
  const reader = await loadReader(format);
  const state = await withFile(file, async (handle): Promise<TurnState> => {
    let whole: number | undefined;
    let [turn, offset]: [TurnState['turn'], number] = ['idle', 0];
    for await (const { line, start, end } of linesBackwards(handle)) {
      // The first is what follows the last newline.
      whole ??= start;
      const said = line && readLine(line, reader).turn;
      if (!said) continue;
      [turn, offset] = [said, end];
      break;
    }
    return {
      turn,
      offset,
      cursor: {
        file,
        offset: whole ?? 0,
        mark: await markAt(handle, whole ?? 0),
        idle: turn === 'idle' && offset <= (whole ?? 0),
      },
    };
  });
  return state ?? { turn: 'idle', offset: 0, cursor: { file, offset: 0 } };
}

/** A line over the limit comes without its bytes. */
export async function* linesBackwards(
  handle: FileHandle,
): AsyncGenerator<{ line?: Buffer; start: number; end: number }> {
  const { size } = await handle.stat();
  let parts: Buffer[] = [];
  let end = size;
  const take = (start: number): { line?: Buffer; start: number; end: number } => {
    const item = {
      line: end - start > MAX_LINE_BYTES ? undefined : Buffer.concat(parts.toReversed()),
      start,
      end: Math.min(end + 1, size),
    };
    [parts, end] = [[], start - 1];
    return item;
  };

  for (let to = size; to > 0; to -= CHUNK_BYTES) {
    const from = Math.max(0, to - CHUNK_BYTES);
    let chunk = await readBytes(handle, from, to);
    for (let at = chunk.lastIndexOf(NEWLINE); at !== -1; at = chunk.lastIndexOf(NEWLINE)) {
      parts.push(chunk.subarray(at + 1));
      yield take(from + at + 1);
      chunk = chunk.subarray(0, at);
    }
    if (end - from > MAX_LINE_BYTES) parts = [];
    else parts.push(chunk);
  }
  yield take(0);
}
