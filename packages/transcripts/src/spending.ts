import type { ModelRequest, TranscriptReader } from '@slipway/agents/transcript';
import type { TranscriptFormat } from './events.js';
import { loadReader } from './readers.js';
import { MENTIONS_USAGE, withFile } from './record.js';
import { linesBackwards } from './state.js';

export interface MeteredRequest extends Omit<ModelRequest, 'id'> {
  /** In milliseconds since 1970. */
  readonly at: number;
  readonly isOfSubagent?: boolean;
}

export interface SpendingMeter {
  /** The requests so far. A later call reads only what has been added. */
  read(): Promise<MeteredRequest[]>;
}

// An agent may repeat a record later, so the first one that is too old is not yet the end.
const OLDER_RECORDS_READ = 8;

const sizeOf = ({ tokens }: ModelRequest): number => tokens.input + tokens.output + tokens.cached;

/** Finds the requests to the model after the time `since`, in a conversation and in those of its subagents. */
export function openSpendingMeter(file: string, format: TranscriptFormat, since: number): SpendingMeter {
  const readUpTo = new Map<string, number>();
  const requests = new Map<string, MeteredRequest>();

  async function readFile(path: string, reader: TranscriptReader): Promise<void> {
    const known = readUpTo.get(path) ?? 0;
    await withFile(path, async (handle) => {
      if ((await handle.stat()).mtimeMs < since - 2000) return;
      let [older, isLast] = [0, true];
      for await (const { line, start } of linesBackwards(handle)) {
        // The last line may be half written, so the next call reads it again.
        if (isLast) readUpTo.set(path, start);
        isLast = false;
        if (start < known || older >= OLDER_RECORDS_READ) return;
        const found = line && parseRequest(line.toString(), reader);
        if (!found) continue;
        older = found.at > since ? 0 : older + 1;
        const key = found.id ?? `${path} ${start}`;
        const other = requests.get(key) ?? found;
        const { tokens, cost } = sizeOf(other) > sizeOf(found) ? other : found;
        requests.set(key, { tokens, cost, at: Math.min(other.at, found.at), isOfSubagent: path !== file });
      }
    });
  }

  return {
    async read() {
      const reader = await loadReader(format);
      for (const path of [...(reader.listSubagentFiles?.(file) ?? []), file]) await readFile(path, reader);
      return [...requests.values()].filter(({ at }) => at > since);
    },
  };
}

function parseRequest(line: string, reader: TranscriptReader): (ModelRequest & { at: number }) | undefined {
  if (!MENTIONS_USAGE.test(line)) return undefined;
  try {
    const json = JSON.parse(line) as { timestamp?: unknown };
    const [request, at] = [reader.readRequest?.(json), Date.parse(String(json.timestamp))];
    return request && !Number.isNaN(at) ? { ...request, at } : undefined;
  } catch {
    return undefined;
  }
}
