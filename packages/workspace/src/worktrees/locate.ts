// Git keeps a worktree's HEAD, index, reflog, paused operations and submodules in an administrative folder, `.git/worktrees/<name>`.
import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import type { RunGit } from '../comparison.js';

export interface Admin {
  readonly folder: string;
  /** Where git takes its files to be. */
  readonly worktree: string;
}

export interface Location {
  /** The repository's shared git folder. */
  readonly common: string;
  /** Absent if git does not know the path as a worktree. */
  readonly admin?: Admin;
  /** Of the worktrees inside this one, such as an agent makes for its subagents. */
  readonly nested: readonly Admin[];
  readonly others: readonly Admin[];
}

/** From git's side, which works when the worktree's own `.git` file or its whole folder is gone. */
export async function locateWorktree(git: RunGit, path: string): Promise<Location> {
  const common = realpathSync((await git('rev-parse', '--path-format=absolute', '--git-common-dir')).trim());
  const parent = join(common, 'worktrees');
  const all = (existsSync(parent) ? readdirSync(parent) : []).flatMap((name): Admin[] => {
    const folder = join(parent, name);
    const link = readIfThere(join(folder, 'gitdir'));
    return link ? [{ folder, worktree: realPathOf(dirname(resolve(folder, link))) }] : [];
  });
  const real = realPathOf(path);
  return {
    common,
    admin: all.find(({ worktree }) => worktree === real),
    nested: all.filter(({ worktree }) => worktree.startsWith(real + sep)),
    others: all.filter(({ worktree }) => !(worktree + sep).startsWith(real + sep)),
  };
}

/** Without the line end. */
export function readIfThere(file: string): string | undefined {
  try {
    return readFileSync(file, 'utf8').trimEnd();
  } catch {
    return undefined;
  }
}

/** The path need not exist. */
function realPathOf(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(realPathOf(dirname(path)), basename(path));
}
