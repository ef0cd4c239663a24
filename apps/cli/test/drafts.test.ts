import { need, run, scratch, scriptedTerminal, slipway } from '@slipway/testkit';
import { expect, test, type TestContext } from 'vitest';

async function startWithDraft(context: TestContext, ...quirks: string[]) {
  need(context, 'tmux');
  const home = scratch();
  home.preferences({ agents: { claude: { command: scriptedTerminal(...quirks) } } });
  const cli = (...args: string[]) => slipway(home, args);
  const tmux = (...args: string[]) => run(home, ['tmux', '-S', home.path('.slipway/run/tmux.sock'), ...args]);
  const press = (...keys: string[]) => tmux('send-keys', '-t', '=a:', ...keys);
  const box = async () => /❯ ?(.*)/.exec((await tmux('capture-pane', '-p', '-t', '=a:')).stdout)?.[1];
  await cli('start', 'claude', '--name', 'a');
  await press('mine');
  await expect.poll(box).toBe('mine');
  return { cli, press, box };
}

test('a draft that would overwrite a stashed one holds the queue, which says so and goes on', async (context) => {
  const { cli, press, box } = await startWithDraft(context);
  await press('C-s', 'second');
  await expect.poll(box).toBe('second');
  expect((await cli('send', 'a', 'hello')).stdout).toMatch(/^queued .* half-typed draft/);
  expect([(await cli('ls')).stdout, await box()]).toEqual([
    expect.stringContaining('half-typed draft'),
    'second',
  ]);
  await press('C-c');
  await cli('wait', 'a');
  expect([(await cli('logs', 'a')).stdout, await box()]).toEqual(['> hello\nre:hello\n\n', 'mine']);
});

test('a draft comes back after its sender was killed', async (context) => {
  const { cli, box } = await startWithDraft(context, 'ignores-enter');
  const sender = cli('send', 'a', 'hello');
  await expect.poll(box).toBe('hello');
  sender.kill('SIGKILL');
  await sender;
  await cli('wait', 'a');
  await expect.poll(box).toBe('mine');
});
