import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { need } from './programs.js';
import { run, type Running, type RunOptions } from './run.js';
import type { Scratch } from './scratch.js';

export interface SmallDisk {
  /** Runs a program that sees the disk, with Slipway's home on it. */
  run(argv: readonly string[], options?: Pick<RunOptions, 'input'>): Running;
  /** Runs a script in the disk's top folder, and gives its output. */
  sh(script: string, ...args: string[]): Promise<string>;
  /** Takes all that is left with `path`, which becomes a file or a folder. */
  fill(kind: 'bytes' | 'files', path: string): Promise<unknown>;
}

const MOUNT = 'mount -t tmpfs -o size=8m,nr_inodes=400,mode=700 none disk && echo $$ && exec sleep 600';
const FILL = {
  bytes: 'cat /dev/zero > "$1"',
  files: 'mkdir -p "$1"; n=0; while true > "$1/$n"; do n=$((n + 1)); done',
};

/** Mounts 8 MB at `~/disk` in a mount namespace, with Slipway's home in `slipway` and a repository in `app`. */
export async function smallDisk(
  context: Parameters<typeof need>[0],
  home: Scratch,
  preferences: object,
): Promise<SmallDisk> {
  need(context, 'nsenter');
  const [unshare, flags] = [need(context, 'unshare'), ['--map-root-user', '--mount']];
  if (spawnSync(unshare, [...flags, 'mount', '-t', 'tmpfs', 'none', '/mnt']).status !== 0)
    need(context, 'unprivileged namespaces');
  home.write('disk/.keep', '');
  home.write('.gitconfig', '[user]\nname=a\nemail=a@b\n');
  const pid = String(await once(run(home, [unshare, ...flags, 'sh', '-c', MOUNT]).stdout, 'data')).trim();

  const enter = ['nsenter', '-t', pid, '--user', '--mount', '--preserve-credentials', `--wd=${home.home}`];
  const inside: SmallDisk['run'] = (argv, options) =>
    run(home, [...enter, ...argv], { ...options, env: { SLIPWAY_HOME: home.path('disk/slipway') } });
  const sh: SmallDisk['sh'] = async (script, ...args) =>
    (await inside(['sh', '-c', `cd ~/disk; ${script}`, 'sh', ...args])).stdout;
  await sh(
    'git init app; git -C app commit --allow-empty -m first; mkdir -m 700 slipway; printf %s "$1" > slipway/preferences.json',
    JSON.stringify(preferences),
  );
  return { run: inside, sh, fill: (kind, path) => sh(FILL[kind], path) };
}
