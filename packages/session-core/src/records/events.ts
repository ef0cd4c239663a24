import { eventEntry, type LogEntry } from '@slipway/history';
import type { SessionRecord } from '@slipway/session-store';
import { isCrashExit } from '@slipway/supervisor';
import type { Observation } from '@slipway/transports';
import type { Context } from '../context.js';

/** What has happened must not fail because it cannot be written down. */
export function noteEvents(
  context: Context,
  { name }: Pick<SessionRecord, 'name'>,
  entries: readonly LogEntry[],
): Promise<void> {
  return context.history.append(name, entries).catch(() => {});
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
