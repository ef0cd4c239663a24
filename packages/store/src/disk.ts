import { existsSync, realpathSync, statfsSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';

export interface DiskRoom {
  /** Where the disk is mounted. */
  readonly mount: string;
  readonly freeBytes: number;
  /** How many more files it can hold. Absent where the file system has no such limit. */
  readonly freeFiles?: number;
  /** So little is left that a small write may fail. */
  readonly isFull: boolean;
}

const [LEAST_BYTES, LEAST_FILES] = [256 * 1024, 16];

/** The disk that holds a path, which need not exist. */
export function measureDisk(path: string): DiskRoom {
  let mount = resolve(path);
  while (!existsSync(mount)) mount = dirname(mount);
  mount = realpathSync(mount);
  const { bavail, bsize, files, ffree } = statfsSync(mount);
  const { dev } = statSync(mount);
  while (mount !== dirname(mount) && statSync(dirname(mount)).dev === dev) mount = dirname(mount);

  const [freeBytes, freeFiles] = [bavail * bsize, files > 0 ? ffree : undefined];
  return {
    mount,
    freeBytes,
    freeFiles,
    isFull: freeBytes < LEAST_BYTES || (freeFiles ?? Infinity) < LEAST_FILES,
  };
}
