import { join } from 'node:path';
import { defaultTransportOf } from '@slipway/agents';
import { adviceOf, advise, toHint } from '@slipway/errors';
import { eventEntry } from '@slipway/history';
import type { Warning } from '@slipway/launch';
import { cutExcerpt } from '@slipway/prompt-queue';
import {
  noteEvents,
  refuseBlindLimits,
  removeFingerprints,
  removeLaunchDigest,
  updateQueue,
  type Context,
  type Started,
  type StartOptions,
} from '@slipway/session-core';
import {
  changeQueue,
  checkLimits,
  checkName,
  checkPrompt,
  findRecord,
  mergeChoices,
  readChoices,
  saveRecord,
  SessionError,
  setQueueAside,
  type SessionRecord,
} from '@slipway/session-store';
import { withLock } from '@slipway/store';
import { describeUnrecorded, listRunning } from '../status/unrecorded.js';
import { awaitReceipt } from '../status/wait.js';
import { ensureRunning } from './ensure.js';
import { launch, prepareLaunch, reportStart } from './launch.js';
import { pauseSchedules } from './links.js';
import { withPort } from './ports.js';
import { refuseCredentialNames, refuseFallbacks, refuseSettings } from './refuse-settings.js';
import { adviseOnStart, checkPercentage } from './start-advice.js';
import { noSuchConversation, refuseUnlessResumable } from './take-over.js';
import { refuseOtherAccount } from './worktree-keys.js';
import { discardWorktree, moveToWorktree, refuseStrayOptions } from './worktree.js';

export async function start(context: Context, options: StartOptions): Promise<Started> {
  const { name, agent, env = {}, prompt, owner, resume } = options;
  if (prompt !== undefined) checkPrompt(prompt);
  refuseStrayOptions(options);
  const resolver = await context.resolver(options.cwd);
  const { catalog, cwd } = resolver;
  const definition = catalog.get(agent);
  refuseCredentialNames(definition, env);
  const choices = readChoices(options);

  async function createOrEnsure(): Promise<Started> {
    const existing = await findRecord(context, name);
    checkLimits(options, existing);
    if (existing) {
      refuseBlindLimits(context, existing, options, definition);
      const wanted = { ...existing, ...mergeChoices(existing, choices) };
      const limited =
        (existing.preferredAgent ?? existing.agent) === agent
          ? checkPercentage(definition, wanted, existing.compactAt)
          : [];
      return ensureRunning(context, existing, { ...options, cwd }, choices).then(
        (started) => ({ ...started, warnings: [...started.warnings, ...limited] }),
        (error: unknown) => {
          if (error instanceof SessionError && error.code === 'NO_SUCH_SESSION') return createOrEnsure();
          throw error;
        },
      );
    }
    const leftovers = await clearName(context, name);
    const now = Date.now();
    const transport = options.transport ?? defaultTransportOf(definition);
    const record: SessionRecord = {
      name,
      agent,
      cwd,
      ...mergeChoices({}, choices),
      ...(transport === 'acp' && { transport, enforcesPolicy: true }),
      ...(resume !== undefined && { conversation: { id: resume }, adoptedConversation: resume }),
      owner,
      desired: 'running',
      createdAt: now,
      startedAt: now,
    };
    refuseSettings(context, record);
    checkPercentage(definition, record);
    refuseBlindLimits(context, record, options, definition);
    const ofFallbacks = await refuseFallbacks(context, record, resolver);
    const ported = await withPort(context, record);
    const placed = options.worktree
      ? await moveToWorktree(context, ported, options)
      : { record: ported, warnings: [] };
    const started = await create(context, placed.record, { cwd, prompt });
    const advice = adviseOnStart(record, definition, options);
    return {
      ...started,
      warnings: [...started.warnings, ...placed.warnings, ...leftovers, ...ofFallbacks, ...advice],
    };
  }
  // Not the session's own lock, which senders need: a checkout may take minutes.
  return withLock(join(context.home.run, `start-${checkName(name)}`), createOrEnsure, {
    timeoutMs: 600_000,
    signal: context.options.signal,
  });
}

/** Makes sure that nothing of an earlier session of this name reaches the new one. */
async function clearName(context: Context, name: string): Promise<Warning[]> {
  const pid = (await listRunning(context)).get(name);
  if (pid !== undefined) {
    const problem = describeUnrecorded(name, pid);
    throw new SessionError('SESSION_EXISTS', problem.message, adviceOf(problem));
  }
  const aside = await setQueueAside(context, name, { evenIfSound: true });
  const paused = await pauseSchedules(context, name).catch(() => []);
  return [
    ...(aside
      ? [{ code: 'QUEUE_SET_ASIDE', message: `The queue of an earlier ${name} is now ${aside}` }]
      : []),
    ...paused.map((schedule) => ({
      code: 'SCHEDULE_PAUSED',
      message: `The schedule ${schedule} was for an earlier ${name}, and is now paused`,
      ...toHint(advise`${{ action: 'resume-schedule', schedule }} gives it to this one.`),
    })),
  ];
}

async function create(
  context: Context,
  record: SessionRecord,
  { cwd, prompt }: Pick<StartOptions, 'cwd' | 'prompt'>,
): Promise<Started> {
  let isLaunched = false;
  try {
    const prepared = await prepareLaunch(context, record);
    if (record.worktree) await refuseOtherAccount(context, cwd, prepared);
    await refuseUnlessResumable(context, record, prepared);
    // Queued before the launch, so that it is sent even if this process dies.
    const first =
      prompt === undefined
        ? undefined
        : {
            id: `start-${record.createdAt}`,
            text: prompt,
            excerpt: cutExcerpt(prepared.plan.resolution.redact(prompt)),
            source: 'start',
          };
    await context.withSessionLock(record.name, async () => {
      if (first) await updateQueue(context, record, { type: 'added', prompt: first });
      await launch(context, record, prepared);
    });
    isLaunched = true;
    const started = await reportStart(context, record.name, prepared);
    if (started.warnings.some(({ code }) => code === 'NOT_RESUMED')) throw noSuchConversation(record);
    await noteEvents(context, record, [
      eventEntry(record.name, 'started', `${record.name} was started (${record.agent})`, record.createdAt),
    ]);
    return first ? { ...started, receipt: await awaitReceipt(context, record.name, first.id) } : started;
  } catch (error) {
    // An agent that is up stays up when its starter is interrupted.
    if (!isLaunched || error instanceof SessionError) await undoFirstStart(context, record);
    throw error;
  }
}

/** A first start that fails leaves nothing, so it can simply be repeated. */
async function undoFirstStart(context: Context, wanted: SessionRecord): Promise<void> {
  const record = (await findRecord(context, wanted.name).catch(() => undefined)) ?? wanted;
  const transport = context.transportOf(record);
  const steps = [
    () => transport.end({ record, state: 'lost', turn: 'unknown', isAlive: false }),
    () => transport.discard?.(record),
    () => changeQueue(context, record.name, () => null),
    () => saveRecord(context, record.name, null),
    () => removeFingerprints(context, record.name),
    () => removeLaunchDigest(context, record.name),
    () => discardWorktree(context, record),
  ];
  for (const step of steps) await step()?.catch(() => {});
}
