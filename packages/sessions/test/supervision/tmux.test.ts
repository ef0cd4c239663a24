import { existsSync } from 'node:fs';
import { need, recorded, RECORDER, run, scratch } from '@slipway/testkit';
import { expect, onTestFinished, test, type TestContext } from 'vitest';
import { openSessions } from '../../src/index.js';

function setUp(context: TestContext) {
  const binary = need(context, 'tmux');
  const home = scratch({ '.bash_profile': 'PATH=~/bin:$PATH' });
  home.script(
    'bin/tmux',
    `[ -e ~/broken ] && { echo "no way" >&2; exit 1; }; echo >> ~/calls; exec ${binary} "$@"`,
  );
  home.preferences({ agents: { rec: { command: RECORDER }, sh: { command: ['sh', '-c'] } } });
  const stop = new AbortController();
  const sessions = openSessions({ env: home.env, signal: stop.signal });
  const notices: string[] = [];
  const polls: number[] = [];
  return {
    home,
    sessions,
    notices,
    polls,
    start: (name: string, script?: string) =>
      sessions.start({ name, cwd: home.home, agent: script ? 'sh' : 'rec', args: script ? [script] : [] }),
    states: async () => (await sessions.list()).map(({ name, state }) => `${name} ${state}`),
    tmux: (...args: string[]) => run(home, [binary, '-S', home.path('.slipway/run/tmux.sock'), ...args]),
    supervise() {
      const done = sessions.supervise({
        intervalMs: 100,
        onNotice: ({ type, session }) => notices.push(`${type} ${session}`),
        onPoll: () => polls.push(home.read('calls').length),
      });
      onTestFinished(() => {
        stop.abort();
        return done;
      });
    },
  };
}

test('a crash is restarted five times, and what was quit or stopped never', async (context) => {
  const { home, sessions, notices, start, states, supervise } = setUp(context);
  const count = 'echo >> ~/runs-$SLIPWAY_SESSION;';
  await start('crash', `${count} exit 3`);
  await start('quit', `${count} exit 0`);
  await start('ctrl-c', `${count} kill -INT $$`);
  await start('stopped', `${count} echo up; sleep 100`);
  await sessions.stop('stopped');
  supervise();
  await expect.poll(() => notices, { timeout: 30_000 }).toContain('gave-up crash');
  expect(['crash', 'quit', 'ctrl-c', 'stopped'].map((name) => home.read(`runs-${name}`).length)).toEqual([
    6, 1, 1, 1,
  ]);
  expect(await states()).toEqual(['crash exited', 'ctrl-c exited', 'quit exited', 'stopped stopped']);
  expect(await sessions.status('crash')).toMatchObject({ restarts: 5, problem: { code: 'RESTART_LIMIT' } });
  expect(notices.filter((notice) => notice === 'crashed crash')).toHaveLength(6);

  await sessions.restart('crash');
  await expect.poll(() => home.read('runs-crash').length).toBeGreaterThan(7);
});

test('a poll is one tmux call, a dead server is restored with its queue, and a failing probe only reported', async (context) => {
  const { home, sessions, notices, polls, start, states, tmux, supervise } = setUp(context);
  for (const name of ['a', 'b']) await start(name);
  await start('quit', 'exit 0');
  supervise();
  const steps = () => polls.slice(-4).map((calls, index, last) => calls - (last[index - 1] ?? calls - 1));
  await expect.poll(steps).toEqual([1, 1, 1, 1]);
  await sessions.remove('quit');

  home.write('broken', '');
  await expect.poll(() => notices).toEqual(['unknown a', 'unknown b']);
  expect((await sessions.list())[0]?.problem?.message).toBe('tmux: no way');
  await sessions.send('a', 'kept', { hold: true });
  await tmux('kill-server');
  await run(home, ['rm', 'broken']);
  await expect.poll(states).toEqual(['a running', 'b running']);
  await expect.poll(() => recorded(home, 'a')).toEqual(['kept']);
  expect(existsSync(home.path('got-b'))).toBe(true);
});

test('schedules that fire together each reach their own session', async (context) => {
  const { home, sessions, start, supervise } = setUp(context);
  const names = ['a', 'ab', 'b'];
  for (const name of names) await start(name);
  supervise();
  for (const session of names)
    await sessions.schedules.add({ session, cron: '* * * * * *', text: `for ${session}` });
  for (const name of names)
    await expect.poll(() => recorded(home, name).slice(0, 2)).toEqual([`for ${name}`, `for ${name}`]);
  await sessions.stop('b');
  // Behind a firing that is still queued, the next would be skipped.
  await sessions.unqueue('b');
  await expect
    .poll(async () => (await sessions.schedules.list())[2]?.last)
    .toMatchObject({ receipt: 'failed' });
  await expect(sessions.schedules.add({ session: 'c', cron: '@daily', text: 'x' })).rejects.toMatchObject({
    code: 'NO_SUCH_SESSION',
  });
});
