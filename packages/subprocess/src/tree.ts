import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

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
  if (!Number.isInteger(pid) || pid <= 1)
    throw new RangeError(`Expected the id of a spawned process, not ${pid}`);
  signalAll(listTree(pid), signal);
}

/** Targets for `process.kill`: the group, then each process outside it. */
export function listTree(root: number): number[] {
  const rows = listProcesses();
  const found = new Set(rows.filter(({ pid, groups }) => pid === root || groups.includes(root)));
  for (const member of found) for (const row of rows) if (row.parent === member.pid) found.add(row);
  return [
    -root,
    ...[...found].filter(({ groups }) => groups[0] !== root).map(({ pid }) => pid),
    ...(rows.length === 0 ? [root] : []),
  ];
}

export function signalAll(targets: Iterable<number>, signal: NodeJS.Signals): void {
  for (const target of targets) {
    try {
      process.kill(target, signal);
    } catch {
      // It has ended already.
    }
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
