import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { withLock } from '@slipway/store';
import {
  CLI,
  isRunning,
  need,
  RECORDER,
  run,
  runDaemon,
  scratch,
  scriptedAgent,
  slipway,
  startDaemon,
} from '@slipway/testkit';
import { expect, test } from 'vitest';
import { createLog } from '../src/log.js';

/** Node itself catches SIGTERM from the start, but SIGHUP only once the CLI has set its handlers. */
function catchesSighup(pid: number): boolean {
  const mask = execFileSync('ps', ['-o', 'sigcatch=', '-p', String(pid)], { encoding: 'utf8' }).trim();
  return (BigInt(`0x${mask}`) & 1n) === 1n;
}

test('there is one daemon a home, whatever is left of the last, and agents outlive it', async (context) => {
  need(context, 'tmux');
  const home = scratch();
  home.preferences({ agents: { rec: { command: RECORDER } } });
  const json = async (...args: string[]) => JSON.parse((await slipway(home, [...args, '--json'])).stdout);
  expect(await json('daemon', 'status')).toEqual({ running: false, pid: null, url: null });

  const all = await Promise.all([1, 2, 3].map(() => json('daemon', 'start')));
  expect(new Set(all.map(({ pid }) => pid)).size).toBe(1);
  expect(await slipway(home, ['daemon', 'run'])).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('running already'),
  });
  process.kill(all[0].pid, 'SIGKILL');
  await expect.poll(() => isRunning(all[0].pid)).toBe(false);
  expect((await json('daemon', 'status')).running).toBe(false);
  expect((await slipway(home, ['daemon', 'stop'])).stdout).toBe('The daemon is not running.\n');

  const daemon = await startDaemon(home);
  const { session } = await daemon.json<{ session: { pid: number } }>('POST /sessions', {
    name: 'a',
    agent: 'rec',
  });
  const next = await json('daemon', 'restart');
  await json('daemon', 'stop');
  await expect.poll(() => [daemon.pid, next.pid, session.pid].map(isRunning)).toEqual([false, false, true]);
  expect(existsSync(home.path('.slipway/run/daemon.sock'))).toBe(false);
});

test('it says when its port is taken', async () => {
  const { url } = await runDaemon(scratch());
  expect((await slipway(scratch(), ['daemon', 'start', '--port', new URL(url).port])).stderr).toContain(
    'Cannot listen on port',
  );
});

test('it goes on when its own files are removed, and the CLI notices another version', async () => {
  const home = scratch();
  cpSync(dirname(CLI[1]!), home.path('old'), { recursive: true });
  home.write('old/package.json', '{"type": "module"}');
  await run(home, [CLI[0]!, home.path('old/slipway.cjs'), 'daemon', 'start']);
  rmSync(home.path('old'), { recursive: true });
  const daemon = await startDaemon(home);
  expect(await (await fetch(daemon.url)).text()).toContain('<title>Slipway');
  const events = await daemon.events('POST /doctor', { launch: true });
  await expect.poll(() => events.at(-1)?.type).toBe('done');

  const record = '.slipway/run/daemon.json';
  home.write(record, home.read(record).replace(/"version":"[^"]+"/, '"version":"0.0.0-old"'));
  expect((await slipway(home, ['ls'])).stderr).toContain('The running daemon is version 0.0.0-old');
});

test('it starts an ACP host after its own files have moved', async (context) => {
  need(context, 'tmux');
  const home = scratch();
  home.preferences({ agents: { hosted: { acp: scriptedAgent() } } });
  cpSync(dirname(CLI[1]!), home.path('old/dist'), { recursive: true });
  await run(home, [CLI[0]!, home.path('old/dist/slipway.cjs'), 'daemon', 'start']);
  renameSync(home.path('old'), home.path('moved'));
  const daemon = await startDaemon(home);
  expect(await daemon.json('POST /sessions', { name: 'a', agent: 'hosted', transport: 'acp' })).toMatchObject(
    {
      session: { state: 'running', turn: 'idle' },
    },
  );
});

test('a SIGTERM during its start ends it', async () => {
  const home = scratch();
  // Its first step is to write the launcher, so this lock holds it up.
  const { ended } = await withLock(home.path('.slipway/bin/slipway'), async () => {
    const daemon = slipway(home, ['daemon', 'run']);
    await expect.poll(() => catchesSighup(daemon.pid!)).toBe(true);
    daemon.kill('SIGTERM');
    return { ended: daemon };
  });
  await expect.poll(() => ended.exitCode).toBe(0);
  expect(existsSync(home.path('.slipway/run/daemon.sock'))).toBe(false);
});

test('it stops when its socket is taken away', async () => {
  const home = scratch();
  const first = await runDaemon(home);
  // Paused, so that the second is there before it notices.
  process.kill(first.pid, 'SIGSTOP');
  rmSync(home.path('.slipway/run/daemon.sock'));
  const { pid } = await runDaemon(home);
  process.kill(first.pid, 'SIGCONT');
  await expect.poll(() => [first.pid, pid].map(isRunning)).toEqual([false, true]);
  expect((await startDaemon(home)).pid).toBe(pid);
});

test('`install --print` writes nothing, and Doctor asks an installed service for lingering', async (context) => {
  need(context, 'systemd-analyze');
  const home = scratch();
  expect((await slipway(home, ['daemon', 'install', '--print'])).stdout).toContain('ExecStart=');
  expect(readdirSync(home.home)).toEqual([]);

  // With an emptied environment, systemctl finds no user's manager.
  const { file } = JSON.parse((await slipway(home, ['daemon', 'install', '--json'])).stdout);
  const doctor = await slipway(home, ['doctor', 'daemon'], { env: { USER: 'slipway-nobody' } });
  expect(doctor.stdout).toContain('Lingering is off');
  await slipway(home, ['daemon', 'uninstall']);
  expect(existsSync(file)).toBe(false);
});

test('the log is redacted, private and rotated', () => {
  const home = scratch();
  const log = createLog(home.path('logs/a'), (text) => text.replace('key', '[redacted]'));
  for (let count = 0; count < 30; count++) log.info('x'.repeat(1024 * 1024));
  log.warn('a key', { field: 'key' });
  expect(readdirSync(home.path('logs'))).toEqual(['a', 'a.1', 'a.2', 'a.3']);
  expect(statSync(home.path('logs/a')).mode & 0o777).toBe(0o600);
  expect(JSON.parse(home.read('logs/a').trim().split('\n').at(-1)!)).toMatchObject({
    level: 'warn',
    message: 'a [redacted]',
    field: '[redacted]',
  });
});
