import { SessionError, type Cursor } from '@slipway/sessions';
import { waitForChange } from '@slipway/store';
import { interruptSignal } from '../interrupt.js';
import { sessions } from '../sessions.js';
import { withSmallHeap } from '../small-heap.js';
import { printAtReadersPace } from '../ui/output.js';
import { renderEvents } from '../ui/session.js';
import { printable } from '../ui/style.js';

type Flags = Partial<Record<'json' | 'follow' | 'screen' | 'reveal', boolean>> & {
  tail?: number;
  conversation?: string;
  /** From another machine that follows these logs. It gets each batch as JSON, with the place after it. */
  resumeAt?: Place;
};

interface Place {
  readonly cursor?: Cursor;
  readonly shown?: string;
}

// Small enough for a batch to be collected while it is young, which keeps the heap from growing.
const BATCH_BYTES = 64 * 1024;

export async function logs(
  name: string,
  { json, follow, screen, reveal, tail, conversation: conversationId, resumeAt }: Flags,
): Promise<void> {
  const client = sessions();
  let { cursor, shown } = resumeAt ?? {};
  let isRead = true;

  async function print(lines: readonly string[]): Promise<void> {
    isRead = await printAtReadersPace(
      resumeAt ? [JSON.stringify({ lines, place: { cursor, shown } })] : lines,
    );
  }

  async function printEvents(): Promise<void> {
    for (let [more, quick] = [true, false]; more && isRead; quick = true) {
      const batch = await client.conversation(name, cursor, {
        conversationId,
        quick,
        reveal,
        batchBytes: BATCH_BYTES,
        ...(json ? { tailEvents: tail } : { tailMessages: tail }),
      });
      const hasMoved = batch.events.length > 0 || cursor === undefined;
      ({ cursor, more } = batch);
      if (hasMoved)
        await print(json ? batch.events.map((event) => JSON.stringify(event)) : renderEvents(batch.events));
    }
  }

  async function printScreen(): Promise<void> {
    const whole = await client.screen(name, { history: 2000, reveal });
    const lines = whole.split('\n');
    const text = lines.slice(Math.max(0, lines.length - (tail ?? Infinity))).join('\n');
    // What was added, or the whole if it was redrawn.
    const added = shown && whole.startsWith(`${shown}\n`) ? whole.slice(shown.length + 1) : text;
    if (whole === shown) return;
    shown = whole;
    await print([json ? JSON.stringify({ type: 'screen', text }) : printable(added)]);
  }

  let next = screen ? printScreen : () => withSmallHeap(printEvents);
  do {
    await next().catch((error: unknown) => {
      if (!(error instanceof SessionError) || error.code !== 'NO_TRANSCRIPT' || conversationId) throw error;
      return (next = printScreen)();
    });
    if (follow)
      await waitForChange(cursor ? [cursor.file] : [], { timeoutMs: 400, signal: interruptSignal() });
  } while (follow && isRead && process.stdout.writable);
}
