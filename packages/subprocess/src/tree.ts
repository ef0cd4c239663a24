import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';

interface Row {
  pid: number;
  parent: number;
  /** Its process group and its session. */
  groups: number[];
}

/**
 * Signals a process that you spawned, its process group, its session and its descendants. Interactive
 * shells and agents put children in groups of their own, which a signal to one group would miss.
 */
export function killProcessTree(pid: number, signal: NodeJS.Signals = 'SIGKILL'): void {
  checkPid(pid);
  signalTrees(new Set([pid]), signal);
}

/** Asks a tree to end with SIGTERM, waits for `ended` or `graceMs`, and kills what is left. */
export async function stopProcessTree(pid: number, graceMs: number, ended?: Promise<unknown>): Promise<void> {
  checkPid(pid);
  const known = new Set([pid]);
  signalTrees(known, 'SIGTERM');
  const deadline = performance.now() + graceMs;
  if (ended) await Promise.race([ended, delay(graceMs, undefined, { ref: false })]);
  else while (isTaken(pid) && performance.now() < deadline) await delay(20);
  signalTrees(known, 'SIGKILL');
}

function checkPid(pid: number): void {
  if (!Number.isInteger(pid) || pid <= 1)
    throw new RangeError(`Expected the id of a spawned process, not ${pid}`);
}

/** Signals the trees of `known`, and adds their members to it: once a parent is gone, its children are found only that way. */
function signalTrees(known: Set<number>, signal: NodeJS.Signals): void {
  const signalled = new Set<number>();
  // One may fork between the list and the signal, so SIGKILL is repeated until nothing new shows.
  for (let round = 0; round < (signal === 'SIGKILL' ? 10 : 1); round++) {
    const rows = listProcesses();
    if (rows.length === 0)
      return signalAll(
        [...known].flatMap((pid) => [-pid, pid]),
        signal,
      );
    for (const member of known) {
      for (const { pid, parent, groups } of rows)
        if (parent === member || groups.includes(member)) known.add(pid);
    }

    const fresh = rows
      .map(({ pid }) => pid)
      .filter((pid) => known.has(pid) && !signalled.has(pid) && pid !== process.pid);
    if (fresh.length === 0) return;
    signalAll(fresh, signal);
    for (const pid of fresh) signalled.add(pid);
  }
}

function signalAll(targets: Iterable<number>, signal: NodeJS.Signals): void {
  for (const target of targets) {
    try {
      process.kill(target, signal);
    } catch {
      // It has ended already.
    }
  }
}

/** A process and then its descendants, the nearest first. Each level is looked up only when it is reached. */
export function* walkProcessTree(pid: number): Generator<number> {
  const found = new Set([pid]);
  for (const member of found) {
    yield member;
    for (const child of childrenOf(member)) found.add(child);
  }
}

function childrenOf(pid: number): number[] {
  try {
    return readFileSync(`/proc/${pid}/task/${pid}/children`, 'latin1').split(' ').filter(Boolean).map(Number);
  } catch {
    return listProcesses()
      .filter(({ parent }) => parent === pid)
      .map((row) => row.pid);
  }
}

export function isTaken(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

function listProcesses(): Row[] {
  try {
    const lines =
      process.platform === 'linux'
        ? readProc()
        : execFileSync('/bin/ps', ['-axo', 'pid=,ppid=,pgid='], { encoding: 'utf8' }).split('\n');
    return lines.filter(Boolean).map((line) => {
      const [pid = 0, parent = 0, ...groups] = line.trim().split(/\s+/, 4).map(Number);
      return { pid, parent, groups };
    });
  } catch {
    return [];
  }
}

function readProc(): string[] {
  return readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map((pid) => {
      try {
        // "pid (name) state parent group session …", where the name may hold anything.
        const stat = readFileSync(`/proc/${pid}/stat`, 'latin1');
        return `${pid} ${stat.slice(stat.lastIndexOf(')') + 4)}`;
      } catch {
        return '';
      }
    });
}
