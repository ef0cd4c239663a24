import { fdatasync, fstatSync, ftruncateSync, mkdirSync, openSync, readSync, writeSync } from 'node:fs';
import { dirname } from 'node:path';
import { promisify } from 'node:util';
import type { JournalRecord } from './records.js';

const RETRY_MS = 250;
const MOST_UNWRITTEN_BYTES = 8 * 1024 * 1024;
const MOST_TURN_BYTES = 128 * 1024 * 1024;
const NEWLINE = Buffer.from('\n');

/** Appends to a journal. On a full disk, records wait in memory and are written once there is room. */
export class JournalWriter {
  /** The bytes that are on disk. */
  size: number;
  readonly #descriptor: number;
  readonly #unwritten: Buffer[] = [];
  #retry?: NodeJS.Timeout;
  #isDropping = false;
  #turnBeganAt: number;

  constructor(file: string) {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    this.#descriptor = openSync(file, 'a+', 0o600);
    this.#turnBeganAt = this.size = fstatSync(this.#descriptor).size;
    // A host that was killed may have left half a line.
    const last = Buffer.from(NEWLINE);
    if (this.size > 0) readSync(this.#descriptor, last, 0, 1, this.size - 1);
    if (!last.equals(NEWLINE)) this.#unwritten.push(NEWLINE);
  }

  get isBehind(): boolean {
    return this.#unwritten.length > 0;
  }

  append(record: JournalRecord): void {
    const waiting = this.#unwritten.reduce((sum, { length }) => sum + length, 0);
    if (record.type === 'ended') this.#turnBeganAt = this.size;
    const why =
      waiting > MOST_UNWRITTEN_BYTES
        ? 'The disk was full'
        : this.size - this.#turnBeganAt > MOST_TURN_BYTES && 'A turn may take 128 MB in the journal';
    const mustDrop = Boolean(why) && (record.type === 'text' || record.type === 'tool');
    if (!mustDrop) this.#unwritten.push(encode(record));
    else if (!this.#isDropping)
      this.#unwritten.push(encode({ type: 'notice', text: `${why}, and a part of this turn is missing` }));
    this.#isDropping = mustDrop || (this.#isDropping && Boolean(why));
    this.#flushOrRetry();
  }

  /** Gives the record's offset once it would survive a power cut. If it throws, the record is not in the journal. */
  async appendDurably(record: JournalRecord): Promise<number> {
    this.#flush();
    const offset = this.size;
    this.#unwritten.push(encode(record));
    try {
      this.#flush();
    } catch (error) {
      this.#unwritten.length = 0;
      ftruncateSync(this.#descriptor, (this.size = offset));
      throw error;
    }
    // Readers have seen the record by now, so it stands even where the file system cannot sync.
    await promisify(fdatasync)(this.#descriptor).catch(() => {});
    return offset;
  }

  #flushOrRetry(): void {
    clearTimeout(this.#retry);
    try {
      this.#flush();
    } catch {
      this.#retry = setTimeout(() => this.#flushOrRetry(), RETRY_MS);
    }
  }

  #flush(): void {
    for (let [next] = this.#unwritten; next; [next] = this.#unwritten) {
      const written = writeSync(this.#descriptor, next);
      this.size += written;
      if (written === next.length) this.#unwritten.shift();
      else this.#unwritten[0] = next.subarray(written);
    }
  }
}

function encode(record: JournalRecord): Buffer {
  return Buffer.from(`${JSON.stringify({ timestamp: new Date().toISOString(), ...record })}\n`);
}
