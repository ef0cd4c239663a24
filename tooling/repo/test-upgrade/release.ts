import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

export async function isInHistory(commit: string): Promise<boolean> {
  const found = await execa('git', ['cat-file', '-e', `${commit}^{commit}`], { cwd: ROOT, reject: false });
  return found.exitCode === 0;
}

/** The `dist` folder of the CLI as it was at `commit`. It is built once, and kept under SLIPWAY_TOOLS. */
export async function buildRelease(commit: string): Promise<string> {
  const releases = join(process.env.SLIPWAY_TOOLS ?? '/var/tmp/slipway-tools', 'releases');
  const dist = join(releases, commit);
  if (existsSync(dist)) return dist;

  mkdirSync(releases, { recursive: true });
  const checkout = mkdtempSync(`${dist}-source-`);
  try {
    await execa('git', ['archive', commit], { cwd: ROOT }).pipe('tar', ['-x'], { cwd: checkout });
    for (const args of [
      ['install', '--frozen-lockfile', '--prefer-offline'],
      ['run', 'build:cli'],
    ])
      await execa('npx', ['-y', 'pnpm@10.34.10', ...args], { cwd: checkout, stdin: 'ignore' });
    // Last, so that a build that was cut short leaves no cache.
    renameSync(join(checkout, 'apps/cli/dist'), dist);
  } finally {
    rmSync(checkout, { recursive: true, force: true });
  }
  return dist;
}
