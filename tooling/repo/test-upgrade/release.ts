import { existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { withLock } from '@slipway/store';
import { execa } from 'execa';
import type { TestContext } from 'vitest';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

const LAST_RELEASE = '613341c';

/** The built CLI of the last release. Without that commit, the test is skipped. */
export async function needRelease(context: TestContext): Promise<string> {
  const found = await execa('git', ['cat-file', '-e', `${LAST_RELEASE}^{commit}`], {
    cwd: ROOT,
    reject: false,
  });
  if (found.failed) context.skip(`this clone's history does not reach ${LAST_RELEASE}`);
  const releases = join(process.env.SLIPWAY_TOOLS ?? '/var/tmp/slipway-tools', 'releases');
  // The CLI finds its ACP host only in a folder of this name.
  const dist = join(releases, LAST_RELEASE, 'dist');
  // Test files run side by side, and one of them builds.
  await withLock(dist, () => existsSync(dist) || build(LAST_RELEASE, dist), { timeoutMs: 600_000 });
  return dist;
}

async function build(commit: string, dist: string): Promise<void> {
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
}
