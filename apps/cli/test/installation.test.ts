import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { CLI, need, run, scratch, scriptedAgent, startDaemon } from '@slipway/testkit';
import { expect, test } from 'vitest';

function install(folder = 'app') {
  const home = scratch();
  const dist = home.path(folder, 'dist');
  cpSync(dirname(CLI[1]!), dist, { recursive: true, filter: (path) => !path.endsWith('.cache') });
  return {
    home,
    dist,
    cli: (...args: string[]) => run(home, [process.execPath, `${dist}/${basename(CLI[1]!)}`, ...args]),
    caches: () => readdirSync(dist).flatMap((name) => (name.endsWith('.cache') ? [`${dist}/${name}`] : [])),
  };
}

test('the cache of bytecode grows once for each command, and holds no argument', async () => {
  const { cli, caches } = install();
  const after = async (...args: string[]): Promise<Buffer> => {
    expect((await cli(...args)).exitCode).toBe(0);
    return readFileSync(caches()[0] ?? '');
  };
  const first = await after('--version');
  const second = await after('env', '--env', 'KEY=made-up-argument');
  expect(second.length).toBeGreaterThan(first.length);
  expect(second.includes('made-up-argument')).toBe(false);
  expect([(await after('env')).equals(second), caches().length]).toEqual([true, 1]);
});

test('a cache that is cut, or is from other code of the same length, changes no result', async () => {
  const { cli, caches, dist } = install();
  const { stderr } = await cli('ls');
  const [cache = ''] = caches();
  writeFileSync(cache, readFileSync(cache).subarray(0, -1000));
  expect(await cli('ls')).toMatchObject({ stderr, exitCode: 0 });

  const bundle = `${dist}/prompting.cjs`;
  writeFileSync(bundle, readFileSync(bundle, 'utf8').replaceAll('No sessions.', 'NO SESSIONS.'));
  expect((await cli('ls')).stderr).toContain('NO SESSIONS.');
});

test("in a folder with a URL's special characters, it finds its ACP host, its page and Slack's code", async (context) => {
  need(context, 'tmux');
  const { home, cli } = install('C# 100%25 ok?');
  home.preferences({ agents: { mine: { acp: scriptedAgent() } } });
  expect(await cli('start', 'mine', '--name', 'a')).toMatchObject({ exitCode: 0 });
  expect((await cli('send', 'a', 'hello', '--wait')).stdout).toBe('hello\n');
  expect((await cli('slack', 'manifest')).stdout).toContain('socket_mode_enabled');
  await cli('daemon', 'start');
  expect(await (await fetch((await startDaemon(home)).url)).text()).toContain('<script');
});
