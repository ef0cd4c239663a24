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
import { readRequests, type Observation } from '@slipway/transports';
import type { Context } from '../context.js';
import { sharedLimitsOf } from '../records/credential.js';
import { driftOf } from '../records/launch-digest.js';
import { redactorFor } from '../redaction/redactor.js';
import { describeRun, toSight } from './facts.js';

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

  /** The end of a turn needs more facts, which cost too much to gather at every look. */
  async dispatchObservation(
    input: Extract<Input, { type: 'read' | 'observed' }>,
    record: SessionRecord,
  ): Promise<void> {
    const [{ state }, context] = [this, this.#context];
    const { last, hold } = advance(state, input, context.now()).state;
    if (last === state.last) return this.dispatch(input);
    const file = ('cursor' in input ? input : state).cursor?.file;
    const requests = await readRequests(record, findMeteringStart(state) ?? record.createdAt, file).catch(
      () => [],
    );
    const resolver = hold?.cause === 'auth' && (await context.sharedResolver());
    const hasNewRows = resolver && (await driftOf(context).compareRows(record, resolver))?.rows.length;
    const renewal = input.run.renewal ?? (hasNewRows ? 'once' : undefined);
    this.dispatch({ ...input, requests, run: { ...input.run, renewal } });
  }

  /** The session could take a prompt now, unless another has found its credential at a limit. */
  async offer(observation: Observation, steer?: string): Promise<void> {
    const { credential } = observation.record;
    const run = describeRun(this.#context, observation.record);
    const limit = credential && !this.state.turn && (await sharedLimitsOf(this.#context).find(credential.id));
    if (limit) this.dispatch({ type: 'limit-reported', run, limit });
    this.dispatch({ type: 'offered', run, observation: toSight(observation), steer });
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
  await shareLimits(context, record, queue.effects).catch(() => {});
  return queue;
}

async function shareLimits(
  context: Context,
  { credential }: SessionRecord,
  effects: readonly Effect[],
): Promise<void> {
  const effect = effects.findLast(({ type }) => type === 'report-limit' || type === 'clear-limit');
  if (credential && effect?.type === 'report-limit')
    await sharedLimitsOf(context).report(credential.id, effect.limit);
  if (credential && effect?.type === 'clear-limit')
    await sharedLimitsOf(context).clear(credential.id, effect.at);
}

// Reading this much of a running turn again is cheaper than storing the place after every look.
const MOST_REREAD_BYTES = 256 * 1024;

function isWorthStoring(before: QueueState, after: QueueState): boolean {
  const keys = ['prompts', 'clock', 'renewal', 'handOver', 'spentUntil'] as const;
  if (keys.some((key) => before[key] !== after[key])) return true;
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
