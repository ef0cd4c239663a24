import { execFileSync } from 'node:child_process';
import { constants, lstatSync, readdirSync, readlinkSync } from 'node:fs';
import { attempt } from './driver.js';

/** Only those that it can write to: at its start, an agent also reads the files of other conversations. */
export function listOpenFiles(pid: number): string[] {
  if (process.platform === 'linux') {
    // The mode of a descriptor's link is the mode in which it was opened.
    const readIfWritable = (link: string): string | undefined =>
      attempt(() => (lstatSync(link).mode & constants.S_IWUSR ? readlinkSync(link) : undefined));
    return (
      attempt(() => readdirSync(`/proc/${pid}/fd`))?.flatMap(
        (fd) => readIfWritable(`/proc/${pid}/fd/${fd}`) ?? [],
      ) ?? []
    );
  }
  const listing = attempt(() =>
    execFileSync('/usr/sbin/lsof', ['-nPw', '-Fan', '-p', String(pid)], { encoding: 'utf8', timeout: 5000 }),
  );
  return listing?.match(/(?<=^a[wu]\nn).*/gm) ?? [];
}
