import { existsSync, mkdirSync, realpathSync, rmSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { canonicalFolder, type Warning } from '@slipway/launch';
import { readRecord, updateRecord } from '@slipway/store';
import { runProcess } from '@slipway/subprocess';
import { createWorktree, locateCheckout, removeWorktree, type GitAccess } from '@slipway/workspace';
import * as z from 'zod/mini';
import type { Context } from '../context.js';
import { SessionError } from '../error.js';
import type { SessionRecord } from '../records/session.js';
import { findFullDisk } from '../room/full-disk.js';
import { ensureReserve, releaseReserve } from '../room/reserve.js';
import { nameEntry } from '../trash/entries.js';
import type { StartOptions } from '../types.js';
import { planFor } from './shell.js';

type Made = Pick<SessionRecord, 'worktree' | 'keepsBranch'>;

const SETUP_TIMEOUT_MS = 3_600_000;
const text = z.string();
const UNFINISHED = {
  version: 2,
  schema: z.object({
    worktree: z.optional(z.object({ repository: text, path: text, branch: text })),
    keepsBranch: z.optional(z.boolean()),
  }),
};

/** It stands for as long as a worktree is being set up, so that the next start can undo one whose starter was killed. */
const unfinishedFileOf = ({ home }: Context, name: string): string =>
  join(home.state, 'unfinished', `${name}.json`);

export function refuseStrayOptions({ worktree, base, branch, setup }: StartOptions): void {
  const [given] = Object.entries({ base, branch, setup }).find(([, value]) => value !== undefined) ?? [];
  if (given && !worktree)
    throw new SessionError('INVALID_INPUT', `--${given} is for a new worktree`, 'Add --worktree.');
}

/** Makes the session's worktree and sets it up, and gives the record that works in it. A failure leaves nothing. */
export async function moveToWorktree(
  context: Context,
  record: SessionRecord,
  options: StartOptions,
): Promise<{ record: SessionRecord; warnings: readonly Warning[] }> {
  const { name } = record;
  const cwd = realpathSync(record.cwd);
  const isBare = ['HEAD', 'objects', 'refs'].every((entry) => existsSync(join(cwd, entry)));
  const checkout = isBare ? cwd : locateCheckout(cwd)?.root;
  if (!checkout)
    throw new SessionError('INVALID_INPUT', `${cwd} is not in a git repository`, 'A worktree needs one.');

  await ensureReserve(context).catch(() => {});
  const unfinished = unfinishedFileOf(context, name);
  await discardWorktree(context, (await readRecord(unfinished, UNFINISHED).catch(() => undefined)) ?? {});
  const { base, branch = `slipway/${name}`, setup } = options;
  const wanted = { repository: checkout, path: join(context.home.root, 'worktrees', name), branch };
  const {
    path,
    isReused,
    warnings = [],
  } = await createWorktree(
    { ...wanted, base, reuseBranch: options.branch !== undefined },
    await gitAccess(context, checkout),
  );
  // The checkout may itself be a worktree, and be removed before this one.
  const made = { worktree: { repository: canonicalFolder(checkout), path, branch }, keepsBranch: isReused };
  const moved = { ...record, ...made, copiedFrom: checkout, cwd: join(path, relative(checkout, cwd)) };
  try {
    // The folder may hold only ignored files, or be missing from that branch.
    mkdirSync(moved.cwd, { recursive: true });
    if (setup !== undefined) {
      await updateRecord(unfinished, UNFINISHED, () => made);
      await runSetup(context, moved, setup, options.onSetupOutput);
    }
    return { record: moved, warnings };
  } catch (error) {
    await discardWorktree(context, made);
    throw error;
  } finally {
    rmSync(unfinished, { force: true });
  }
}

async function runSetup(
  context: Context,
  record: SessionRecord,
  setup: string,
  onOutput?: (text: string) => void,
): Promise<void> {
  const { command, args, env, cwd, resolution } = await planFor(context, record, {
    command: ['/bin/sh', '-c', setup],
  });
  let unfinishedLine = '';
  const { exitCode, signal, stopped, stdout, stderr } = await runProcess([command, ...args], {
    env,
    cwd,
    timeoutMs: SETUP_TIMEOUT_MS,
    maxOutputBytes: 256 * 1024 * 1024,
    signal: context.options.signal,
    // By whole lines, so that no secret is cut before it is found.
    onOutput(chunk) {
      const all = unfinishedLine + chunk;
      const end = Math.max(all.lastIndexOf('\n'), all.lastIndexOf('\r')) + 1;
      unfinishedLine = all.slice(end);
      if (end > 0) onOutput?.(resolution.redact(all.slice(0, end)));
    },
  });
  if (unfinishedLine) onOutput?.(`${resolution.redact(unfinishedLine)}\n`);
  if (exitCode === 0 && !stopped) return;

  const how =
    stopped === 'timeout'
      ? 'did not finish in an hour'
      : `ended with ${signal ? `signal ${signal}` : `status ${exitCode}`}`;
  const said = onOutput
    ? ''
    : resolution
        .redact((stderr || stdout).slice(-5000))
        .trim()
        .split('\n')
        .slice(-5)
        .join('\n');
  throw new SessionError(
    'START_FAILED',
    `The setup command ${how}${said && `:\n${said}`}`,
    'No agent was started, and the worktree is in the trash. Mend the cause, and start again.',
  );
}

/** For one in which no agent has worked. Its setup may have, or its user since a start was killed, so it goes to the trash too. */
export async function discardWorktree(context: Context, { worktree, keepsBranch }: Made): Promise<void> {
  if (!worktree) return;
  const setAside = { folder: nameEntry(context, basename(worktree.path)).folder };
  const discard = (): Promise<void> =>
    removeWorktree({ ...worktree, force: true, keepBranch: keepsBranch, setAside }, { env: context.env });
  await discard()
    .catch(async (error: unknown) => {
      // The setup may have failed because it filled the disk.
      if (findFullDisk(error, [context.home.root, worktree.repository]) === undefined) return;
      await releaseReserve(context);
      await discard();
    })
    .catch(() => {});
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

/** For git that fetches nothing. A broken shell or broken preferences must not stand in the way of a removal. */
export function localGitAccess(context: Context, repository: string): Promise<GitAccess> {
  const { signal } = context.options;
  return gitAccess(context, repository).catch(() => ({ env: context.env, signal }));
}
