import {
  findMeteringStart,
  findRemedy,
  hasTokenLimit,
  needsWatching,
  type QueueState,
} from '@slipway/prompt-queue';
import { describeRun, toSight, updateQueue, type Context } from '@slipway/session-core';
import { readRequests, type Observation } from '@slipway/transports';
import { giveAnswer } from '../delivery/answer.js';
import { runCheck } from './check.js';
import { reload } from './configure.js';
import { applyRemedy } from './recover.js';
import { relaunch } from './restore.js';

/** Carries out a session's limits, checks and remedies. Under its lock; what it gives back takes long, and is to be run without. */
export async function watchTurn(
  context: Context,
  observation: Observation,
  state: QueueState,
): Promise<(() => Promise<unknown>) | undefined> {
  const { record } = observation;
  const run = describeRun(context, record);
  const isBounded = needsWatching(state, run) && (state.prompts.length > 0 || observation.dialog);
  if (!isBounded && !findRemedy(state, run, toSight(observation), context.now())) return undefined;
  const { effects } = await updateQueue(context, record, {
    type: 'watched',
    run,
    observation: toSight(observation),
    requests: hasTokenLimit(state, run) ? await readRequests(record, findMeteringStart(state) ?? 0) : [],
  });
  // Whatever fails here is wished for again, or gives way to a restart.
  for (const effect of effects) {
    if (effect.type === 'reload') return () => reload(context, record).catch(() => {});
    if (effect.type === 'renew' || effect.type === 'move') return () => applyRemedy(context, record, effect);
    if (effect.type === 'check') return () => runCheck(context, record, effect);
    if (effect.type === 'replace-agent')
      return () =>
        relaunch(
          context,
          record,
          (now) => now.record.startedAt === record.startedAt && now.isAlive && now.turn !== 'idle',
        ).catch(() => {});
    if (effect.type === 'interrupt')
      await context
        .transportOf(record)
        .interrupt(observation)
        .catch(() => {});
    // Escape, since a choice that reads like a no may be an answer, or a lasting one.
    if (effect.type === 'deny')
      await giveAnswer(context, observation, 'esc', { dialogId: effect.dialogId, source: 'timeout' }).catch(
        () => {},
      );
  }
  return undefined;
}
