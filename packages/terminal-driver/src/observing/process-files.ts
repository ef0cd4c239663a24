// Without /proc, as on macOS, a process's children and open files come from ps and lsof. Each runs once for a whole survey.
import type { TerminalDriver } from '@slipway/agents';
import { runProcess, walkProcessTree } from '@slipway/subprocess';
import type { Survey } from '../terminal.js';

type Processes = Pick<Parameters<TerminalDriver['observe']>[0], 'pids' | 'openFiles'>;

export async function findProcesses(
  pid: number,
  needsOpenFiles: boolean,
  survey: Pick<Survey, 'share'>,
): Promise<Processes> {
  if (process.platform === 'linux') return { pids: walkProcessTree(pid) };
  const parents = await survey.share('parents', listParents);
  const pids = new Set([pid]);
  for (const member of pids) for (const [child, parent] of parents) if (parent === member) pids.add(child);
  if (!needsOpenFiles) return { pids };
  const files = await survey.share('open files', createFileLister)(pids);
  return { pids, openFiles: (id) => files.get(id) ?? [] };
}

async function listParents(): Promise<Map<number, number>> {
  const listing = await readOutput(['ps', '-axo', 'pid=,ppid=']);
  return new Map(
    [...listing.matchAll(/(\d+) +(\d+)/g)].map(([, pid, parent]) => [Number(pid), Number(parent)]),
  );
}

/** The terminals that ask in the same turn of the event loop share one lsof. */
function createFileLister(): (pids: Iterable<number>) => Promise<Map<number, string[]>> {
  let wanted: number[] = [];
  let listing: Promise<Map<number, string[]>> | undefined;
  return (pids) => {
    wanted.push(...pids);
    listing ??= new Promise((resolve) => setImmediate(resolve)).then(() => {
      const batch = wanted;
      [wanted, listing] = [[], undefined];
      return listOpenFiles(batch);
    });
    return listing;
  };
}

async function listOpenFiles(pids: readonly number[]): Promise<Map<number, string[]>> {
  // Each process is a line `pPID`, and each of its files a line `aMODE` and a line `nPATH`.
  const processes = (await readOutput(['lsof', '-nPw', '-Fan', '-p', pids.join()])).split(/^p/m);
  return new Map(
    processes.map((lines) => [Number.parseInt(lines, 10), lines.match(/(?<=^a[wu]\nn).*/gm) ?? []]),
  );
}

function readOutput(argv: readonly string[]): Promise<string> {
  return runProcess(argv, { env: { PATH: '/usr/sbin:/usr/bin:/bin' }, cwd: '/', timeoutMs: 5000 }).then(
    ({ stdout }) => stdout,
    () => '',
  );
}
