// Nothing has to watch a session. Whoever looks at it next reads what has happened since, and writes that down.
import { statSync } from 'node:fs';
import type { Batch, Cursor, TranscriptEvent } from '@slipway/transcripts';
import type { Context } from '../context.js';
import { isHolding } from '../delivery/hold.js';
import type { Books } from '../delivery/outcome.js';
import { changeQueue, readQueueSummary, type QueueSummary } from '../records/queue-file.js';
import type { Queue } from '../records/queue.js';
import { findRecord } from '../records/session.js';
import { redactorFor, type SessionRedactor } from '../redaction/redactor.js';
import type { Observation } from '../transports/transport.js';
import { conclude } from './conclude.js';
import { describeRunEnd, eventEntry, noteEvents } from './events.js';
import { closeOpenTurn, followEvent, unmatchedReceipts, withLedger } from './follow.js';
import { cutExcerpt, EXCERPT_SOURCE_CHARS, type Ledger } from './ledger.js';
import { appendToLog, type LogEntry } from './log.js';

// Of a conversation that was going on before it was first looked at, only the end is read.
const MOST_EARLIER_BYTES = 2 * 1024 * 1024;
// Reading this much of a running turn again is cheaper than storing the place after every look.
const MOST_REREAD_BYTES = 256 * 1024;
const DIALOG_CHARS = 500;

/** Brings the session's history, hold and queue up to date with its conversation. */
export async function catchUp(
  context: Context,
  seen: Observation,
  { isEnding }: { readonly isEnding?: boolean } = {},
): Promise<QueueSummary> {
  const { name, startedAt } = seen.record;
  const before = await readQueueSummary(context, name);
  if (!hasNews(context, seen, before)) return before;

  await changeQueue(context, name, async (stored) => {
    // A prompt that is being submitted has no receipt yet, and would be taken for one that someone has typed.
    if (stored.entries.some(({ sending }) => sending)) return undefined;
    if ((await findRecord(context, name))?.startedAt !== startedAt) return undefined;
    const queue = await bringUpToDate(context, seen, stored, isEnding);
    return isWorthStoring(stored, queue) ? queue : undefined;
  });
  return readQueueSummary(context, name);
}

/** Before a run is ended or replaced. Trouble with the queue or the disk stops neither. */
export async function closeRun(context: Context, seen: Observation): Promise<void> {
  await catchUp(context, seen, { isEnding: true }).catch(() => {});
  noteEvents(context, seen.record, describeRunEnd(seen));
}

const sizeOf = (file?: string): number | undefined =>
  file ? statSync(file, { throwIfNoEntry: false })?.size : undefined;

function hasNews(
  context: Context,
  { record, dialog }: Observation,
  { ledger = {}, hold, hasPending }: QueueSummary,
): boolean {
  if (hasPending || ledger.open || ledger.wantsCompaction || (dialog && dialog.id !== ledger.dialogId))
    return true;
  if (isHolding(hold) && hold.cause === 'auth' && hold.run !== record.startedAt) return true;
  const file = context.transportOf(record).findConversationFile(record);
  const size = sizeOf(file);
  const isElsewhere = ledger.cursor !== undefined && file !== ledger.cursor.file;
  return size === undefined
    ? isElsewhere && ledger.context !== undefined
    : isElsewhere || size !== (ledger.cursor?.offset ?? 0);
}

function isWorthStoring(before: Queue, after: Queue): boolean {
  const gist = ({ ledger: { open, last, dialogId } = {}, hold, entries }: Queue): string =>
    JSON.stringify([open?.prompts.length, open?.idleAt, last, dialogId, hold, entries.length]);
  const { open, cursor } = after.ledger ?? {};
  const isRunning =
    open &&
    cursor?.file === before.ledger?.cursor?.file &&
    (cursor?.offset ?? 0) - (before.ledger?.cursor?.offset ?? 0) < MOST_REREAD_BYTES;
  return (
    before.receipts !== after.receipts ||
    gist(before) !== gist(after) ||
    (!isRunning && JSON.stringify(before.ledger) !== JSON.stringify(after.ledger))
  );
}

async function bringUpToDate(
  context: Context,
  seen: Observation,
  stored: Queue,
  isEnding?: boolean,
): Promise<Queue> {
  const { record, dialog } = seen;
  const transport = context.transportOf(record);
  let redactor: Promise<SessionRedactor> | undefined;
  const getRedactor = (): Promise<SessionRedactor> => (redactor ??= redactorFor(context, record));
  // The history first: its entries can be written twice, and a place in the conversation cannot be read again.
  async function writeLog({ queue, log }: Books): Promise<Books> {
    if (log.length > 0) appendToLog(context, record.name, redactPrompts(log, await getRedactor()));
    return { queue, log: [] };
  }

  const { conversation: hasConversation, finalEndings } = transport.capabilities(record);
  const current = transport.findConversationFile(record);
  let books: Books = { queue: stored, log: [] };
  for (const file of new Set([stored.ledger?.cursor?.file, current])) {
    if (file !== books.queue.ledger?.cursor?.file && books.queue.ledger?.cursor)
      books = withLedger(closeOpenTurn(books, record, 'unknown'), { context: undefined });
    if (!file || !hasConversation) continue;
    const { cursor: known, readUntil = record.createdAt } = books.queue.ledger ?? {};
    const notBefore = known?.file === file ? 0 : readUntil;
    for (
      let batch: Batch = {
        events: [],
        cursor: known?.file === file ? known : firstPlace(books.queue, file),
        more: true,
      };
      batch.more;
    ) {
      batch = await transport.readEvents(record, batch.cursor);
      const fresh = batch.events
        .filter(({ at }) => !(Date.parse(at ?? '') < notBefore))
        .map(withoutToolInput);
      const events = fresh.length > 0 ? (await getRedactor()).events(fresh).map(shorten) : [];
      for (const step of [...(batch.usages ?? []), ...events].sort((a, b) => a.offset - b.offset))
        books =
          'type' in step
            ? followEvent(books, step, { record, file, finalEndings })
            : withLedger(books, { context: { used: step.used, size: step.size } });
      books = await writeLog(withLedger(books, { cursor: batch.cursor }));
    }
  }

  const shown = !hasConversation && seen.turn === 'idle' ? await transport.findShownError?.(seen) : undefined;
  books = conclude(books, {
    seen,
    hasConversation,
    isEnding,
    shown: shown && (await getRedactor()).text(shown),
  });
  if (dialog && dialog.id !== books.queue.ledger?.dialogId) {
    const text = cutExcerpt((await getRedactor()).text(dialog.text), DIALOG_CHARS);
    const entry = eventEntry(record.name, 'dialog', `${record.name} asked:\n${text}`, Date.now(), dialog.id);
    books = withLedger({ ...books, log: [...books.log, entry] }, { dialogId: dialog.id });
  }
  return queueCompaction(context, seen, (await writeLog(books)).queue);
}

function firstPlace(queue: Queue, file: string): Cursor {
  const awaited = unmatchedReceipts(queue).flatMap(({ after }) =>
    after?.file === file ? [after.offset] : [],
  );
  return { file, offset: Math.max(0, Math.min((sizeOf(file) ?? 0) - MOST_EARLIER_BYTES, ...awaited)) };
}

const withoutToolInput = (event: TranscriptEvent): TranscriptEvent =>
  event.type === 'tool' ? { ...event, text: '' } : event;

/** Only after redaction, since a part of a secret may not be recognised. */
function shorten(event: TranscriptEvent): TranscriptEvent {
  return 'text' in event ? { ...event, text: event.text.slice(0, EXCERPT_SOURCE_CHARS) } : event;
}

/** A prompt that an earlier release has queued has no redacted excerpt, and why one was not delivered may quote it. */
function redactPrompts(log: readonly LogEntry[], { text: redact }: SessionRedactor): LogEntry[] {
  return log.map(({ turn, ...entry }) => ({
    ...entry,
    turn: turn && { ...turn, text: redact(turn.text), error: turn.error && redact(turn.error) },
  }));
}

async function queueCompaction(context: Context, seen: Observation, queue: Queue): Promise<Queue> {
  if (!queue.ledger?.wantsCompaction || seen.state !== 'running') return queue;
  const ledger: Ledger = { ...queue.ledger, wantsCompaction: undefined };
  const text = await context.transportOf(seen.record).findCompactCommand(seen);
  if (!text || queue.entries[0]?.source === 'compact') return { ...queue, ledger };
  const entry = { id: `compact-${Date.now().toString(36)}`, text, source: 'compact', queuedAt: Date.now() };
  return { ...queue, ledger, entries: [entry, ...queue.entries] };
}
