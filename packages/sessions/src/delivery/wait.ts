import { findDaemon } from '@slipway/launch';
import type { Context } from '../context.js';
import { SessionError } from '../error.js';
import { catchUp } from '../history/catch-up.js';
import { readQueue } from '../records/queue-file.js';
import { receiptsOf } from '../records/queue.js';
import { describeSession } from '../status/describe.js';
import { hasEnded, observeSession } from '../status/observe.js';
import { notRunning } from '../transports/not-running.js';
import type { Observation } from '../transports/transport.js';
import type { Receipt, SessionStatus, WaitOptions } from '../types.js';
import { describeDraft, waitsForDraft } from './draft.js';
import { ensureDrainer } from './ensure-drainer.js';
import { describeHold, explainHold } from './hold.js';

/** Until it is idle with nothing queued, or at a dialog. */
export async function wait(
  context: Context,
  name: string,
  options: WaitOptions = {},
): Promise<SessionStatus> {
  const last = await watchSession(context, name, options, async (seen, hasQueued) => {
    if (seen.turn === 'waiting') return seen;
    if (seen.state !== 'running' || seen.turn === 'working' || hasQueued) return undefined;
    // The end of that turn may have queued a retry or a compaction.
    const { queued, hasKept } = await catchUp(context, seen);
    return queued > 0 || hasKept ? undefined : seen;
  });
  return describeSession(context, last);
}

const DELIVERY_DUE_MS = 20_000;

/** The receipt of a queued prompt, once it has left the queue, a dialog holds it up, or 20 s have passed. */
export async function awaitReceipt(context: Context, name: string, id: string): Promise<Receipt | undefined> {
  let receipt: Receipt | undefined;
  await watchSession(context, name, { timeoutMs: DELIVERY_DUE_MS }, async ({ turn }) => {
    receipt = receiptsOf(await readQueue(context, name)).findLast((item) => item.id === id);
    return receipt?.receipt !== 'queued' || turn === 'waiting' || undefined;
  }).catch(() => {});
  return receipt;
}

/** Observes until `judge` gives a result. A failed probe is waited out; a session that has ended is an error. */
export async function watchSession<T>(
  context: Context,
  name: string,
  { timeoutMs = Infinity, onHeld, onDraft }: WaitOptions,
  judge: (seen: Observation, hasQueued: boolean) => Promise<T | undefined>,
  began: number = performance.now(),
): Promise<T> {
  let [toldSince, downSince]: [string?, number?] = [];
  let wasBehindDraft = false;
  for (let round = 0; ; round++) {
    // The queue first: a prompt leaves it only after its turn has begun.
    const { entries, hold } = await readQueue(context, name);
    const hasQueued = entries.length > 0;
    const held = hasQueued ? describeHold(hold) : undefined;
    if (held && held.since !== toldSince) onHeld?.(held, explainHold(name, held));
    toldSince = held?.since ?? toldSince;
    const seen = await observeSession(context, name);
    const result = await judge(seen, hasQueued);
    if (result !== undefined) return result;
    const isBehindDraft = seen.turn === 'idle' && waitsForDraft(seen, entries[0]);
    if (isBehindDraft && !wasBehindDraft) onDraft?.(describeDraft(name));
    wasBehindDraft = isBehindDraft;
    downSince = hasEnded(seen) ? (downSince ?? performance.now()) : undefined;
    if (downSince !== undefined && !(await isComingBack(context, seen, downSince))) throw notRunning(seen);

    if (performance.now() - began >= timeoutMs) {
      const problem = seen.problem ?? (isBehindDraft ? describeDraft(name) : undefined);
      throw new SessionError(
        'TIMEOUT',
        `${name} was not done after ${timeoutMs / 1000} s${problem ? `: ${problem.message}` : ''}`,
        'It goes on, with anything that is queued.',
      );
    }
    // In case the drainer was killed.
    if (hasQueued && round % 20 === 0) await ensureDrainer(context, name);
    await context.transportOf(seen.record).waitForChange(seen, Math.min(100 + round * 10, 500));
  }
}

const RESTART_DUE_MS = 60_000;

/** A prompt is to be sent again after a crash, and there is a daemon to start the agent. */
async function isComingBack(
  context: Context,
  { state, record }: Observation,
  downSince: number,
): Promise<boolean> {
  if (state === 'stopped' || performance.now() - downSince > RESTART_DUE_MS) return false;
  const [next] = (await readQueue(context, record.name)).entries;
  return Boolean(
    next?.hasFailed && (context.drainHere ?? (await findDaemon(context.home).catch(() => undefined))),
  );
}
