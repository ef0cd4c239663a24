// A session's settings as a whole: reading them, checking them, and replacing them.
import { existsSync, realpathSync } from 'node:fs';
import { defaultTransportOf } from '@slipway/agents';
import type { SessionSettings } from '@slipway/client/settings';
import { toProblem, type Problem } from '@slipway/errors';
import {
  ensureDrainer,
  observeSession,
  refuseBlindLimits,
  type Configured,
  type Context,
  type StoredSettings,
} from '@slipway/session-core';
import {
  checkLimits,
  checkName,
  findPendingChoices,
  findRecord,
  listNames,
  loadRecord,
  mergeChoices,
  patchRecord,
  readChoices,
  replaceChoices,
  SessionError,
  settingsOf,
  type SessionRecord,
} from '@slipway/session-store';
import { rulesFor } from '@slipway/transports';
import { listSessions } from '../status/list.js';
import { withNewChoices } from './ensure.js';
import { prepareLaunch } from './launch.js';
import { isBetweenTurns } from './refresh.js';
import { refuseCredentialNames, refuseFallbacks, refuseSettings } from './refuse-settings.js';
import { relaunch } from './restore.js';
import { checkPercentage } from './start-advice.js';
import { refuseNoRepository, refuseStrayOptions } from './worktree.js';

const RELOAD_RETRY_MS = 60_000;

export async function listSettings(context: Context, only?: string): Promise<StoredSettings[]> {
  const records = await Promise.all(
    only === undefined
      ? (await listNames(context)).map((name) => findRecord(context, name).catch(() => undefined))
      : [loadRecord(context, only)],
  );
  const statuses = await listSessions(context, { useCache: true, stateOnly: true });
  const down = new Set(
    statuses.flatMap(({ name, state }) => (state === 'lost' || state === 'exited' ? [name] : [])),
  );
  return records.flatMap((record): StoredSettings[] => {
    if (!record) return [];
    // Without a pane, whoever was starting it has died.
    const state =
      record.desired === 'stopped' ? 'stopped' : down.has(record.name) || !record.pane ? 'down' : 'up';
    return [
      {
        settings: settingsOf(record),
        owner: record.owner,
        state,
        pending: state === 'up' ? findPendingChoices(record) : [],
      },
    ];
  });
}

/** Each setting by itself, so that one fault hides no other, and then the launch as a whole. It starts nothing. */
export async function checkSettings(
  context: Context,
  settings: SessionSettings,
): Promise<(Problem & { key?: string })[]> {
  const problems: (Problem & { key?: string })[] = [];
  const check = async <T>(key: string | undefined, work: () => T | Promise<T>): Promise<T | undefined> =>
    Promise.resolve()
      .then(work)
      .catch((error: unknown) => {
        context.options.signal?.throwIfAborted();
        return void problems.push({ ...toProblem(error), key });
      });
  const { name, agent, cwd, worktree, transport, check: command } = settings;
  const existing = await check('name', () => findRecord(context, checkName(name)));
  const resolver =
    (await check('cwd', () => context.resolver(existing?.cwd ?? cwd, { startsNothing: true }))) ??
    (await context.resolver());
  const definition = await check('agent', () => resolver.catalog.get(agent));
  if (!existing && problems.length === 0)
    await check('worktree', () =>
      worktree ? refuseNoRepository(realpathSync(cwd)) : refuseStrayOptions(settings),
    );

  for (const [key, value] of Object.entries(settings))
    await check(key, () => {
      const alone = { name, agent, cwd, [key]: value };
      checkLimits({ ...readChoices(alone), check: command });
      if (key === 'env' && definition) refuseCredentialNames(definition, settings.env);
      if ((key === 'allow' || key === 'deny') && definition) rulesFor(definition, alone);
      if (key === 'fallback') for (const id of settings.fallback ?? []) resolver.catalog.get(id);
      if (key === 'mcp' && settings.mcp && !existsSync(settings.mcp))
        throw new Error(`${settings.mcp} does not exist`);
    });
  if (!definition || problems.length > 0) return problems;

  const isAcp = (transport ?? defaultTransportOf(definition)) === 'acp';
  const made = {
    name,
    agent,
    cwd: resolver.cwd,
    desired: 'running',
    createdAt: 0,
    startedAt: 0,
    transport: isAcp ? 'acp' : undefined,
    enforcesPolicy: true,
  } as const;
  const record: SessionRecord = existing
    ? {
        ...existing,
        ...withNewChoices(existing, replaceChoices(existing, readChoices(settings))),
        agent,
        preferredAgent: undefined,
      }
    : { ...made, ...mergeChoices({}, readChoices(settings)) };
  await check(undefined, async () => {
    refuseSettings(context, record);
    checkPercentage(definition, record, existing?.compactAt);
    refuseBlindLimits(context, record, record, definition);
    await prepareLaunch(context, record, resolver);
    await check('fallback', () => refuseFallbacks(context, record, resolver));
  });
  return problems;
}

/** Replaces all that can change. The agent is restarted in its conversation if that is needed, and never in the middle of a turn. */
export async function configure(
  context: Context,
  settings: SessionSettings & { readonly owner?: string },
): Promise<Configured> {
  const { name } = settings;
  const before = await loadRecord(context, name);
  if ((before.preferredAgent ?? before.agent) !== settings.agent)
    throw new SessionError(
      'INVALID_INPUT',
      `The agent of ${name} is fixed`,
      'Remove the session first, or choose another name.',
    );
  const fields = withNewChoices(before, replaceChoices(before, readChoices(settings)));
  const [problem] = fields ? await checkSettings(context, settings) : [];
  if (problem)
    throw new SessionError('INVALID_INPUT', problem.message, problem.hint ?? 'Nothing was changed.');

  const owner = settings.owner ?? before.owner;
  const record = await context.withSessionLock(name, async () => {
    const current = await loadRecord(context, name);
    const changed = {
      ...current,
      ...withNewChoices(current, replaceChoices(current, readChoices(settings))),
      owner,
    };
    // In one write, so that whoever goes on with the queue restarts the agent first, even if this process dies.
    return patchRecord(context, current, {
      ...changed,
      reloadAt: findPendingChoices(changed).length > 0 ? context.now() : undefined,
    });
  });
  if (record.reloadAt === undefined) return ensureDrainer(context, name).then(() => ({ applies: 'now' }));
  if (!(await observeSession(context, name)).isAlive) return { applies: 'at-start' };

  const isReloaded = await reload(context, record).finally(() => ensureDrainer(context, name));
  return { applies: isReloaded ? 'now' : 'after-turn' };
}

/** Restarts the agent with its new settings, if it is between turns, and says whether it has them. Prompts wait until it has. */
export async function reload(context: Context, record: SessionRecord): Promise<boolean> {
  const isDue = (now: Awaited<ReturnType<typeof observeSession>>): boolean =>
    now.record.reloadAt !== undefined && now.isAlive && (isBetweenTurns(now) || now.state === 'starting');
  try {
    await relaunch(
      context,
      record,
      isDue,
      {},
      {
        note: `${record.name} was started again, with ${findPendingChoices(record).length > 0 ? 'new settings' : 'a new journal'}`,
      },
    );
  } catch (error) {
    await patchRecord(context, record, { reloadAt: context.now() + RELOAD_RETRY_MS });
    throw error;
  }
  return (await loadRecord(context, record.name)).reloadAt === undefined;
}
