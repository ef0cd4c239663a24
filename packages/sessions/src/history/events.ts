import { isCrashExit } from '@slipway/supervisor';
import type { Context } from '../context.js';
import type { SessionRecord } from '../records/session.js';
import type { Observation } from '../transports/transport.js';
import { appendToLog, type LogEntry } from './log.js';
import type { HistoryEvent } from './types.js';

/** `occasion` tells this event from others of its type. The message must be redacted already. */
export function eventEntry(
  session: string,
  type: HistoryEvent['type'],
  message: string,
  at: number = Date.now(),
  occasion: string | number = at,
): LogEntry {
  return { key: `${type} ${occasion}`, event: { session, type, at: new Date(at).toISOString(), message } };
}

/** What has happened must not fail because it cannot be written down. */
export function noteEvents(
  context: Context,
  { name }: Pick<SessionRecord, 'name'>,
  entries: readonly LogEntry[],
): void {
  try {
    appendToLog(context, name, entries);
  } catch {
    // The disk is full.
  }
}

/** How a run has ended by itself, if it has. */
export function describeRunEnd({
  record: { name, startedAt },
  state,
  exit,
  endedAt,
}: Observation): LogEntry[] {
  if (state === 'lost')
    return [
      eventEntry(
        name,
        'lost',
        `${name} was found without its pane, as after a reboot`,
        Date.now(),
        startedAt,
      ),
    ];
  if (!exit) return [];
  const how = exit.signal ? `signal ${exit.signal}` : `status ${exit.code ?? 'unknown'}`;
  const type = isCrashExit(exit) ? 'crashed' : 'exited';
  return [eventEntry(name, type, `${name} ${type} with ${how}`, endedAt, startedAt)];
}
