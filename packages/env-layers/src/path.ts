import type { PlatformOption } from './layers.js';

export interface PathSources extends PlatformOption {
  /** Folders that always lead. */
  readonly shims?: readonly string[];
  /** The caller's own PATH. */
  readonly inherited?: string;
  /** The login shell's PATH. When the probe failed, give the floor here. */
  readonly shell?: string;
  /** Default: `pathFloor(platform)`. */
  readonly floor?: readonly string[];
}

export interface MergedPath {
  readonly value: string;
  readonly folders: readonly {
    readonly folder: string;
    readonly source: 'shims' | 'inherited' | 'shell' | 'floor';
  }[];
}

const SYSTEM = ['/usr/local/bin', '/usr/local/sbin', '/usr/bin', '/bin', '/usr/sbin', '/sbin'];

const FLOORS: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: ['/opt/homebrew/bin', '/opt/homebrew/sbin', ...SYSTEM],
  linux: ['/home/linuxbrew/.linuxbrew/bin', '/home/linuxbrew/.linuxbrew/sbin', ...SYSTEM],
  win32: ['C:\\Windows\\System32', 'C:\\Windows', 'C:\\Windows\\System32\\WindowsPowerShell\\v1.0'],
};

/** The folders that a PATH should never lack: Homebrew's, `/usr/local` and the system's. */
export function pathFloor(platform: NodeJS.Platform = process.platform): string[] {
  return [...(FLOORS[platform] ?? SYSTEM)];
}

/**
 * One PATH without repeats: shims, the inherited folders before its first system folder (an active
 * virtualenv), the shell's, the other inherited ones, the floor. Empty entries, which mean "this folder", are dropped.
 */
export function mergePath({
  platform = process.platform,
  shims = [],
  inherited = '',
  shell = '',
  floor = pathFloor(platform),
}: PathSources): MergedPath {
  const delimiter = platform === 'win32' ? ';' : ':';
  const key = (folder: string): string =>
    platform === 'win32' ? folder.toLowerCase().replace(/[\\/]+$/, '') : folder.replace(/(?<=.)\/+$/, '');

  const system = new Set(pathFloor(platform).map(key));
  const own = inherited.split(delimiter);
  const firstSystem = own.findIndex((folder) => system.has(key(folder)));
  const groups = [
    ['shims', shims],
    ['inherited', firstSystem === -1 ? own : own.slice(0, firstSystem)],
    ['shell', shell.split(delimiter)],
    ['inherited', own],
    ['floor', floor],
  ] as const;

  const byKey = new Map<string, MergedPath['folders'][number]>();
  for (const [source, folders] of groups) {
    for (const folder of folders)
      if (folder && !byKey.has(key(folder))) byKey.set(key(folder), { folder, source });
  }
  const folders = [...byKey.values()];
  return { value: folders.map(({ folder }) => folder).join(delimiter), folders };
}
