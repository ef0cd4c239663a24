import { createGitRunner } from '@slipway/git-env';
import type { Env } from '@slipway/env-layers';
import type { Worktree } from './worktree.js';

const git = createGitRunner();

/** What a worktree has that its base lacks, committed or not. `base` is a ref of the repository. Default: what is checked out there. */
export async function countWork(
  { repository, path }: Pick<Worktree, 'repository' | 'path'>,
  base: string | undefined,
  { env, signal }: { readonly env: Env; readonly signal?: AbortSignal },
): Promise<{ files: number; commits: number }> {
  const run = (cwd: string, ...args: string[]): Promise<string> =>
    git.run(args, { cwd, env: { ...env, GIT_OPTIONAL_LOCKS: '0' }, signal });
  const tip = (
    await run(repository, 'rev-parse', '--verify', '--end-of-options', `${base ?? 'HEAD'}^{commit}`)
  ).trim();
  const [commits, committed, status] = await Promise.all([
    run(path, 'rev-list', '--count', `${tip}..HEAD`),
    run(path, 'diff', '--name-only', '--no-renames', '-z', `${tip}...HEAD`),
    // Unlike a diff of the files, this leaves the index alone.
    run(path, 'status', '--porcelain', '--no-renames', '--untracked-files=all', '-z'),
  ]);
  const files = new Set([...committed.split('\0'), ...status.split('\0').map((line) => line.slice(3))]);
  files.delete('');
  return { files: files.size, commits: Number(commits) };
}
