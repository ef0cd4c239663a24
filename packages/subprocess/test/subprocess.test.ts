import { need, processesOf, scratch, type Scratch } from '@slipway/testkit';
import { expect, test } from 'vitest';
import { killProcessTree, runProcess, type RunOptions, type RunResult } from '../src/index.js';

const sh = (home: Scratch, script: string, options: Partial<RunOptions> = {}): Promise<RunResult> =>
  runProcess(['/bin/sh', '-c', script], { env: home.env, cwd: home.home, timeoutMs: 30_000, ...options });

test('gives the output and status, with only the given environment', async () => {
  const result = await sh(scratch(), 'cat; echo "${VITEST-unset}" >&2; exit 3', {
    input: 'é'.repeat(200_000),
  });
  expect(result).toEqual({
    exitCode: 3,
    signal: null,
    stdout: 'é'.repeat(200_000),
    stderr: 'unset\n',
    stopped: undefined,
  });
});

test('a deadline ends children that ignore SIGTERM', async () => {
  const home = scratch();
  expect(await sh(home, 'trap "" TERM; sleep 60 & wait', { timeoutMs: 200 })).toMatchObject({
    stopped: 'timeout',
  });
  await expect.poll(() => processesOf(home.home)).toEqual([]);
});

test('an abort rejects, and ends a child in a session of its own', async (context) => {
  need(context, 'setsid');
  const home = scratch();
  const controller = new AbortController();
  const running = sh(home, `setsid sh -c 'trap "" TERM; echo up; sleep 60' & wait`, {
    signal: controller.signal,
    onOutput: () => controller.abort(new Error('enough')),
  });
  await expect(running).rejects.toThrow('enough');
  await expect.poll(() => processesOf(home.home)).toEqual([]);
});

test('a daemon that holds the pipes is neither waited for nor ended', async () => {
  const { stdout, stopped } = await sh(scratch(), 'sleep 100 & echo $!');
  expect(stopped).toBeUndefined();
  expect(process.kill(Number(stdout), 0)).toBe(true);
});

test('endless output is cut off', async () => {
  expect(await sh(scratch(), 'yes', { maxOutputBytes: 100_000 })).toMatchObject({ stopped: 'output-limit' });
});

test('a missing program is named, without its arguments', async () => {
  await expect(
    runProcess(['/no/such', 'secret'], { env: {}, cwd: '/', timeoutMs: 1000 }),
  ).rejects.toMatchObject({
    code: 'SPAWN_FAILED',
    message: 'Cannot start /no/such in /: ENOENT',
  });
});

test('an id that cannot be a child is refused', () => {
  expect(() => killProcessTree(Number.NaN)).toThrow(RangeError);
});
