import { execFileSync } from 'node:child_process';
import { createHash, randomBytes } from 'node:crypto';
import { readFileSync, readlinkSync } from 'node:fs';
import { hostname } from 'node:os';
import { errorCode } from './error.js';

let self: { place: string; birth: string } | undefined;

/** A name for one claim on a lock: `pid-place-birth-random`. */
export function newClaim(): string {
  const { place, birth } = identify();
  return [process.pid, place, birth, randomBytes(6).toString('hex')].join('-');
}

/** True only when the claim's process is certainly gone. Its age says nothing: a laptop may have slept. */
export function isAbandoned(claim: string): boolean {
  const [, pid, place, birth] = /^([1-9]\d*)-(\w+)-(\w+)-\w+$/.exec(claim) ?? [];
  // The processes of another machine or container cannot be seen from here.
  if (place !== identify().place) return false;
  try {
    process.kill(Number(pid), 0);
  } catch (error) {
    if (errorCode(error) === 'ESRCH') return true;
  }
  const now = birthOf(Number(pid));
  return now !== 'unknown' && birth !== 'unknown' && now !== birth;
}

function identify(): NonNullable<typeof self> {
  self ??= { place: digest(hostname() + pidNamespace()), birth: birthOf(process.pid) };
  return self;
}

/** Differs between two processes that had the same id, across reboots too. */
function birthOf(pid: number): string {
  try {
    if (process.platform !== 'linux') {
      const options = { encoding: 'utf8', env: { LC_ALL: 'C', TZ: 'UTC' } } as const;
      return digest(execFileSync('/bin/ps', ['-o', 'lstart=', '-p', String(pid)], options));
    }
    const stat = readFileSync(`/proc/${pid}/stat`, 'latin1');
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    return fields[0] === 'Z'
      ? 'zombie'
      : digest(readFileSync('/proc/sys/kernel/random/boot_id', 'latin1') + fields[19]);
  } catch {
    return 'unknown';
  }
}

function pidNamespace(): string {
  try {
    return readlinkSync('/proc/self/ns/pid');
  } catch {
    return '';
  }
}

function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 12);
}
