import { join } from 'node:path';
import { openDrift, type EnvDrift } from '@slipway/env-drift';
import type { LaunchPlan, Resolver } from '@slipway/launch';
import { checkName, type SessionRecord } from '@slipway/session-store';
import type { Context } from '../context.js';

/** What each session's agent was started with. */
export function driftOf(context: Context): EnvDrift {
  return openDrift({
    fileOf: (name) => join(context.home.state, 'launches', `${checkName(name)}.json`),
    openResolver: (cwd, options) => context.resolver(cwd, options),
    env: context.env,
    files: context.files,
    signal: context.options.signal,
  });
}

export function storeLaunchDigest(
  context: Context,
  record: SessionRecord,
  plan: LaunchPlan,
  resolver: Resolver,
): Promise<void> {
  return driftOf(context).record(record, plan, resolver);
}

export function removeLaunchDigest(context: Context, name: string): Promise<void> {
  return driftOf(context).forget(name);
}
