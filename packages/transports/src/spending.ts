// What a session spends is read from its agent's own transcript, in both transports.
import type { SessionRecord } from '@slipway/session-store';
import { openSpendingMeter, type MeteredRequest, type SpendingMeter } from '@slipway/transcripts';
import { driversOf } from './terminal/session-terminal.js';

/** Its tokens can be counted while a turn runs. */
export const isMetered = (record: SessionRecord): boolean => driversOf(record).terminal !== undefined;

/** The file in which the agent itself keeps the session's conversation, once it has made one. */
export function findOwnTranscript(record: SessionRecord): string | undefined {
  const { conversation, driver } = record;
  return (
    conversation?.file ??
    (conversation &&
      driversOf(record).terminal?.findTranscript?.(driver?.configFolder ?? '', conversation.id))
  );
}

// A turn with a limit is asked about every second.
const meters = new Map<string, { readonly key: string; readonly meter: SpendingMeter }>();
const MOST_METERS = 100;

/** The requests to the model after that time. Nothing, where the agent does not record them. */
export async function readRequests(
  record: SessionRecord,
  since: number,
  followedFile?: string,
): Promise<MeteredRequest[]> {
  // In a terminal that is the agent's own, and after `/clear` it is no longer the one on record.
  const known = record.transport ? undefined : followedFile;
  const [format, key] = [
    driversOf(record).terminal?.transcript,
    JSON.stringify([record.driver, record.conversation, known, since]),
  ];
  if (meters.get(record.name)?.key !== key) {
    const file = known ?? findOwnTranscript(record);
    if (!file || !format) return [];
    if (meters.size >= MOST_METERS) meters.clear();
    meters.set(record.name, { key, meter: openSpendingMeter(file, format, since) });
  }
  return (await meters.get(record.name)?.meter.read()) ?? [];
}
