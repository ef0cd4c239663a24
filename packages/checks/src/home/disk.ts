import { accessSync, constants, statfsSync } from 'node:fs';
import { join } from 'node:path';
import type { Check } from '@slipway/doctor';
import { advise } from '@slipway/errors';
import { measureDisk, type DiskRoom } from '@slipway/store';
import { conclude, type Note, type Pass } from '../pass.js';
import { formatBytes } from './sizes.js';

const [LOW_BYTES, LOW_FILES] = [100 * 1024 * 1024, 1000];
const ADVICE = advise`${{ action: 'stop-session' }} ends an agent that is filling it, and needs no room. ${{ action: 'empty-trash' }} deletes what was removed.`;

export function diskCheck({ resolver: { home } }: Pass): Check {
  return {
    id: 'disk',
    title: 'Disk space',
    run({ cwd }) {
      const disks = new Map<string, DiskRoom & { holds: string }>();
      for (const path of [home.root, home.state, home.run, join(home.root, 'worktrees'), cwd]) {
        const room = measureDisk(path);
        // A read-only or virtual file system has no room either, and none is needed merely to stand in it.
        if (!disks.has(room.mount) && (path !== cwd || isWritable(cwd)))
          disks.set(room.mount, { ...room, holds: path });
      }
      const all = [...disks.values()];
      const summary = all
        .map(({ mount, freeBytes }) => `${formatBytes(freeBytes)} free at ${mount}`)
        .join(', ');
      return conclude(summary, all.flatMap(judge));
    },
  };
}

function judge({
  mount,
  holds,
  freeBytes,
  freeFiles = Infinity,
  isFull,
}: DiskRoom & { holds: string }): Note[] {
  if (freeBytes >= LOW_BYTES && freeFiles >= LOW_FILES) return [];
  const left = `${formatBytes(freeBytes)} left${freeFiles < LOW_FILES ? `, and room for ${freeFiles} more files` : ''}`;
  const text = `The disk at ${mount}, which holds ${holds}, is ${isFull ? 'full' : 'nearly full'}: ${left}`;
  return [{ status: isFull ? 'fail' : 'warn', text, advice: ADVICE }];
}

function isWritable(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK);
    return statfsSync(folder).blocks > 0;
  } catch {
    return false;
  }
}
