// git-crypt looks for its keys in the worktree's own administrative folder. A new one has none, so its checkout fails.
import { existsSync, mkdirSync, readdirSync, realpathSync, symlinkSync } from 'node:fs';
import { basename, join, relative, resolve } from 'node:path';
import type { RunGit } from '../comparison.js';

const KEYS = 'git-crypt/keys';

/** The key files of an unlocked repository. Those of the main checkout come first, since they outlive any worktree. */
export async function findGitCryptKeys(git: RunGit, checkout: string): Promise<string[]> {
  const folders = (await git('rev-parse', '--git-common-dir', '--git-dir')).trim().split('\n');
  const keys = folders
    .map((folder) => resolve(checkout, folder, KEYS))
    .flatMap((folder) => (existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : []))
    .filter((key) => existsSync(key));
  return keys.filter((key, index) => index === keys.findIndex((other) => basename(other) === basename(key)));
}

/**
 * Gives the keys to a worktree that was added with `--no-checkout`, and checks it out. Each is a link: a copy would
 * outlive `git-crypt lock` and go into the trash, and through a link to their folder a `lock` here would delete the originals.
 */
export async function checkOutWithKeys(git: RunGit, keys: readonly string[]): Promise<void> {
  const folder = join((await git('rev-parse', '--absolute-git-dir')).trim(), KEYS);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  for (const key of keys)
    symlinkSync(relative(realpathSync(folder), realpathSync(key)), join(folder, basename(key)));
  await git('reset', '--hard', '--quiet', '--no-recurse-submodules');
}

/** As `git worktree add` would have, but for `--no-checkout`. */
export async function runCheckoutHook(git: RunGit, path: string): Promise<void> {
  const hook = (await git('rev-parse', '--git-path', 'hooks/post-checkout')).trim();
  if (!existsSync(resolve(path, hook))) return;
  const head = (await git('rev-parse', 'HEAD')).trim();
  await git('hook', 'run', '--ignore-missing', 'post-checkout', '--', '0'.repeat(head.length), head, '1');
}
