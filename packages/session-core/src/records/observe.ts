import { loadRecord, patchRecord, type SessionRecord } from '@slipway/session-store';
import { notRunning, Survey, type Observation, type SurveyOptions } from '@slipway/transports';
import type { Context } from '../context.js';

/** One session, thoroughly. */
export async function observeSession(
  context: Context,
  name: string,
  { needsPane }: Pick<SurveyOptions, 'needsPane'> = {},
): Promise<Observation> {
  return observeRecord(
    context,
    await loadRecord(context, name),
    new Survey({ needsPane, beganAt: context.now() }),
  );
}

export async function observeRecord(
  context: Context,
  record: SessionRecord,
  survey: Survey,
): Promise<Observation> {
  const observation = await context.transportOf(record).observe(record, survey);
  // A report still works on a full disk.
  if (observation.changes) await patchRecord(context, record, observation.changes).catch(() => {});
  return { ...observation, at: survey.beganAt };
}

/** For a caller that may end or replace the agent, which must not happen on a guess. */
export async function observeKnownSession(context: Context, name: string): Promise<Observation> {
  const observation = await observeSession(context, name);
  if (observation.state === 'unknown' && !observation.isAlive) throw notRunning(observation);
  return observation;
}

/** It is certainly not running, and not about to be. */
export function hasEnded({ state }: Observation): boolean {
  return state === 'exited' || state === 'stopped' || state === 'lost';
}
