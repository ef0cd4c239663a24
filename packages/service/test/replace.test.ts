import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { DAEMON_FORMAT, findDaemon } from '@slipway/home';
import { need } from '@slipway/testkit';
import { expect, test } from 'vitest';
import { installService, replaceOlderDaemon, startDaemon, stopDaemon } from '../src/index.js';
import { setUp } from './stand-in.js';

const OLDER = DAEMON_FORMAT - 1;
const NOTHING = { replaced: false, warnings: [] };

test('of many callers one replaces an older daemon, at its address, and none returns before that', async () => {
  const { env, home, self, older, starts } = setUp();
  await startDaemon(env, older);
  const { url } = (await findDaemon(home))!;
  const results = await Promise.all(
    Array.from({ length: 8 }, async () => {
      const { replaced } = await replaceOlderDaemon(env, self);
      return { replaced, formats: starts() };
    }),
  );
  expect(results.filter(({ replaced }) => replaced)).toHaveLength(1);
  expect(results.map(({ formats }) => formats)).toEqual(results.map(() => [OLDER, DAEMON_FORMAT]));
  expect(await findDaemon(home)).toMatchObject({ url, format: DAEMON_FORMAT });
});

test('no daemon, a stopped one, a current one and a newer one are left as they are', async () => {
  const { folder, env, home, self, older, starts } = setUp();
  expect(await replaceOlderDaemon(env, self)).toEqual(NOTHING);
  expect(existsSync(home.root)).toBe(false);

  await startDaemon(env, older);
  await stopDaemon(home);
  expect(await replaceOlderDaemon(env, self)).toEqual(NOTHING);
  expect(readdirSync(folder.path('.slipway/run'))).not.toContain('daemon.json');

  for (const command of [self, self.with(-1, '99')]) {
    await startDaemon(env, command);
    expect(await replaceOlderDaemon(env, self)).toEqual(NOTHING);
    await stopDaemon(home);
  }
  expect(starts()).toEqual([OLDER, DAEMON_FORMAT, 99]);
});

test('a service is started by its manager, with a launcher that leads to this release', async (context) => {
  need(context, 'systemd-analyze');
  const { folder, env, home, self, older, starts } = setUp();
  await installService(env, older);
  await expect.poll(() => findDaemon(home)).toBeDefined();
  expect(await replaceOlderDaemon(env, self)).toEqual({ replaced: true, warnings: [] });
  expect(folder.read('systemctl-calls')).toMatch(/--user start slipway.service\n$/);
  expect(starts()).toEqual([OLDER, DAEMON_FORMAT]);
});

test('the next caller finishes for one that was killed between the stop and the start', async () => {
  const { folder, env, home, self, older } = setUp();
  await startDaemon(env, older);
  const { pid, url } = (await stopDaemon(home))!;
  folder.write('.slipway/run/daemon-upgrade.pid', String(pid));
  expect(await replaceOlderDaemon(env, self)).toMatchObject({ replaced: true });
  expect(await findDaemon(home)).toMatchObject({ url, format: DAEMON_FORMAT });
});

test('where nothing can be written the old daemon stays, and a start that fails is not tried for ever', async () => {
  const { folder, env, home, self, older } = setUp();
  await startDaemon(env, older);
  mkdirSync(folder.path('.slipway/run/daemon-upgrade.pid.slipway-new'));
  expect(await replaceOlderDaemon(env, self)).toMatchObject({ warnings: [{ code: 'DAEMON_NOT_REPLACED' }] });
  expect(await findDaemon(home)).toMatchObject({ format: OLDER });

  const other = setUp();
  await startDaemon(other.env, other.older);
  expect(await replaceOlderDaemon(other.env, ['/bin/false'])).toMatchObject({
    warnings: [{ code: 'START_FAILED', fix: { action: 'start-daemon' } }],
  });
  expect(await replaceOlderDaemon(other.env, ['/bin/false'])).toEqual(NOTHING);
});
