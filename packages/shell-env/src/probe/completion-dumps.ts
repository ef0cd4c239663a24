// compinit replaces its dump when `fpath` is not what it was, and a terminal often has folders there that a probe lacks.
// The next terminal would then spend a second on making it again, or under `compinit -C` lack those completions.
import {
  closeSync,
  existsSync,
  fstatSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import type { Env } from '@slipway/env-layers';
import { orNothing } from '../or-nothing.js';

/** Holds zsh's completion dumps open, which costs no copy. It gives the function that puts back those that were replaced. */
export function holdCompletionDumps(env: Env): () => void {
  const held = new Map<string, number>();
  for (const path of findDumps(env)) orNothing(() => held.set(path, openSync(path, 'r')));

  return () => {
    for (const [path, descriptor] of held) {
      orNothing(() => {
        // zsh would prefer a compiled copy of the probe's dump.
        if (putBack(path, descriptor) && !held.has(`${path}.zwc`)) rmSync(`${path}.zwc`, { force: true });
      });
      closeSync(descriptor);
    }
  };
}

function findDumps({ HOME = '/', ZDOTDIR, XDG_CACHE_HOME, XDG_CONFIG_HOME }: Env): string[] {
  const cache = XDG_CACHE_HOME ?? `${HOME}/.cache`;
  const config = XDG_CONFIG_HOME ?? `${HOME}/.config`;
  return [ZDOTDIR ?? HOME, `${config}/zsh`, cache, `${cache}/zsh`, `${cache}/prezto`]
    .filter((folder) => existsSync(folder))
    .flatMap((folder) =>
      (orNothing(() => readdirSync(folder)) ?? [])
        // One that ends in a host and a process's id is still being written by another shell.
        .filter((name) => /^\.?zcompdump/.test(name) && !/\.\d{3,}$/.test(name))
        .map((name) => join(folder, name)),
    );
}

function putBack(path: string, descriptor: number): boolean {
  const before = fstatSync(descriptor);
  if (!before.isFile() || statSync(path, { throwIfNoEntry: false })?.ino === before.ino) return false;
  const copy = `${path}.slipway.${String(process.pid).padStart(3, '0')}`;
  writeFileSync(copy, readFileSync(descriptor), { mode: before.mode });
  // Start-up files go by its age.
  utimesSync(copy, before.atime, before.mtime);
  renameSync(copy, path);
  return true;
}
