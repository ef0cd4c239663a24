// The one place where a session's queue changes.
import { advise } from '@slipway/errors';
import { toLogEntry } from '@slipway/history';
import {
  advance,
  findMeteringStart,
  hasRoomFor,
  type Effect,
  type Entry,
  type Input,
  type QueueState,
} from '@slipway/prompt-queue';
import { changeQueue, SessionError, type SessionRecord } from '@slipway/session-store';
import { readRequests } from '@slipway/transports';
import type { Context } from '../context.js';
import { redactorFor } from '../redaction/redactor.js';

export const QUEUE_FULL = 'The queue is at its limit of 500 prompts or 32 MB';

export class QueueTransaction {
  state: QueueState;
  readonly effects: Effect[] = [];
  #log: Entry[] = [];
  readonly #context: Context;
  readonly #record?: SessionRecord;

  /** Without `record`, nothing is written. */
  constructor(context: Context, state: QueueState, record?: SessionRecord) {
    [this.#context, this.#record, this.state] = [context, record, state];
  }

  dispatch(input: Input): void {
    const { state, log, effects } = advance(this.state, input, this.#context.now());
    this.state = state;
    this.#log.push(...log);
    this.effects.push(...effects);
  }

  /** The agent's own transcript is read only if the input closes a turn. */
  async dispatchMetered(
    input: Extract<Input, { type: 'read' | 'observed' }>,
    record: SessionRecord,
  ): Promise<void> {
    const { state } = this;
    const closesTurn = advance(state, input, this.#context.now()).state.last !== state.last;
    const file = ('cursor' in input ? input : state).cursor?.file;
    const since = findMeteringStart(state) ?? record.createdAt;
    this.dispatch(
      closesTurn ? { ...input, requests: await readRequests(record, since, file).catch(() => []) } : input,
    );
  }

  requireRoomFor(text: string): void {
    if (!hasRoomFor(this.state, text))
      throw new SessionError(
        'INVALID_INPUT',
        QUEUE_FULL,
        advise`Wait, or empty it with ${{ action: 'empty-queue' }}.`,
      );
  }

  /** Before the state is stored: an entry can be written twice, and a place in the conversation cannot be read again. */
  async writeLog(): Promise<void> {
    const [context, record, log] = [this.#context, this.#record, this.#log.splice(0)];
    if (!record || log.length === 0) return;
    const { text: redact } = await redactorFor(context, record);
    await context.history.append(
      record.name,
      log.map((entry) => toLogEntry(record, entry, redact)),
    );
  }
}

/** Takes the queue's lock, lets `work` advance it, and writes the history and the state. The caller carries out the effects. */
export async function updateQueue(
  context: Context,
  record: SessionRecord,
  work: Input | ((queue: QueueTransaction) => Promise<void> | void),
): Promise<Pick<QueueTransaction, 'state' | 'effects'>> {
  let queue!: QueueTransaction;
  await changeQueue(context, record.name, async (stored) => {
    queue = new QueueTransaction(context, stored, record);
    queue.dispatch({ type: 'time-passed' });
    await (typeof work === 'function' ? work(queue) : queue.dispatch(work));
    await queue.writeLog();
    return isWorthStoring(stored, queue.state) ? queue.state : undefined;
  });
  return queue;
}

// Reading this much of a running turn again is cheaper than storing the place after every look.
const MOST_REREAD_BYTES = 256 * 1024;

function isWorthStoring(before: QueueState, after: QueueState): boolean {
  if (before.prompts !== after.prompts || before.clock !== after.clock) return true;
  const isMidTurn =
    after.turn &&
    after.cursor?.file === before.cursor?.file &&
    (after.cursor?.offset ?? 0) - (before.cursor?.offset ?? 0) < MOST_REREAD_BYTES;
  const gist = ({
    turn,
    hold,
    dialogId,
    wantsCompaction,
    cursor,
    context,
    conversationId,
  }: QueueState): string =>
    JSON.stringify([
      turn?.idleAt,
      turn?.cutOff,
      hold,
      dialogId,
      wantsCompaction,
      isMidTurn || [cursor, context, conversationId],
    ]);
  return gist(before) !== gist(after);
}
