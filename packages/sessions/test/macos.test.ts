// Stand-ins for what differs on macOS.
import { linkSync, rmSync } from 'node:fs';
import { need, RECORDER, run, scratch } from '@slipway/testkit';
import { expect, test } from 'vitest';
import { openSessions } from '../src/index.js';

async function startSession(shell?: string) {
  const home = scratch({ '.zshrc': '' }, shell);
  home.preferences({ agents: { recorder: { command: RECORDER } } });
  const sessions = openSessions({ env: home.env });
  await sessions.start({ name: 'foo', agent: 'recorder', cwd: home.home });
  return { home, sessions };
}

test('where file names ignore case, Foo is refused and cannot harm foo', async (context) => {
  need(context, 'tmux');
  const { home, sessions } = await startSession();
  const [own, twin] = [
    home.path('.slipway/state/sessions/foo.json'),
    home.path('.slipway/state/sessions/Foo.json'),
  ];
  for (const attempt of [
    () => sessions.planAttach('Foo'),
    () => sessions.start({ name: 'Foo', agent: 'recorder', cwd: home.home }),
    () => sessions.remove('Foo', { force: true }),
  ]) {
    linkSync(own, twin);
    await expect(attempt()).rejects.toThrow('differs only in case from the session foo');
    rmSync(twin);
  }
  expect(await sessions.status('foo')).toMatchObject({ state: 'running' });
});

test("a session's zsh keeps its history at home, though /etc/zshrc derives the place from ZDOTDIR", async (context) => {
  need(context, 'tmux');
  const { home, sessions } = await startSession(need(context, 'zsh'));
  const { command, args, env } = await sessions.planShell('foo');
  home.write('.slipway/run/shell-zsh/.zshenv', 'HISTFILE=${ZDOTDIR:-$HOME}/.zsh_history');
  expect((await run(home, [command, ...args, '-c', 'print $HISTFILE'], { env })).stdout).toBe(
    `${home.path('.zsh_history')}\n`,
  );
});
