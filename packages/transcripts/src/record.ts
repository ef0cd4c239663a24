import { open, type FileHandle } from 'node:fs/promises';
import { NOTHING, type Calls, type Reading, type TranscriptReader } from '@slipway/agents/transcript';

export const MAX_LINE_BYTES: number = 32 * 1024 * 1024;
export const CHUNK_BYTES: number = 64 * 1024;
export const NEWLINE = 0x0a;

// Most records have none, and are told by this more cheaply than by a schema.
export const MENTIONS_USAGE: RegExp = /usage|"tokens"/;

/** A broken or unknown line means nothing. */
export function readLine(line: Buffer, reader: TranscriptReader): Reading & { at?: string } {
  try {
    const text = line.toString();
    const json = JSON.parse(text) as { timestamp?: unknown };
    return {
      ...reader.readRecord(json),
      usage: MENTIONS_USAGE.test(text) ? reader.readUsage(json) : undefined,
      at: typeof json.timestamp === 'string' ? json.timestamp : undefined,
    };
  } catch {
    return NOTHING;
  }
}

export function readCalls(line: Buffer, reader: TranscriptReader): Calls {
  try {
    return reader.readCalls(JSON.parse(line.toString()));
  } catch {
    return {};
  }
}

/** `undefined` if the file does not exist: agents make it only at the first prompt. */
export async function withFile<T>(
  file: string,
  use: (handle: FileHandle) => Promise<T>,
): Promise<T | undefined> {
  const handle = await open(file).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw error;
  });
  return handle ? use(handle).finally(() => handle.close()) : undefined;
}

export async function readBytes(handle: FileHandle, from: number, to: number): Promise<Buffer> {
  const { buffer, bytesRead } = await handle.read(Buffer.allocUnsafe(to - from), 0, to - from, from);
  return buffer.subarray(0, bytesRead);
}
