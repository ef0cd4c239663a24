import { realpathSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { isCredentialName } from '@slipway/env-layers';
import type { Warning } from '@slipway/launch';
import { withLock } from '@slipway/store';
import { createWorktree, locateCheckout, removeWorktree, type GitAccess } from '@slipway/workspace';
import type { Context } from './context.js';
import { ensureDrainer } from './drain.js';
import { SessionError } from './error.js';
import { launch, prepare, settleStart, terminate, type Prepared } from './launch.js';
import { inspect, isLive, notRunning, type Observation } from './observe.js';
import { checkName, findRecord, loadRecord, patchRecord, saveRecord, type SessionRecord } from './record.js';
import { describe } from './status.js';
import type { Started, StartOptions } from './types.js';

export async function start(context: Context, options: StartOptions): Promise<Started> {
  const { name, agent, args = [], env = {} } = options;
  const resolver = await context.resolver(options.cwd);
  const { credentials } = resolver.catalog.get(agent);
  const secret = Object.keys(env).find((key) => isCredentialName(key) || credentials.includes(key));
  if (secret)
    throw new SessionError(
      'INVALID_INPUT',
      `${secret} looks like a credential, and a session's variables are stored with it`,
      `Use \`slipway vars set ${agent} ${secret}\`.`,
    );

  // Not the session's own lock, which senders need: a checkout may take minutes.
  return withLock(
    join(context.home.run, `start-${checkName(name)}`),
    async () => {
      const wanted = { args: [...args], env: { ...env } };
      const existing = await findRecord(context, name);
      if (!existing)
        return create(
          context,
          {
            name,
            agent,
            cwd: resolver.cwd,
            ...wanted,
            desired: 'running',
            createdAt: Date.now(),
            startedAt: Date.now(),
          },
          options.worktree,
        );

      const clash = !options.ensure
        ? 'exists'
        : existing.agent !== agent
          ? `runs ${existing.agent}`
          : undefined;
      if (clash)
        throw new SessionError(
          'SESSION_EXISTS',
          `The session ${name} ${clash} already`,
          options.ensure
            ? 'Remove it first.'
            : 'Add --ensure to start it only if it is not running, or remove it first.',
        );
      const isChanged = JSON.stringify(wanted) !== JSON.stringify({ args: existing.args, env: existing.env });
      const result = await relaunch(
        context,
        isChanged ? await patchRecord(context, existing, wanted) : existing,
        (seen) => !isLive(seen),
      );
      const notes = [
        isChanged &&
          !result.launched &&
          `${name} is running with other arguments or variables; the new ones apply when it is restarted`,
        !existing.worktree &&
          resolve(existing.cwd) !== resolver.cwd &&
          `${name} stays in its own folder, ${existing.cwd}`,
      ];
      return {
        ...result,
        warnings: [
          ...result.warnings,
          ...notes.flatMap((message) => (message ? [{ code: 'SESSION_DIFFERS', message }] : [])),
        ],
      };
    },
    { timeoutMs: 600_000, signal: context.options.signal },
  );
}

/** Starts a session again with its conversation, if `isDue` still holds once it is locked. A failure leaves the old agent, and is noted. */
export async function relaunch(
  context: Context,
  record: SessionRecord,
  isDue: (seen: Observation) => boolean,
  fields: Pick<SessionRecord, 'conversation' | 'crashes'> = {},
): Promise<Started> {
  const { name } = record;
  const tmux = await context.tmux();
  const look = async (): Promise<Observation> => {
    const seen = await inspect(context, tmux, name);
    if (seen.state === 'unknown') throw notRunning(seen);
    return seen;
  };

  let prepared: Prepared | undefined;
  try {
    const ready = isDue(await look()) ? await prepare(context, record) : undefined;
    prepared =
      ready &&
      (await context.lock(name, async () => {
        const seen = await look();
        if (!isDue(seen)) return undefined;
        await terminate(tmux, seen);
        await launch(context, { ...seen.record, crashes: undefined, ...fields }, ready);
        return ready;
      }));
  } catch (error) {
    const { code = 'FAILED', message, hint } = error as Error & { code?: string; hint?: string };
    if (!context.options.signal?.aborted)
      await loadRecord(context, name)
        .then((now) => patchRecord(context, now, { problem: { code, message, hint } }))
        .catch(() => {});
    throw error;
  }
  return report(context, name, prepared);
}

/** For git in a session's repository, with the managed credentials that a checkout of large files may need. */
export async function gitAccess(context: Context, repository: string): Promise<GitAccess> {
  const resolver = await context.resolver(repository);
  const { env } = await resolver.resolve({ unattended: true });
  return {
    env,
    keepSshCommand: resolver.preferences.git.keepSshCommand,
    scriptFolder: context.home.gitScripts,
    signal: context.options.signal,
  };
}

async function create(context: Context, given: SessionRecord, inWorktree = false): Promise<Started> {
  const record = inWorktree ? await moveToWorktree(context, given) : given;
  let prepared: Prepared;
  try {
    prepared = await prepare(context, record);
    const ready = prepared;
    await context.lock(record.name, () => launch(context, record, ready));
  } catch (error) {
    // A first start that fails leaves nothing, so it can simply be repeated.
    await context
      .tmux()
      .then((tmux) => tmux.killSession(record.name))
      .catch(() => {});
    await saveRecord(context, record.name, null).catch(() => {});
    if (record.worktree) await removeWorktree(record.worktree, { env: context.env }).catch(() => {});
    throw error;
  }
  return report(context, record.name, prepared);
}

async function moveToWorktree(context: Context, record: SessionRecord): Promise<SessionRecord> {
  const cwd = realpathSync(record.cwd);
  const repository = locateCheckout(cwd)?.root;
  if (!repository)
    throw new SessionError('INVALID_INPUT', `${cwd} is not in a git repository`, 'A worktree needs one.');
  const path = join(context.home.root, 'worktrees', record.name);
  const worktree = await createWorktree(
    { repository, path, branch: `slipway/${record.name}` },
    await gitAccess(context, repository),
  );
  return { ...record, worktree, cwd: join(path, relative(repository, cwd)) };
}

async function report(context: Context, name: string, prepared?: Prepared): Promise<Started> {
  const tmux = await context.tmux();
  const seen = await (prepared ? settleStart(context, name) : inspect(context, tmux, name));
  if (isLive(seen)) await ensureDrainer(context, name);
  return {
    session: await describe(context, tmux, seen),
    launched: prepared !== undefined,
    warnings: prepared ? [...prepared.plan.warnings, ...findLostCredentials(context, prepared)] : [],
  };
}

function findLostCredentials({ env }: Context, { plan: { resolution } }: Prepared): Warning[] {
  const { id, credentials = [] } = resolution.agent ?? {};
  return credentials
    .filter((name) => env[name] && resolution.explain(name) === undefined)
    .map((name) => ({
      code: 'CREDENTIAL_NOT_INHERITED',
      message: `${name} is set here, but a session inherits nothing from its caller`,
      hint: `Store it with \`slipway vars set ${id} ${name}\`, then restart the session.`,
    }));
}
