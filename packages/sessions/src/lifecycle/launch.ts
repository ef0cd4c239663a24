import { join } from 'node:path';
import { adviceOf, advise, toHint } from '@slipway/errors';
import { NETWORK_VARIABLES, type Resolver, type Warning } from '@slipway/launch';
import { recordFor } from '@slipway/recovery';
import {
  ensureDrainer,
  observeSession,
  readCredential,
  redactorFor,
  storeFingerprints,
  storeLaunchDigest,
  type Context,
  type Started,
} from '@slipway/session-core';
import { saveRecord, SessionError, type SessionRecord } from '@slipway/session-store';
import { updateFile } from '@slipway/store';
import type { Observation, PreparedLaunch } from '@slipway/transports';
import { describeSession } from '../status/describe.js';

const STAGGER_MS = 1000;

export interface Preparation extends PreparedLaunch {
  readonly resolver: Resolver;
}

export async function prepareLaunch(
  context: Context,
  record: SessionRecord,
  given?: Resolver,
): Promise<Preparation> {
  const resolver = given ?? (await context.resolver(record.cwd));
  const prepared = await context.transportOf(record).prepare(resolver, recordFor(resolver.catalog, record));
  return { ...prepared, resolver, beginRun: (run) => prepared.beginRun(recordFor(resolver.catalog, run)) };
}

/** Begins a new run of the session. Under the session's lock. */
export async function launch(context: Context, record: SessionRecord, prepared: Preparation): Promise<void> {
  if (prepared.plan.resolution.agent?.family) await waitForTurnToStart(context);
  const run: SessionRecord = {
    ...record,
    desired: 'running',
    startedAt: Date.now(),
    problem: undefined,
    launchedWith: undefined,
    reloadAt: undefined,
    credential: await readCredential(context, prepared.plan.resolution, prepared.resolver),
  };
  await storeFingerprints(context, run, prepared.plan.resolution.listSecrets());
  await storeLaunchDigest(context, run, prepared.plan, prepared.resolver);
  const { changes, start } = await prepared.beginRun(run);
  await saveRecord(context, run.name, { ...run, ...changes });
  await saveRecord(context, run.name, { ...run, ...changes, ...(await start()) });
}

/** What a start gives its caller. Without `prepared`, nothing was launched. It throws if the agent failed its handshake. */
export async function reportStart(
  context: Context,
  name: string,
  prepared?: PreparedLaunch,
): Promise<Started> {
  const observation = await (prepared
    ? waitUntilStarted(context, name, prepared)
    : observeSession(context, name));
  if (prepared && observation.state === 'exited' && observation.problem) {
    const { code, message } = observation.problem;
    throw new SessionError(
      code as SessionError['code'],
      (await redactorFor(context, observation.record)).text(message),
      adviceOf(observation.problem),
    );
  }
  // A damaged queue shows as the session's problem.
  if (observation.isAlive) await ensureDrainer(context, name).catch(() => {});
  return {
    session: await describeSession(context, observation),
    launched: prepared !== undefined,
    warnings: prepared
      ? [
          ...prepared.plan.warnings,
          ...(prepared.warnings ?? []),
          ...(observation.warnings ?? []),
          ...findLostVariables(context, prepared),
        ]
      : [],
  };
}

/** Until it is ready, at a dialog, or over. An agent that exits at once is caught here. */
async function waitUntilStarted(
  context: Context,
  name: string,
  { readyWithinMs }: PreparedLaunch,
): Promise<Observation> {
  await context.pause(200);
  for (const deadline = performance.now() + readyWithinMs; ;) {
    const observation = await observeSession(context, name);
    if (observation.state !== 'starting' || observation.turn === 'waiting' || performance.now() > deadline)
      return observation;
    await context.transportOf(observation.record).waitForChange(observation, 200);
  }
}

function findLostVariables({ env }: Context, { plan: { resolution } }: PreparedLaunch): Warning[] {
  const { id, credentials = [] } = resolution.agent ?? {};
  return [...credentials, ...NETWORK_VARIABLES]
    .filter((name) => env[name] && resolution.explain(name) === undefined)
    .map((name) => ({
      code: credentials.includes(name) ? 'CREDENTIAL_NOT_INHERITED' : 'NETWORK_SETTING_NOT_INHERITED',
      message: `${name} is set here, but a session inherits nothing from its caller`,
      ...toHint(
        advise`Store it with ${{ action: 'set-variable', variable: name, ...(credentials.includes(name) ? { agent: id } : { allAgents: true }) }}, then restart the session.`,
      ),
    }));
}

// Agents that start together race to refresh one OAuth token, and the losers are logged out.
async function waitForTurnToStart(context: Context): Promise<void> {
  let due = Date.now();
  await updateFile(join(context.home.run, 'last-start'), (last) => {
    const next = Number(last?.toString()) + STAGGER_MS;
    // Further ahead than any line of starts means that the clock was set back.
    if (next > due && next < due + 60_000) due = next;
    return String(due);
  });
  await context.pause(Math.max(0, due - Date.now()));
}
