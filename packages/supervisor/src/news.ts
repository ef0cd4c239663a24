import type { Clock } from './clock.js';
import type { Notice } from './notices.js';
import type { HistoryEntry, Status, Supervised } from './types.js';

// Another process may write an entry a moment after it has read the clock.
const OVERLAP_MS = 2000;

/**
 * Gives a function that returns what has been added to the history since its last call, whichever process wrote it.
 * The first call also reports the holds that it finds.
 */
export function createNewsReader<S extends Status>(
  sessions: Supervised<S>,
  clock: Clock,
): (statuses: readonly S[]) => { notices: Notice[]; hasChanged: boolean } {
  const beganAt = clock.now();
  let lastPollAt: number | undefined;
  let reportedAt = new Map<string, number>();

  return (statuses) => {
    const isFirst = lastPollAt === undefined;
    const from = Math.max(beganAt, (lastPollAt ?? 0) - OVERLAP_MS);
    lastPollAt = clock.now();
    reportedAt = new Map([...reportedAt].filter(([, writtenAt]) => writtenAt >= from));

    // Of entries with the same key the last counts.
    const entries = new Map([...(sessions.readHistory?.(from) ?? [])].map((entry) => [entry.key, entry]));
    const fresh = [...entries.values()].filter(({ key }) => !reportedAt.has(key));
    for (const { key, writtenAt } of entries.values()) reportedAt.set(key, writtenAt);

    const notices = fresh.flatMap(noticeOf);
    const standing = (isFirst ? statuses : []).flatMap((status): Notice[] => {
      const message = sessions.explainHold?.(status);
      return message && !notices.some(({ type, session }) => type === 'held' && session === status.name)
        ? [{ type: 'held', session: status.name, message }]
        : [];
    });
    return { notices: [...standing, ...notices], hasChanged: fresh.length > 0 };
  };
}

function noticeOf({ turn, event }: HistoryEntry): Notice[] {
  if (
    event?.type === 'held' ||
    event?.type === 'resumed' ||
    event?.type === 'moved' ||
    event?.type === 'blocked'
  )
    return [{ type: event.type, session: event.session, message: event.message }];
  if (!turn) return [];
  const { session, text, outcome, cause, error, reply } = turn;
  const about = { session, turnId: turn.id, outcome, cause };
  const failure = {
    error: `failed (${cause}): ${error}`,
    'cut-off': `was cut off (${cause})`,
    'check-failed': `did not pass its check: ${error}`,
  }[outcome];
  if (failure) return [{ ...about, type: 'error', message: `${session} ${failure}\n> ${text}` }];
  return outcome === 'ended'
    ? [
        {
          ...about,
          type: 'turn-ended',
          message: `${session} has ended a turn\n> ${text}${reply ? `\n${reply}` : ''}`,
        },
      ]
    : [];
}
