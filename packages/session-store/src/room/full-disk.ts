import type { Advice } from '@slipway/errors';
import { measureDisk } from '@slipway/store';
import { SessionError } from '../error.js';

const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException | undefined)?.code ?? '';

export const isWriteFailure = (error: unknown): boolean =>
  ['WRITE_FAILED', 'READ_ONLY', 'ENOSPC', 'EDQUOT', 'EROFS'].includes(codeOf(error));

/** Where the full disk is mounted, if that explains the error. Git does not always say why it could not write. */
export function findFullDisk(error: unknown, paths: readonly string[]): string | undefined {
  if (!isWriteFailure(error) && !['GIT_FAILED', 'MOVE_FAILED'].includes(codeOf(error))) return undefined;
  const disks = paths.map(measureDisk);
  // A write that failed may have given its room back, and a quota does not show in the free space.
  const saysSo = /no space left|quota exceeded|ENOSPC|EDQUOT/i.test((error as Error).message);
  return (disks.find(({ isFull }) => isFull) ?? (saysSo ? disks[0] : undefined))?.mount;
}

export function diskFull(mount: string, outcome: string, advice: Advice): SessionError {
  return new SessionError('DISK_FULL', `The disk at ${mount} is full. ${outcome}`, advice);
}
