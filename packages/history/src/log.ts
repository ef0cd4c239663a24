// One file of JSON lines for each session's name, which outlives the session. It is only appended to, and read from its end.
import {
  appendFileSync,
  closeSync,
  fstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
} from 'node:fs';
import type { TurnReport } from '@slipway/prompt-queue';
import { withLock } from '@slipway/store';
import * as z from 'zod/mini';
import type { HistoryEvent, Turn } from './types.js';

export interface LogEntry {
  /** Of entries with the same key the last counts, so writing one twice does no harm. */
  readonly key: string;
  readonly turn?: Turn;
  readonly event?: HistoryEvent;
  /** The file of the turn's conversation. */
  readonly transcript?: string;
  readonly shares?: TurnReport['shares'];
}

export interface StoredEntry extends LogEntry {
  /** No time in it, or in an earlier entry, is later than this. */
  readonly writtenAt: number;
}

// With the one before it, a session's history takes at most twice this.
const MOST_FILE_BYTES = 4 * 1024 * 1024;
const REMOVED_KEPT = 100;
const CHUNK_BYTES = 64 * 1024;

const text = z.string();
// A later version may write other outcomes and types.
const entrySchema = z.lazy(() =>
  z.object({
    key: text,
    writtenAt: z.number(),
    transcript: z.optional(text),
    shares: z.optional(z.array(z.looseObject({}))),
    turn: z.optional(
      z.looseObject({ id: text, session: text, source: text, text, outcome: text, startedAt: text }),
    ),
    event: z.optional(z.looseObject({ session: text, type: text, at: text, message: text })),
  }),
);

const NAME = /^\w[\w-]{0,63}$/;

/** The logs in one folder. Any number of processes can use them at once. */
export interface HistoryLog {
  append(name: string, entries: readonly LogEntry[]): Promise<void>;
  /** The newest first. With `mentioning`, the lines that do not match it are not even parsed. */
  readBackwards(name: string, mentioning?: RegExp): Generator<StoredEntry>;
  /** The names that have a history, with the time of its last change, the latest first. `since` leaves out the older ones. */
  list(since?: number): { name: string; changedAt: number }[];
  /** Keeps the logs of these names, and the latest hundred others. */
  prune(existing: readonly string[]): void;
}

export function openHistoryLog(folder: string): HistoryLog {
  return {
    append: (name, entries) => appendToLog(folder, name, entries),
    readBackwards: (name, mentioning) => readLogBackwards(folder, name, mentioning),
    list: (since) => listLogs(folder, since),
    prune: (existing) => pruneLogs(folder, existing),
  };
}

function filesOf(folder: string, name: string): [string, string] {
  if (!NAME.test(name)) throw new RangeError(`"${name}" cannot be the name of a log`);
  return [`${folder}/${name}.jsonl`, `${folder}/${name}.1.jsonl`];
}

async function appendToLog(folder: string, name: string, entries: readonly LogEntry[]): Promise<void> {
  if (entries.length === 0) return;
  const [file, older] = filesOf(folder, name);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const findNewPlace = (): string | undefined => {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (stats && !stats.isFile()) return `${file}.damaged-${Date.now()}`;
    return stats && stats.size > MOST_FILE_BYTES ? older : undefined;
  };
  // Again under the lock, or a second writer would put the new file in the place of the one just set aside.
  if (findNewPlace())
    await withLock(file, async () => {
      const place = findNewPlace();
      if (place) renameSync(file, place);
    });
  // The line end comes first, so that half a line from a full disk spoils no other.
  appendFileSync(
    file,
    entries.map((entry) => `\n${JSON.stringify({ ...entry, writtenAt: Date.now() })}`).join(''),
    { mode: 0o600 },
  );
  // So that a poll learns from the folder alone that no log has changed.
  utimesSync(folder, new Date(), new Date());
}

function* readLogBackwards(folder: string, name: string, mentioning?: RegExp): Generator<StoredEntry> {
  for (const file of filesOf(folder, name))
    for (const line of linesFromEnd(file)) {
      const entry = (!mentioning || mentioning.test(line)) && parseEntry(line);
      if (entry) yield entry;
    }
}

function parseEntry(line: string): StoredEntry | undefined {
  try {
    return entrySchema.parse(JSON.parse(line)) as StoredEntry;
  } catch {
    return undefined;
  }
}

function* linesFromEnd(file: string): Generator<string> {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return;
  const descriptor = openSync(file, 'r');
  try {
    let rest = Buffer.alloc(0);
    for (let end = fstatSync(descriptor).size; end > 0; end -= CHUNK_BYTES) {
      const chunk = Buffer.alloc(Math.min(end, CHUNK_BYTES));
      readSync(descriptor, chunk, 0, chunk.length, end - chunk.length);
      const bytes = Buffer.concat([chunk, rest]);
      const cut = bytes.indexOf('\n');
      rest = cut === -1 ? bytes : bytes.subarray(0, cut);
      if (cut !== -1)
        yield* bytes
          .toString('utf8', cut + 1)
          .split('\n')
          .reverse();
    }
    yield rest.toString();
  } finally {
    closeSync(descriptor);
  }
}

function listLogs(folder: string, since = 0): { name: string; changedAt: number }[] {
  const stats = statSync(folder, { throwIfNoEntry: false });
  const files = stats?.isDirectory() && stats.mtimeMs >= since ? readdirSync(folder) : [];
  return files
    .flatMap((file) => (file.endsWith('.jsonl') && NAME.test(file.slice(0, -6)) ? [file.slice(0, -6)] : []))
    .map((name) => ({
      name,
      changedAt: statSync(filesOf(folder, name)[0], { throwIfNoEntry: false })?.mtimeMs ?? 0,
    }))
    .filter(({ changedAt }) => changedAt >= since)
    .sort((a, b) => b.changedAt - a.changedAt);
}

function pruneLogs(folder: string, existing: readonly string[]): void {
  const removed = listLogs(folder).filter(({ name }) => !existing.includes(name));
  for (const file of removed.slice(REMOVED_KEPT).flatMap(({ name }) => filesOf(folder, name)))
    rmSync(file, { force: true });
}
