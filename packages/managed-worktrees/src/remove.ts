import { createHash } from 'node:crypto';
import { existsSync, realpathSync } from 'node:fs';
import { join, sep } from 'node:path';
import { withLock } from '@slipway/store';
import { removeWorktree } from '@slipway/workspace';
import { localGitAccess, type ManagedWorktree, type Warning, type WorktreeHome } from './home.js';
import type { TrashEntry } from './trash.js';

export interface Removal {
  /** From `nameEntry`. */
  readonly entry: TrashEntry;
  /** Even if it holds work. One that may not be moved then stays, with a warning. */
  readonly force?: boolean;
  /** Who else works where. A worktree that holds one of these folders is not moved. */
  readonly users?: readonly { readonly label: string; readonly cwd: string }[];
  /** Called once nothing is left that could refuse the removal, whether or not there is a worktree. */
  readonly beforeMove?: () => Promise<void>;
}

/** Moves a worktree to its entry in the trash. `kept` has the lasting copies of its hand-written ignored files. */
export async function trashWorktree(
  home: WorktreeHome,
  { worktree, keepsBranch, copiedFrom }: ManagedWorktree,
  { entry, force = false, users = [], beforeMove = async () => {} }: Removal,
): Promise<{ kept: string[]; warnings: Warning[] }> {
  const result = { kept: [] as string[], warnings: [] as Warning[] };
  async function leave(why?: string): Promise<typeof result> {
    await beforeMove();
    const hint = 'Remove it with `git worktree remove` once nothing needs it.';
    if (why)
      result.warnings.push({ code: 'WORKTREE_KEPT', message: `The worktree is left as it is: ${why}`, hint });
    return result;
  }
  if (!worktree) return leave();
  const { repository, path } = worktree;
  if (!existsSync(repository))
    return leave(existsSync(path) ? `${path} belongs to ${repository}, which is gone` : undefined);

  const folder = join(home.root, 'kept', entry.id);
  const removal = {
    ...worktree,
    force,
    keepBranch: keepsBranch,
    usedBy: listUsersIn(path, users),
    setAside: { folder: entry.folder },
    beforeMove,
    onWarning: (warning: Warning) => void result.warnings.push(warning),
    keepIgnored: {
      folder,
      copiedFrom,
      onKept: (files: string[]) => files.forEach((file) => result.kept.push(join(folder, file))),
    },
  };
  const access = await localGitAccess(home, repository);
  try {
    // One at a time, or two branches with the same commit would each take the other for its merge.
    const lock = join(
      home.run ?? home.root,
      `removal-${createHash('sha256').update(repository).digest('hex').slice(0, 12)}`,
    );
    await withLock(lock, () => removeWorktree(removal, access), {
      timeoutMs: 600_000,
      signal: home.signal,
    });
    return result;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!force || (code !== 'WORKTREE_IN_USE' && code !== 'NOT_A_REPOSITORY')) throw error;
    return leave(message);
  }
}

function listUsersIn(worktree: string, users: NonNullable<Removal['users']>): string[] {
  const isInside = (folder: string): boolean =>
    existsSync(folder) && (realpathSync(folder) + sep).startsWith(realpathSync(worktree) + sep);
  return existsSync(worktree) ? users.flatMap(({ label, cwd }) => (isInside(cwd) ? [label] : [])) : [];
}
