import { createHash } from 'node:crypto';
import { existsSync, realpathSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { Warning } from '@slipway/launch';
import { withLock } from '@slipway/store';
import { removeWorktree } from '@slipway/workspace';
import type { Context } from '../context.js';
import { findRecord, listNames, type SessionRecord } from '../records/session.js';
import type { Removed, TrashEntry } from '../types.js';
import { localGitAccess } from './worktree.js';

interface Options {
  readonly force: boolean;
  readonly entry: TrashEntry;
  /** Called once nothing is left that could refuse the removal, whether or not there is a worktree. */
  endAgent(): Promise<void>;
}

/** Moves the session's worktree to its entry in the trash. With `force`, one that may not be moved stays, with a warning. */
export async function trashWorktree(
  context: Context,
  record: SessionRecord,
  { force, entry, endAgent }: Options,
): Promise<Pick<Removed, 'kept' | 'warnings'>> {
  const { name, worktree, keepsBranch, copiedFrom } = record;
  const result: Pick<Removed, 'kept' | 'warnings'> = { kept: [], warnings: [] };
  async function leave(why?: string): Promise<typeof result> {
    await endAgent();
    const hint = 'Remove it with `git worktree remove` once nothing needs it.';
    if (why)
      result.warnings.push({ code: 'WORKTREE_KEPT', message: `The worktree is left as it is: ${why}`, hint });
    return result;
  }
  if (!worktree) return leave();
  const { repository, path } = worktree;
  if (!existsSync(repository))
    return leave(existsSync(path) ? `${path} belongs to ${repository}, which is gone` : undefined);

  const folder = join(context.home.root, 'kept', entry.id);
  const removal = {
    ...worktree,
    force,
    keepBranch: keepsBranch,
    usedBy: await listOthersIn(context, name, path),
    setAside: { folder: entry.folder },
    beforeMove: endAgent,
    onWarning: (warning: Warning) => void result.warnings.push(warning),
    keepIgnored: {
      folder,
      copiedFrom,
      onKept: (files: string[]) => files.forEach((file) => result.kept.push(join(folder, file))),
    },
  };
  const access = await localGitAccess(context, repository);
  try {
    // One at a time, or two branches with the same commit would each take the other for its merge.
    const lock = join(
      context.home.run,
      `removal-${createHash('sha256').update(repository).digest('hex').slice(0, 12)}`,
    );
    await withLock(lock, () => removeWorktree(removal, access), {
      timeoutMs: 600_000,
      signal: context.options.signal,
    });
    return result;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!force || (code !== 'WORKTREE_IN_USE' && code !== 'NOT_A_REPOSITORY')) throw error;
    return leave(message);
  }
}

async function listOthersIn(context: Context, name: string, worktree: string): Promise<string[]> {
  const isInside = (folder: string): boolean =>
    existsSync(folder) && (realpathSync(folder) + sep).startsWith(realpathSync(worktree) + sep);
  const others: string[] = [];
  for (const other of existsSync(worktree) ? await listNames(context) : []) {
    const record = other === name ? undefined : await findRecord(context, other).catch(() => undefined);
    if (record && isInside(record.cwd)) others.push(`the session ${other}`);
  }
  return others;
}
