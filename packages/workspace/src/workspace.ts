import { realpathSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import { GitError, type GitLayer } from '@slipway/git-env';
import { openGit, type GitAccess } from './access.js';
import { findRepositories, findRepository, isSubmodule } from './discover.js';
import { createTracker, type RepositoryStatus, type Tracker } from './tracker.js';

export interface WorkspaceOptions extends GitAccess {
  readonly root: string;
  /** A ref to compare with, such as `origin/main`. */
  readonly target?: string;
  /** How many folders down to look for repositories. Default: 4. */
  readonly depth?: number;
}

/** With an `error` from the fetch it has a status too; with one from the status it has none. */
export interface RepositoryReport extends Partial<RepositoryStatus>, Pick<Tracker, 'path' | 'kind'> {
  readonly error?: Pick<GitError, 'code' | 'message' | 'hint'>;
}

export interface Workspace {
  /** Sorted by path. */
  readonly trackers: readonly Tracker[];
  readonly warnings: GitLayer['warnings'];
  /** Adds the repositories that have appeared, and drops those that are gone. */
  rescan(): Promise<void>;
  /** The tracker of the repository that holds a path under the root, made now if the scan did not reach it. */
  trackerFor(path: string): Tracker | undefined;
  /** Every tracker's status. One that fails spoils no other. */
  poll(options?: { readonly fetch?: boolean }): Promise<RepositoryReport[]>;
}

/** Tracks the repository that holds `root`, if one does, and those under it. */
export async function openWorkspace(options: WorkspaceOptions): Promise<Workspace> {
  const git = openGit(options);
  const { target, depth = 4 } = options;
  const root = realpathSync(options.root);
  const { env, warnings } = await git.layerFor(root);
  const trackers = new Map<string, Tracker>();

  function track(path: string): Tracker {
    const kind = path.length <= root.length ? 'root' : isSubmodule(path) ? 'submodule' : 'nested';
    const tracker = trackers.get(path) ?? createTracker(path, kind, git, env, target);
    trackers.set(path, tracker);
    return tracker;
  }

  const workspace: Workspace = {
    get trackers() {
      return [...trackers.values()].sort((a, b) => (a.path < b.path ? -1 : 1));
    },
    warnings,
    async rescan() {
      for (const path of [findRepository(root), ...(await findRepositories(root, depth))])
        if (path) track(path);
      for (const path of trackers.keys()) if (findRepository(path) !== path) trackers.delete(path);
    },
    trackerFor(path) {
      const full = resolve(root, path);
      const repository = (full + sep).startsWith(root.replace(/\/?$/, sep))
        ? findRepository(full)
        : undefined;
      return repository === undefined ? undefined : track(repository);
    },
    poll: ({ fetch = false } = {}) =>
      Promise.all(workspace.trackers.map((tracker) => report(tracker, fetch))),
  };
  await workspace.rescan();
  return workspace;
}

async function report(tracker: Tracker, fetch: boolean): Promise<RepositoryReport> {
  const describe = (error: unknown): Pick<RepositoryReport, 'error'> => {
    if (!(error instanceof GitError)) throw error;
    return { error: { code: error.code, message: error.message, hint: error.hint } };
  };
  const fetched = fetch ? await tracker.fetch().then(() => ({}), describe) : {};
  return { path: tracker.path, kind: tracker.kind, ...fetched, ...(await tracker.status().catch(describe)) };
}
