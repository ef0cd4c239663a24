import { cutExcerpt, type Entry } from '@slipway/prompt-queue';
import { describeHold, wordHold } from './holds.js';
import type { LogEntry } from './log.js';
import type { Held, HistoryEvent } from './types.js';

const DIALOG_CHARS = 500;

export function toIso(time: number): string;
export function toIso(time?: number): string | undefined;
export function toIso(time?: number): string | undefined {
  return time === undefined ? undefined : new Date(time).toISOString();
}

/** What the queue's reducer has logged, in the history's words. */
export function toLogEntry(
  { name, createdAt }: { readonly name: string; readonly createdAt: number },
  entry: Entry,
  redact: (text: string) => string,
): LogEntry {
  switch (entry.type) {
    case 'dialog':
      return eventEntry(
        name,
        'dialog',
        `${name} asked:\n${cutExcerpt(redact(entry.text), DIALOG_CHARS)}`,
        entry.at,
        entry.id,
      );
    case 'held':
      return eventEntry(name, 'held', wordHold(name, describeHold(entry.hold) as Held), entry.at);
    case 'resumed':
      return eventEntry(
        name,
        'resumed',
        `${name} is no longer held, and goes on with its queue`,
        entry.at,
        entry.hold.since,
      );
    case 'turn': {
      const {
        conversation,
        source = 'api',
        text,
        error,
        attempts,
        startedAt,
        endedAt,
        resetAt,
        shares,
        ...rest
      } = entry.turn;
      const times = { startedAt: toIso(startedAt), endedAt: toIso(endedAt), resetAt: toIso(resetAt) };
      // A prompt that an earlier release has queued has no redacted excerpt, and why one was not delivered may quote it.
      const texts = { text: redact(text), error: error && redact(error) };
      return {
        key: `${createdAt} ${rest.id}`,
        turn: {
          ...rest,
          session: name,
          source,
          ...texts,
          attempts: attempts || 1,
          ...times,
          conversationId: conversation?.id,
        },
        transcript: conversation?.file,
        shares,
      };
    }
  }
}

/** `occasion` tells this event from others of its type. The message must be redacted already. */
export function eventEntry(
  session: string,
  type: HistoryEvent['type'],
  message: string,
  at: number = Date.now(),
  occasion: string | number = at,
): LogEntry {
  return { key: `${type} ${occasion}`, event: { session, type, at: toIso(at), message } };
}
