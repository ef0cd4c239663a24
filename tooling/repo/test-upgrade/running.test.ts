// The last release, built from history, is at work when its files are replaced by today's.
import { cpSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { DAEMON_FORMAT } from '@slipway/home';
import {
  CLI,
  isRunning,
  need,
  processesOf,
  recorded,
  RECORDER,
  run,
  scratch,
  scriptedAgent,
} from '@slipway/testkit';
import { expect, test, type TestContext } from 'vitest';
import { needRelease } from './release.js';

const PATIENCE = { timeout: 40_000, interval: 250 };

interface Session {
  name: string;
  pid: number;
  turn: string;
  queued: number;
  held?: object;
}

async function installRelease(context: TestContext) {
  need(context, 'tmux');
  const release = await needRelease(context);
  const home = scratch();
  home.preferences({ agents: { hosted: { acp: scriptedAgent('records') }, plain: { command: RECORDER } } });

  function install(dist: string): void {
    rmSync(home.path('install'), { recursive: true, force: true });
    cpSync(dist, home.path('install/dist'), { recursive: true });
  }
  async function cli(...args: string[]) {
    const result = await run(home, [process.execPath, home.path('install/dist/slipway.cjs'), ...args]);
    expect(result.exitCode, `${args.join(' ')}: ${result.stderr}`).toBe(0);
    return result;
  }
  const json = async (...args: string[]) => JSON.parse((await cli(...args, '--json')).stdout);
  const list = async (): Promise<Record<string, Session>> =>
    Object.fromEntries((await json('ls')).sessions.map((session: Session) => [session.name, session]));
  install(release);
  return { home, cli, json, list, upgrade: () => install(dirname(CLI[1]!)) };
}

test('a hold, a queue, a schedule and an ACP session carry on', { timeout: 600_000 }, async (context) => {
  const { home, cli, json, list, upgrade } = await installRelease(context);
  await cli('start', 'hosted', '--name', 'busy', '--acp', '--approve', 'ask');
  await cli('start', 'hosted', '--name', 'held', '--acp');
  await cli('start', 'plain', '--name', 'timed');
  for (const text of ['ask execute', 'one', 'two']) await cli('send', 'busy', text);
  await cli('send', 'held', 'reject -32603');
  await expect.poll(async () => (await list()).held?.held, PATIENCE).toBeDefined();
  await cli('send', 'held', 'after the hold');
  await cli('schedule', 'add', 'timed', '--name', 'tick', '--cron', '*/3 * * * * *', 'tick');
  const oldDrainers = processesOf(home.home).filter(({ argv }) => argv.includes('queue drain busy'));
  expect(oldDrainers).not.toEqual([]);
  const oldDaemon = await json('daemon', 'start');
  await expect.poll(() => recorded(home, 'timed'), PATIENCE).toContain('tick');
  const { busy, held, timed } = await list();
  expect([busy?.queued, held?.queued]).toEqual([2, 1]);
  expect([busy, held, timed].map((session) => isRunning(session!.pid))).toEqual([true, true, true]);

  upgrade();
  const first = await Promise.all(
    [['ls'], ['history'], ['ls'], ['send', 'busy', 'three'], ['schedule', 'ls']].map((args) => cli(...args)),
  );
  expect(first.filter(({ stderr }) => stderr.includes('Replaced the daemon')).length).toBeLessThanOrEqual(1);
  expect(await json('daemon', 'status')).toMatchObject({
    url: oldDaemon.url,
    format: DAEMON_FORMAT,
    problems: [],
  });
  expect(isRunning(oldDaemon.pid)).toBe(false);
  expect(await list()).toMatchObject({
    busy: { pid: busy?.pid, turn: busy?.turn, queued: 3 },
    held: { pid: held?.pid, queued: 1, held: { cause: 'auth' } },
    timed: { pid: timed?.pid },
  });

  await cli('answer', 'busy', 'allow_once');
  await cli('queue', 'resume', 'held');
  expect(await json('send', 'busy', 'four', '--wait')).toMatchObject({ reply: 'four' });
  await cli('wait', 'held');
  expect(recorded(home, 'busy')).toEqual(['ask execute', 'one', 'two', 'three', 'four']);
  expect(recorded(home, 'held')).toEqual(['reject -32603', 'after the hold']);
  const outcomes = async (name: string): Promise<string[]> =>
    (await json('history', name)).turns.map(({ outcome }: { outcome: string }) => outcome);
  await expect.poll(() => outcomes('busy'), PATIENCE).toEqual(Array.from({ length: 5 }, () => 'ended'));
  await expect.poll(() => outcomes('held'), PATIENCE).toEqual(['error', 'ended']);

  const ticks = recorded(home, 'timed').length;
  await expect.poll(() => recorded(home, 'timed').length, PATIENCE).toBeGreaterThan(ticks);
  await expect.poll(() => oldDrainers.some(({ pid }) => isRunning(pid)), PATIENCE).toBe(false);
  expect(await list()).toMatchObject({
    busy: { pid: busy?.pid },
    held: { pid: held?.pid },
    timed: { pid: timed?.pid },
  });
});
