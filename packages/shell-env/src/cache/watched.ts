import { readdirSync, readFileSync, statSync, type Stats } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Env } from '@slipway/env-layers';
import { describeShell } from '@slipway/exec-line';
import { readWatches } from '../probe/direnv.js';
import { MISE_FILES, miseTrustFolder } from '../probe/mise.js';
import type { Start } from '../probe/start.js';
import { orNothing } from '../or-nothing.js';

/** For each path, a text that changes when the file does. */
export type Stamps = ReadonlyMap<string, string>;

const FOLDER_FILES = ['.envrc', ...MISE_FILES, '.tool-versions', '.nvmrc', '.node-version'];
const SOURCED = /(?:^|[\s;&|])(?:source|\.)\s+["']?(~|\$\{?\w+\}?)?["']?(\/[^\s"';&|$*)]+)/g;
const MOST_FILES = 500;
const LARGEST_SCANNED = 256 * 1024;

/** Stamps the start-up files, the files that they source by a literal path, and those of direnv and mise. */
export function stampStartupFiles({ shell, cwd }: Start, env: Env): Stamps {
  const scripts = withSourcedFiles(describeShell(shell).startupFiles(env), env);
  const local = ancestors(cwd).flatMap((folder) => FOLDER_FILES.map((name) => join(folder, name)));
  const paths = [...scripts, ...local, miseTrustFolder(env), ...readWatches(env).map(({ path }) => path)];
  return new Map(paths.map((path) => [path, stamp(path)]));
}

/** These files and folders, the files in the folders, and what any of them sources by a literal path. */
export function withSourcedFiles(paths: readonly string[], env: Env): Set<string> {
  const scripts = new Set(paths.flatMap((path) => [path, ...filesIn(path)]));
  for (const script of scripts) {
    if (scripts.size < MOST_FILES) for (const file of sourcedBy(script, env)) scripts.add(file);
  }
  return scripts;
}

export function isUnchanged(stamps: Stamps): boolean {
  return [...stamps].every(([path, before]) => stamp(path) === before);
}

function stamp(path: string): string {
  const stats = statOf(path);
  if (!stats) return '';
  return stats.isDirectory()
    ? filesIn(path).join()
    : `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`;
}

export function filesIn(folder: string): string[] {
  if (!statOf(folder)?.isDirectory()) return [];
  const names = orNothing(() => readdirSync(folder)) ?? [];
  // nu keeps its history beside its config.
  return names.filter((name) => !name.startsWith('history')).map((name) => join(folder, name));
}

function sourcedBy(script: string, env: Env): string[] {
  const stats = statOf(script);
  if (!stats?.isFile() || stats.size > LARGEST_SCANNED) return [];
  return [...(orNothing(() => readFileSync(script, 'utf8')) ?? '').matchAll(SOURCED)].flatMap(
    ([, head, rest]) => {
      const base = head ? env[head === '~' ? 'HOME' : head.replace(/\W/g, '')] : '';
      return base === undefined ? [] : [`${base}${rest}`];
    },
  );
}

export function ancestors(folder: string): string[] {
  return folder === dirname(folder) ? [folder] : [folder, ...ancestors(dirname(folder))];
}

function statOf(path: string): Stats | undefined {
  return orNothing(() => statSync(path, { throwIfNoEntry: false }));
}
