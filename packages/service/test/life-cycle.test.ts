import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { createServer } from 'node:net';
import { findDaemon } from '@slipway/home';
import { isRunning, need, run } from '@slipway/testkit';
import { expect, test } from 'vitest';
import {
  claimHome,
  daemonStatus,
  describeService,
  installService,
  restartDaemon,
  startDaemon,
  stopDaemon,
  uninstallService,
} from '../src/index.js';
import { setUp } from './stand-in.js';

test("a daemon starts once, without its caller's keys, tells its problems, and stops", async () => {
  const { folder, env, home, self } = setUp();
  expect(await startDaemon({ ...env, ANTHROPIC_API_KEY: 'made-up' }, self)).toEqual({ launched: true });
  expect(await startDaemon(env, self)).toEqual({ launched: false });
  expect(folder.read('env')).not.toContain('made-up');
  const status = await daemonStatus(home);
  expect(status).toMatchObject({ running: true, problems: [{ source: 'slack', message: 'no token' }] });
  expect(await stopDaemon(home)).toMatchObject({ pid: status.pid });
  expect(await daemonStatus(home)).toEqual({ running: false, pid: null, url: null });
  expect(await stopDaemon(home)).toBeUndefined();
});

test('a restart keeps a port that was asked for, and a start that fails says why', async () => {
  const [{ env, home, self }, other] = [setUp(), setUp()];
  await startDaemon(env, self);
  const port = Number(new URL((await findDaemon(home))!.url).port);
  await restartDaemon(env, self, port);
  const before = await findDaemon(home);
  await restartDaemon(env, self);
  expect(await findDaemon(home)).toMatchObject({ port, pid: expect.toSatisfy((pid) => pid !== before?.pid) });
  await expect(startDaemon(other.env, other.self, port)).rejects.toMatchObject({
    code: 'START_FAILED',
    message: `The daemon did not start: Cannot listen on port ${port}`,
  });
});

test('one process claims a home, writes its record again, and notices when its socket is gone', async () => {
  const { home } = setUp();
  const info = { pid: 7, version: '1', url: 'http://127.0.0.1:1', startedAt: '' };
  const claimFor = (place = home) => claimHome(place, createServer(), async () => info);
  const claim = await claimFor();
  expect(statSync(home.daemonSocket).mode & 0o777).toBe(0o600);
  await expect(claimFor()).rejects.toMatchObject({ code: 'ALREADY_RUNNING' });
  await expect(claimFor({ ...home, daemonSocket: home.run + 'x'.repeat(100) })).rejects.toThrow(
    "bytes for a socket's path",
  );
  rmSync(home.daemonRecord);
  await claim.keepRecord();
  expect([await findDaemon(home), claim.isReachable()]).toEqual([info, true]);
  rmSync(home.daemonSocket);
  expect(claim.isReachable()).toBe(false);
  claim.release();
});

test('an installed service takes over from a daemon that was started by hand', async (context) => {
  need(context, 'systemd-analyze');
  const { env, home, self } = setUp();
  await startDaemon(env, self);
  const { pid } = (await findDaemon(home))!;
  expect(await installService(env, self)).toMatchObject({ enabled: true });
  await expect.poll(async () => [isRunning(pid), (await daemonStatus(home)).running]).toEqual([false, true]);
});

test('systemd accepts the unit, which holds no secret, and which stays if no manager answers', async (context) => {
  const analyze = need(context, 'systemd-analyze');
  const { folder, self, ...standIn } = setUp();
  const env = { ...standIn.env, SLIPWAY_HOME: folder.path('a b%c$d'), ANTHROPIC_API_KEY: 'made-up' };
  const before = readdirSync(folder.home);
  const { content } = describeService(env);
  expect(readdirSync(folder.home)).toEqual(before);
  expect(content).toContain(`"${folder.home}/a b%%c$$d/bin/slipway" "daemon" "run"\n`);
  expect(content).toMatch(/^KillMode=process$/m);
  expect(content).not.toContain('made-up');

  folder.script('bin/systemctl', 'echo Failed to connect to bus >&2; exit 1');
  const { file, enabled, warnings } = await installService(env, self);
  expect([enabled, warnings[0]?.hint]).toEqual([
    false,
    expect.stringContaining('systemctl --user enable --now slipway-'),
  ]);
  expect(
    await run(folder, [analyze, '--user', 'verify', '--man=no', file], {
      env: { XDG_RUNTIME_DIR: folder.home },
    }),
  ).toMatchObject({ exitCode: 0, stderr: expect.not.stringContaining('slipway') });
  await uninstallService(env);
  expect(existsSync(file)).toBe(false);
});
