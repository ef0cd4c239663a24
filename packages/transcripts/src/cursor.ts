import { createHash } from 'node:crypto';
import type { FileHandle } from 'node:fs/promises';
import { readBytes } from './record.js';

/** A place in a transcript. It is JSON, to be saved. */
export interface Cursor {
  readonly file: string;
  readonly offset: number;
  /** A digest of the bytes before it, which shows a file that was rewritten. */
  readonly mark?: string;
  /** The turn had ended there, so a second ending is not reported. */
  readonly idle?: boolean;
  /** For a program that gives cursors to others, to know its own again. Reading ignores it. */
  readonly signature?: string;
}

export async function markAt(handle: FileHandle, offset: number): Promise<string> {
  return createHash('sha256')
    .update(await readBytes(handle, Math.max(0, offset - 1024), offset))
    .digest('hex')
    .slice(0, 16);
}
