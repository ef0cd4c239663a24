import { commit, gitServer, processesOf, scratch } from '@slipway/testkit';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createGitRunner } from '../src/index.js';

const alias = (script: string): string[] => ['-c', `alias.x=!${script}`, 'x'];

test('failures have types', async () => {
  const home = scratch();
  await commit(home, 'app');
  const { url } = await gitServer(home, 'a:b');
  const codeOf = (args: string[], more = {}): Promise<unknown> =>
    createGitRunner()
      .run(args, { cwd: home.home, env: home.env, ...more })
      .catch((error: { code: string }) => error.code);

  expect(
    await Promise.all([
      codeOf(['status']),
      codeOf(['status'], { cwd: home.path('gone') }),
      codeOf(['ls-remote', `${url}/app`]),
      codeOf(alias('sleep 60'), { timeoutMs: 200 }),
      codeOf(['status'], { env: { PATH: '/nowhere' } }),
      codeOf(['no-such-command']),
    ]),
  ).toEqual(['NOT_A_REPOSITORY', 'NOT_A_REPOSITORY', 'AUTH_FAILED', 'TIMEOUT', 'GIT_MISSING', 'GIT_FAILED']);
  await expect.poll(() => processesOf(home.home)).toEqual([]);
});

test('calls wait their turn, with a deadline that starts afterwards, and can leave the queue', async () => {
  const home = scratch();
  const runner = createGitRunner({ concurrency: 1 });
  const call = { cwd: home.home, env: home.env };
  const controller = new AbortController();

  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  const first = runner.run(alias('until [ -e go ]; do sleep 0.05; done; echo first >> log'), call);
  const left = runner.run(alias('echo left >> log'), { ...call, signal: controller.signal });
  const last = runner.run(alias('echo last >> log'), { ...call, timeoutMs: 20_000 });
  controller.abort(new Error('left'));
  await expect(left).rejects.toThrow('left');
  await vi.advanceTimersByTimeAsync(30_000);
  home.write('go', '');
  await Promise.all([first, last]);
  expect(home.read('log')).toBe('first\nlast\n');
});
