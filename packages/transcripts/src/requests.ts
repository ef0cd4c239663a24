import { cutWithMark, toolInputs } from '@slipway/agents/transcript';
import type { TranscriptFormat } from './events.js';
import { loadReader } from './readers.js';
import { readLine, withFile } from './record.js';
import { linesBackwards } from './state.js';

export interface ToolRequest {
  readonly name: string;
  /** The command, path or the like. */
  readonly text: string;
  /** Every field of its input, up to 1 MB. A cut is marked. */
  readonly whole: string;
}

const MOST_CHARS = 1024 * 1024;
const MOST_LINES = 200;

/** The latest tool calls of the last turn, the newest first. One of them is what a dialog asks about. */
export async function readToolRequests(file: string, format: TranscriptFormat): Promise<ToolRequest[]> {
  const reader = await loadReader(format);
  const requests: ToolRequest[] = [];
  await withFile(file, async (handle) => {
    let count = 0;
    for await (const { line } of linesBackwards(handle)) {
      const events = line ? readLine(line, reader).events : [];
      if (count++ > MOST_LINES || events.some(({ type }) => type === 'prompt')) return;
      for (const event of events.toReversed())
        if (event.type === 'tool')
          requests.push({
            name: event.name,
            text: event.text,
            whole: cutWithMark(spellOut(toolInputs.get(event)), MOST_CHARS),
          });
    }
  });
  return requests;
}

function spellOut(input: unknown): string {
  const show = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value));
  if (typeof input !== 'object' || input === null) return show(input ?? '');
  return Object.entries(input)
    .map(([key, value]) => `${key}: ${show(value)}`)
    .join('\n');
}
