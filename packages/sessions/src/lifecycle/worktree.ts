import { realpathSync } from 'node:fs';
import { advise } from '@slipway/errors';
import { canonicalFolder, type Warning } from '@slipway/launch';
import * as worktrees from '@slipway/managed-worktrees';
import { planFor, type Context, type StartOptions } from '@slipway/session-core';
import {
  ensureReserve,
  findFullDisk,
  releaseReserve,
  SessionError,
  type SessionRecord,
} from '@slipway/session-store';
import { locateCheckout, type GitAccess } from '@slipway/workspace';

export function worktreeHomeOf(context: Context): worktrees.WorktreeHome {
  return {
    ...context.home,
    env: context.env,
    signal: context.options.signal,
    gitAccess: (repository) => gitAccess(context, repository),
    async makeRoom(error, repository) {
      const isFull = findFullDisk(error, [context.home.root, repository]) !== undefined;
      if (isFull) await releaseReserve(context);
      return isFull;
    },
  };
}

export function refuseStrayOptions({ worktree, base, branch, setup }: StartOptions): void {
  const [given] = Object.entries({ base, branch, setup }).find(([, value]) => value !== undefined) ?? [];
  if (given && !worktree)
    throw new SessionError(
      'INVALID_INPUT',
      `A ${given} is only for a new worktree`,
      advise`Add ${{ action: 'set-option', option: 'worktree' }}.`,
    );
}

/** Gives the checkout. */
export function refuseNoRepository(cwd: string): string {
  const checkout = worktrees.findCheckout(cwd);
  if (checkout) return checkout;
  throw new SessionError('INVALID_INPUT', `${cwd} is not in a git repository`, 'A worktree needs one.');
}

/** Makes the session's worktree and sets it up, and gives the record that works in it. A failure leaves nothing. */
export async function moveToWorktree(
  context: Context,
  record: SessionRecord,
  { base, branch, setup, onSetupOutput: onOutput }: StartOptions,
): Promise<{ record: SessionRecord; warnings: readonly Warning[] }> {
  const cwd = realpathSync(record.cwd);
  const checkout = refuseNoRepository(cwd);
  const origin = { cwd, base, branch, setup, from: locateCheckout(cwd)?.branch };

  async function runSetup(moved: SessionRecord, script: string): Promise<void> {
    const plan = await planFor(context, moved, { command: ['/bin/sh', '-c', script] });
    const { signal } = context.options;
    const failure = await worktrees.runSetup({ ...plan, redact: plan.resolution.redact, onOutput, signal });
    const hint = 'No agent was started, and the worktree is in the trash. Mend the cause, and start again.';
    if (failure) throw new SessionError('START_FAILED', failure, hint);
  }

  await ensureReserve(context).catch(() => {});
  const { placed, warnings } = await worktrees.createNamedWorktree(worktreeHomeOf(context), {
    name: record.name,
    checkout,
    cwd,
    repository: canonicalFolder(checkout),
    base,
    branch,
    setUp: setup === undefined ? undefined : (made) => runSetup({ ...record, ...made }, setup),
  });
  return { record: { ...record, ...placed, origin }, warnings };
}

export function discardWorktree(context: Context, record: SessionRecord): Promise<void> {
  return worktrees.discardWorktree(worktreeHomeOf(context), record);
}

/** For git in a session's repository, with the managed credentials that a checkout of large files may need. */
export async function gitAccess(context: Context, repository: string): Promise<GitAccess> {
  const resolver = await context.resolver(repository, { startsNothing: true });
  const { env } = await resolver.resolve({ unattended: true, rows: false });
  return {
    env,
    keepSshCommand: resolver.preferences.git.keepSshCommand,
    scriptFolder: context.home.gitScripts,
    signal: context.options.signal,
  };
}

export function localGitAccess(context: Context, repository: string): Promise<GitAccess> {
  return worktrees.localGitAccess(worktreeHomeOf(context), repository);
}
