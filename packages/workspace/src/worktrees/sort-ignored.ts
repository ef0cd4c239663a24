// What becomes of a removed worktree's ignored files. Most are only set aside with the rest, so a wrong guess loses nothing.
import { existsSync, lstatSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { cp, link, mkdir } from 'node:fs/promises';
import { basename, dirname, join, relative } from 'node:path';
import { findRepositories } from '../discover.js';
import { ENV_FILE, listIgnored } from './ignored-files.js';
import { readIfThere } from './locate.js';
import type { Subject } from './stakes.js';

/** Paths within the worktree. */
export interface SortedFiles {
  /** Folders that a program makes again. */
  readonly rebuilt: string[];
  readonly handwritten: string[];
}

const BUILD_OUTPUT =
  /^(node_modules|bower_components|vendor|Pods|dist|build|_build|out|target|obj|coverage|htmlcov|\.?venv|__pycache__|.+\.egg-info|\.(next|nuxt|svelte-kit|turbo|vite|yarn|pnpm-store|gradle|tox|direnv|dart_tool|nyc_output|\w*[_-]?cache)|\.DS_Store)$|\.(o|a|so|dylib|class|py[co]|tsbuildinfo|log)$/;
const LOCAL_SETTINGS = /^\.env(rc)?$|\.local(\.(json5?|jsonc|ya?ml|toml|ini|conf|env))?$/;
// https://bford.info/cachedir/
const CACHE_SIGNATURE = 'Signature: 8a477f597d28d172789f06886806bc55';
const MOST_COMPARED_BYTES = 16 * 1024 * 1024;

/** In the worktree and its submodules. `checkout` is where plain copies came from. */
export async function sortIgnored(
  { gitIn, path: worktree, admin }: Subject,
  checkout: string,
): Promise<SortedFiles> {
  const [rebuilt, handwritten] = [new Set<string>(), new Set<string>()];
  function visit(path: string, isInOutput: boolean, isInRepository: boolean): void {
    const [full, name] = [join(worktree, path), basename(path)];
    const isOutput = isInOutput || (BUILD_OUTPUT.test(name) && !ENV_FILE.test(name));
    if (!lstatSync(full, { throwIfNoEntry: false })?.isDirectory()) {
      if ((!isOutput || LOCAL_SETTINGS.test(name)) && !isPlainCopy(full, join(checkout, path)))
        handwritten.add(path);
      return;
    }
    // A repository in an ignored folder may track anything.
    const mayBeTracked = isInRepository || existsSync(join(full, '.git'));
    if (!mayBeTracked && isRebuilt(full)) rebuilt.add(path);
    else for (const child of listIfReadable(full)) visit(join(path, child), isOutput, mayBeTracked);
  }

  const own = admin && { GIT_DIR: admin.folder, GIT_WORK_TREE: worktree };
  for (const repository of new Set([worktree, ...(await findRepositories(worktree, 0))]))
    for (const entry of await listIgnored(gitIn(repository, repository === worktree ? own : {}))) {
      const path = relative(worktree, join(repository, entry));
      // Git also lists the files of a folder that has only ignored ones.
      if (![...rebuilt].some((folder) => path.startsWith(`${folder}/`)))
        visit(path, path.includes('node_modules/'), false);
    }
  return { rebuilt: [...rebuilt], handwritten: [...handwritten] };
}

function isRebuilt(folder: string): boolean {
  const tag = join(folder, 'CACHEDIR.TAG');
  const hasTag = listIfReadable(folder).includes('CACHEDIR.TAG') && lstatSync(tag).isFile();
  return (
    basename(folder) === 'node_modules' || (hasTag && Boolean(readIfThere(tag)?.startsWith(CACHE_SIGNATURE)))
  );
}

function listIfReadable(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** As a hard link where that works, which takes no room. */
export async function keepFile(from: string, to: string): Promise<void> {
  await mkdir(dirname(to), { recursive: true, mode: 0o700 });
  const copy = (): Promise<void> => cp(from, to, { verbatimSymlinks: true });
  await (lstatSync(from).isSymbolicLink() ? copy() : link(from, to).catch(copy));
}

function isPlainCopy(file: string, original: string): boolean {
  try {
    const stats = lstatSync(file);
    if (stats.isSymbolicLink()) return readlinkSync(file) === readlinkSync(original);
    // A socket or a FIFO has nothing to keep.
    return (
      !stats.isFile() ||
      (stats.size <= MOST_COMPARED_BYTES && readFileSync(file).equals(readFileSync(original)))
    );
  } catch {
    return false;
  }
}
