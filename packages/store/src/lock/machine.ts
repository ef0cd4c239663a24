// What this process can know of its machine, and of other processes on it.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, readlinkSync, statfsSync } from 'node:fs';
import { hostname } from 'node:os';

/** Each part is a short digest, fit for a file's name. */
export interface Identity {
  /** The host name and the namespace. Unlike `boot`, it outlasts a reboot. */
  readonly place: string;
  readonly birth: string;
  /** This run of this kernel, whatever the machine is called. */
  readonly boot: string;
  /** The set of processes within which a process id means something. */
  readonly namespace: string;
}

export const IS_LINUX: boolean = process.platform === 'linux';
// The kernel gives its first namespace, from which every process can be seen, a fixed number.
const OUTERMOST_NAMESPACE = 'pid:[4026531836]';
// NFS, SMB, CIFS, SMB2, 9P, FUSE (with virtiofs and sshfs), Ceph, AFS, Lustre, GPFS and VirtualBox.
const SHARED_FILE_SYSTEMS = new Set([
  0x6969, 0x517b, 0xff534d42, 0xfe534d42, 0x1021997, 0x65735546, 0xc36400, 0x5346414f, 0xbd00bd0, 0x47504653,
  0x786f4256,
]);

let self: Identity | undefined;
let bootId: string | undefined;

export function identify(): Identity {
  const namespace = self ? '' : readNamespace();
  self ??= {
    place: digest(hostname() + namespace),
    birth: birthOf(process.pid),
    boot: digest(readBootId() || hostname()),
    namespace: digest(namespace),
  };
  return self;
}

/** Differs between two processes that had the same id, across reboots too. */
export function birthOf(pid: number): string {
  try {
    if (!IS_LINUX) return digest(ask('/bin/ps', '-o', 'lstart=', '-p', String(pid)));
    const stat = readFileSync(`/proc/${pid}/stat`, 'latin1');
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    return fields[0] === 'Z' ? 'zombie' : digest(readBootId() + fields[19]);
  } catch {
    return 'unknown';
  }
}

/** Whether a process with this birth has this id in its own namespace, which may lie within ours. Linux only. */
export function isVisibleProcess(pid: number, birth: string): boolean {
  const innerIdOf = (id: string): number =>
    Number(
      /^NSpid:.*\s(\d+)$/m.exec(orEmpty(() => readFileSync(`/proc/${id}/status`, 'latin1')))?.[1] ?? pid,
    );
  return readdirSync('/proc').some(
    (id) => /^\d+$/.test(id) && birthOf(Number(id)) === birth && innerIdOf(id) === pid,
  );
}

export function seesEveryProcess(): boolean {
  // With `hidepid`, even the first process is hidden.
  return !IS_LINUX || (readNamespace() === OUTERMOST_NAMESPACE && birthOf(1) !== 'unknown');
}

/** Whether another kernel may be using the folder too. */
export function isOnSharedDisk(folder: string): boolean {
  return IS_LINUX && SHARED_FILE_SYSTEMS.has(statfsSync(folder).type >>> 0);
}

function readBootId(): string {
  bootId ??= orEmpty(() =>
    IS_LINUX
      ? readFileSync('/proc/sys/kernel/random/boot_id', 'latin1')
      : ask('/usr/sbin/sysctl', '-n', 'kern.bootsessionuuid'),
  );
  return bootId;
}

const readNamespace = (): string => orEmpty(() => readlinkSync('/proc/self/ns/pid'));

function ask(program: string, ...args: string[]): string {
  return execFileSync(program, args, {
    encoding: 'utf8',
    env: { LC_ALL: 'C', TZ: 'UTC' },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
}

function orEmpty(read: () => string): string {
  try {
    return read();
  } catch {
    return '';
  }
}

function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 12);
}
