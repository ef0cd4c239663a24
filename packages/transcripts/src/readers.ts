import { AgentError, createCatalog } from '@slipway/agents';
import type { TranscriptReader } from '@slipway/agents/transcript';
import type { TranscriptFormat } from './events.js';
import { journalReader } from './journal.js';

const loaded = new Map<TranscriptFormat, TranscriptReader>([['journal', journalReader]]);

/** @throws {AgentError} for a name that is no format. */
export async function loadReader(format: TranscriptFormat): Promise<TranscriptReader> {
  const known = loaded.get(format);
  if (known) return known;
  const drivers = createCatalog().agents.flatMap(({ terminal }) => terminal ?? []);
  const reader = await drivers.find(({ transcript }) => transcript === format)?.loadTranscriptReader();
  if (!reader)
    throw new AgentError(
      'UNKNOWN_AGENT',
      `There is no transcript format called "${format}"`,
      `The formats are ${drivers.map(({ transcript }) => transcript).join(', ')} and journal.`,
    );
  loaded.set(format, reader);
  return reader;
}
