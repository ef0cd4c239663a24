import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { git, run, startDaemon, type Scratch } from '@slipway/testkit';
import { execa } from 'execa';
import { expect } from 'vitest';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

/** npm needs the runner's own settings for its registry. It runs none of the product. */
export function npm(cwd: string, ...args: string[]) {
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_config_(user_agent|verify|frozen)/.test(name)),
  );
  return execa('npm', [...args, '--prefer-offline', '--no-audit', '--no-fund'], {
    cwd,
    env,
    extendEnv: false,
  });
}

/** A repository with the working tree as its one commit. */
export async function snapshot(home: Scratch): Promise<string> {
  const { stdout } = await execa('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
    cwd: ROOT,
  });
  for (const file of stdout.split('\0').filter((name) => name && existsSync(join(ROOT, name))))
    cpSync(join(ROOT, file), home.path('repo', file));
  for (const args of [
    ['init', '-b', 'main'],
    ['add', '.'],
    ['commit', '-m', 'all'],
  ])
    await git(home, 'repo', ...args);
  return home.path('repo');
}

/** An installed CLI launches, and runs its daemon with the page. */
export async function checkCli(home: Scratch, bin: string): Promise<void> {
  const cli = (...args: string[]) => run(home, [process.execPath, bin, ...args]);
  expect(await cli('exec', '--env', 'A=b', '--', 'printenv', 'A')).toMatchObject({
    stdout: 'b\n',
    exitCode: 0,
  });
  expect(await cli('daemon', 'start')).toMatchObject({ exitCode: 0 });
  const { url, json } = await startDaemon(home);
  const script = /src="(.*?)"/.exec(await (await fetch(url)).text())?.[1];
  expect((await fetch(url + script)).headers.get('content-type')).toContain('javascript');
  expect(await json('GET /sessions')).toEqual({ sessions: [] });
  expect((await cli('slack', 'manifest')).stdout).toContain('socket_mode_enabled');
  expect(home.read('.slipway/bin/slipway')).not.toContain(ROOT);
}
