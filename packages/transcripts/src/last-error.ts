import type { TranscriptFormat } from './events.js';
import { loadReader } from './readers.js';
import { readLine, withFile } from './record.js';
import { linesBackwards } from './state.js';

/** The error with which the last turn ended, if it did so at the time `since` or later. */
export async function readLastError(
  file: string,
  format: TranscriptFormat,
  since: number,
): Promise<string | undefined> {
  const reader = await loadReader(format);
  return withFile(file, async (handle) => {
    for await (const { line } of linesBackwards(handle)) {
      const { events = [], at = '' } = line ? readLine(line, reader) : {};
      if (Date.parse(at) < since) break;
      const last = events.findLast(({ type }) => type !== 'turn-ended');
      if (last) return last.type === 'error' ? last.text : undefined;
    }
    return undefined;
  });
}
