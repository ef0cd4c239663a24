import { dirname } from 'node:path';
import type { Env } from '@slipway/env-layers';
import type { Git } from './access.js';
import { createComparison, orMissing, type RunGit } from './comparison.js';
import { parseStatus, STATUS_ARGS, type ChangedFile, type Porcelain } from './porcelain.js';

export interface RepositoryStatus {
  /** `null` when HEAD is detached. */
  readonly branch: string | null;
  /** `null` before the first commit. */
  readonly head: string | null;
  readonly files: readonly ChangedFile[];
  /** What it is compared with: the workspace's target, the branch's upstream, or the default branch of origin. */
  readonly target: string | null;
  /** `null` when the target does not exist. */
  readonly ahead: number | null;
  readonly behind: number | null;
}

/** One repository. Its methods throw `GitError`. */
export interface Tracker {
  readonly path: string;
  readonly kind: 'root' | 'nested' | 'submodule';
  /** Takes no lock, so it never gets in an agent's way. */
  status(): Promise<RepositoryStatus>;
  /** Updates the target from its remote, and nothing else. */
  fetch(): Promise<void>;
}

/** The one place where trackers are made. */
export function createTracker(
  path: string,
  kind: Tracker['kind'],
  git: Git,
  rootEnv: Env,
  wanted?: string,
): Tracker {
  // The ceiling keeps a broken repository from answering with its parent's state.
  const detach = (env: Env): Env =>
    Object.freeze({ ...env, GIT_OPTIONAL_LOCKS: '0', GIT_CEILING_DIRECTORIES: dirname(path) });
  const using =
    (env: Env): RunGit =>
    (...args) =>
      git.runner.run(args, { cwd: path, env, signal: git.signal });
  const run = using(detach(rootEnv));
  const compare = createComparison(run);

  let originDefault: { name?: string } | undefined;
  async function targetOf({ upstream }: Porcelain): Promise<string | undefined> {
    if (wanted ?? upstream) return wanted ?? upstream;
    originDefault ??= {
      name: (
        await run('symbolic-ref', '--quiet', '--short', 'refs/remotes/origin/HEAD').catch(orMissing)
      )?.trim(),
    };
    return originDefault.name;
  }

  return {
    path,
    kind,
    async status() {
      const state = parseStatus(await run(...STATUS_ARGS));
      const { branch, head, files } = state;
      const target = await targetOf(state);
      const counts =
        target === state.upstream ? state.counts : head && target ? await compare(head, target) : undefined;
      return {
        branch,
        head,
        files,
        target: target ?? null,
        ahead: counts?.ahead ?? null,
        behind: counts?.behind ?? null,
      };
    },
    async fetch() {
      originDefault = undefined;
      const target = (wanted ?? (await targetOf(parseStatus(await run(...STATUS_ARGS)))))?.replace(
        /^(refs\/)?remotes\//,
        '',
      );
      const remotes = (await run('remote')).split('\n').sort((a, b) => b.length - a.length);
      const remote = remotes.find((name) => name && target?.startsWith(`${name}/`));
      if (!target || !remote) return;

      const refspec = `+refs/heads/${target.slice(remote.length + 1)}:refs/remotes/${target}`;
      const flags = [
        '--quiet',
        '--no-tags',
        '--no-write-fetch-head',
        '--no-recurse-submodules',
        '--no-auto-maintenance',
      ];
      await using(detach((await git.layerFor(path)).env))('fetch', ...flags, '--', remote, refspec);
    },
  };
}
