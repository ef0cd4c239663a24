import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { CLI, isRunning, need, run, scratch, scriptedAgent } from '@slipway/testkit';
import { expect, test } from 'vitest';
import { needRelease } from './release.js';

const FILL = {
  bytes: 'cat /dev/zero > disk/junk',
  files: 'mkdir disk/junk; n=0; while touch "disk/junk/$n"; do n=$((n + 1)); done',
};

test.for(['bytes', 'files'] as const)(
  'with no %s left, `stop` works and the old daemon stays until there is room',
  { timeout: 600_000 },
  async (kind, context) => {
    for (const program of ['tmux', 'nsenter']) need(context, program);
    const unshare = [need(context, 'unshare'), '--map-root-user', '--mount'];
    if (spawnSync(unshare[0]!, [...unshare.slice(1), 'mount', '-t', 'tmpfs', 'none', '/mnt']).status !== 0)
      need(context, 'unprivileged namespaces');
    const older = [process.execPath, join(await needRelease(context), 'slipway.cjs')];

    // Slipway's home is on a small disk, in a mount namespace that every command enters.
    const home = scratch({ 'disk/.keep': '' });
    const mount = 'mount -t tmpfs -o size=8m,nr_inodes=400,mode=700 none disk && echo $$ && exec sleep 600';
    const holder = String(await once(run(home, [...unshare, 'sh', '-c', mount]).stdout, 'data')).trim();
    const enter = [
      'nsenter',
      '-t',
      holder,
      '--user',
      '--mount',
      '--preserve-credentials',
      `--wd=${home.home}`,
    ];
    const inside = (...argv: string[]) =>
      run(home, [...enter, ...argv], { env: { SLIPWAY_HOME: home.path('disk') } });
    const json = async (...argv: string[]) => JSON.parse((await inside(...argv, '--json')).stdout);
    const sh = (script: string, ...args: string[]) => inside('sh', '-c', `cd; ${script}`, 'sh', ...args);

    await sh(
      'echo "$1" > disk/preferences.json',
      JSON.stringify({ agents: { hosted: { acp: scriptedAgent() } } }),
    );
    const { session } = await json(...older, 'start', 'hosted', '--name', 'a', '--acp');
    expect(session, JSON.stringify(session)).toMatchObject({ state: 'running', pid: expect.any(Number) });
    const { pid, url } = await json(...older, 'daemon', 'start');
    await sh(FILL[kind]);

    expect(await inside(...CLI, 'stop', 'a')).toMatchObject({
      exitCode: 0,
      stderr: expect.stringContaining('cannot be replaced yet'),
    });
    expect([isRunning(session.pid), isRunning(pid)]).toEqual([false, true]);

    await sh('rm -r disk/junk');
    expect(await json(...CLI, 'ls')).toMatchObject({ sessions: [{ state: 'stopped' }] });
    expect(await json(...CLI, 'daemon', 'status')).toMatchObject({
      url,
      pid: expect.toSatisfy((now) => now !== pid),
    });
  },
);
