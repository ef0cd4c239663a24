import type { SessionView } from '../types.js';
import { say, show, type Channel } from './channel.js';
import { describeReceipt, narrateEvent, narrateView } from './narrate.js';

// While Slack is away, the rest waits in the transcript.
const MOST_PENDING = 200;

/** Takes in what a session has done. `view` must be older than this call, so that an idle one's last words are there to read. */
export async function watch(
  channel: Channel,
  session: string,
  view: SessionView | undefined,
  viewedAt: number,
): Promise<void> {
  const { sessions, redact } = channel.bridge;
  const { record } = channel;
  const isNew = record.session !== session;
  let isUnreadable = false;
  const batch =
    view && (isNew || record.display.outbox.length < MOST_PENDING)
      ? await sessions
          .conversation(session, isNew ? 'end' : record.cursor)
          .catch((error: { code?: string }) => {
            if (error.code !== 'NO_TRANSCRIPT') throw error;
            isUnreadable = true;
          })
      : undefined;
  const isInTurn = view?.turn === 'working' || view?.turn === 'waiting' || view?.state === 'unknown';
  const receipts = view && record.queued.length > 0 ? await sessions.receipts(session) : [];

  await channel.change((current) => {
    let next = isNew
      ? { ...current, session, cursor: undefined, notified: {}, sent: [], queued: [] }
      : current;
    if (isNew && isUnreadable)
      next = show(
        next,
        ...say('notice', 'This agent takes prompts from here, but its replies cannot be read.'),
      );
    for (const entry of record.queued) {
      const receipt = receipts.findLast(({ id }) => id === entry.id);
      if (receipt?.receipt === 'queued' || !view || isNew) continue;
      const outcome = receipt ?? { id: entry.id, receipt: 'unconfirmed', reason: 'its receipt is gone' };
      const mayChange =
        outcome.receipt === 'pasted' && (!entry.pasted || isInTurn || viewedAt < channel.actedAt);
      const queued = next.queued.flatMap((item) =>
        item.id !== entry.id ? [item] : mayChange ? [{ ...item, pasted: true }] : [],
      );
      next = show(
        { ...next, queued },
        ...(entry.pasted ? [] : [{ type: 'relayed', ts: entry.root } as const]),
        ...describeReceipt(outcome, entry.excerpt, redact),
      );
    }
    for (const event of batch?.events ?? []) next = narrateEvent(next, event, redact);
    next = { ...next, cursor: batch?.cursor ?? next.cursor };
    return viewedAt < channel.actedAt ? next : narrateView(next, session, view, redact);
  });
  if (channel.hasSeenSession) return;
  channel.hasSeenSession = true;
  channel.onChange();
}
