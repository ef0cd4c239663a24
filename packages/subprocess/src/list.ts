import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

export interface ProcessRow {
  pid: number;
  parent: number;
  /** Its process group and its session. */
  groups: number[];
}

export function listProcesses(): ProcessRow[] {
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

/** All the children of this process's parent, where the system tells them at once. That parent must have one thread. */
export function listSiblings(pid: number): number[] | undefined {
  try {
    const parent = /^PPid:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'latin1'))?.[1];
    return readFileSync(`/proc/${parent}/task/${parent}/children`, 'latin1').trim().split(' ').map(Number);
  } catch {
    return undefined;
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
