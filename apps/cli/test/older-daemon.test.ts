import { existsSync } from 'node:fs';
import { scratch, slipway, startDaemon } from '@slipway/testkit';
import { expect, test } from 'vitest';

test('a command that may write replaces an older daemon, and the others leave it', async () => {
  const home = scratch();
  const { pid, url } = await startDaemon(home);
  // Paused, it cannot write its true record again.
  process.kill(pid, 'SIGSTOP');
  const record = '.slipway/run/daemon.json';
  const older = home.read(record).replace(/"format":\d+/, '"format":2');
  home.write(record, older);
  await Promise.all([['env'], ['hosts', 'ls'], ['ls', '--host', 'none']].map((args) => slipway(home, args)));
  expect(home.read(record)).toBe(older);

  const listing = slipway(home, ['ls', '--json']);
  await expect.poll(() => existsSync(home.path('.slipway/run/daemon-upgrade.pid'))).toBe(true);
  process.kill(pid, 'SIGCONT');
  const { stdout, stderr } = await listing;
  expect([JSON.parse(stdout), stderr]).toEqual([
    { sessions: [] },
    expect.stringContaining('Replaced the daemon'),
  ]);
  expect(await startDaemon(home)).toMatchObject({ url, pid: expect.toSatisfy((now) => now !== pid) });
});
