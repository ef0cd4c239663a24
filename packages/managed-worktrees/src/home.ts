import type { GitAccess, Worktree } from '@slipway/workspace';

/** Where the worktrees are kept, and how git is run for them. */
export interface WorktreeHome {
  /** It gets the folders `worktrees`, `trash` and `kept`. */
  readonly root: string;
  /** For the notes of unfinished set-ups. Default: `root`. */
  readonly state?: string;
  /** For locks. Default: `root`. */
  readonly run?: string;
  /** For git, where `gitAccess` is absent, or fails and nothing has to be fetched. */
  readonly env: GitAccess['env'];
  gitAccess?(repository: string): Promise<GitAccess>;
  /** Called when a failed set-up cannot be undone. If it has freed some disk, the undoing is tried again. */
  makeRoom?(error: unknown, repository: string): Promise<boolean>;
  readonly signal?: AbortSignal;
}

/** What to store about a worktree, for its removal. */
export interface ManagedWorktree {
  readonly worktree?: Worktree;
  /** Its branch was the user's before, and is never deleted. */
  readonly keepsBranch?: boolean;
  /** The checkout from which its ignored files were copied. */
  readonly copiedFrom?: string;
}

export interface Warning {
  readonly code: string;
  readonly message: string;
  readonly hint?: string;
}

/** For git that fetches nothing. A broken shell or broken preferences must not stand in the way of a removal. */
export async function localGitAccess(home: WorktreeHome, repository: string): Promise<GitAccess> {
  return (
    (await home.gitAccess?.(repository).catch(() => undefined)) ?? { env: home.env, signal: home.signal }
  );
}
