import { rmSync } from 'node:fs';
import {
  CLI,
  inTerminal,
  isRunning,
  need,
  processesOf,
  recorded,
  RECORDER,
  run,
  scratch,
  scriptedTerminal,
  slipway,
  startDaemon,
} from '@slipway/testkit';
import { expect, test, type TestContext } from 'vitest';

function setUp(context: TestContext, ...quirks: string[]) {
  need(context, 'tmux');
  const home = scratch();
  home.preferences({
    agents: { claude: { command: scriptedTerminal(...quirks) }, sh: { command: ['sh', '-c'] } },
    notify: 'echo "$SLIPWAY_EVENT $SLIPWAY_MESSAGE" >> ~/notices',
  });
  const cli = (...args: string[]) => slipway(home, args);
  const json = async (...args: string[]) => JSON.parse((await cli(...args, '--json')).stdout);
  return {
    home,
    cli,
    json,
    start: (...flags: string[]) => json('start', 'claude', '--name', 'a', ...flags),
    status: async () => (await json('ls')).sessions[0],
    tmux: (...args: string[]) => run(home, ['tmux', '-S', home.path('.slipway/run/tmux.sock'), ...args]),
  };
}

test('a notice that no driver knows is waited at, and the first prompt is sent once', async (context) => {
  const { cli, start } = setUp(context, 'notice');
  expect(await start('--prompt', 'first')).toMatchObject({
    session: {
      turn: 'waiting',
      dialog: { text: expect.stringContaining('terms have changed'), choices: [] },
    },
    receipt: { receipt: 'queued' },
  });
  expect((await cli('answer', 'a', 'yes')).stderr).toContain('This screen has no choices');
  await cli('answer', 'a', 'enter');
  await cli('wait', 'a');
  await cli('stop', 'a');
  await start('--ensure', '--prompt', 'first');
  await cli('answer', 'a', 'enter');
  await cli('wait', 'a');
  expect((await cli('logs', 'a')).stdout).toBe('> first\nre:first\n\n');
});

test('another view holds the queue, and the daemon says so', async (context) => {
  const { home, cli, json, start, tmux } = setUp(context);
  await start();
  await startDaemon(home);
  await tmux('send-keys', '-t', '=a:', 'Left');
  await expect
    .poll(() => home.read('notices'))
    .toBe('waiting a is waiting at a screen that is not its input box:\nAnother view\n');
  expect((await json('send', 'a', 'later')).receipt).toBe('queued');
  await cli('answer', 'a', 'esc');
  await expect.poll(async () => (await cli('logs', 'a')).stdout).toContain('re:later');
});

test('an interrupt that has no effect fails, and keeps the queue', async (context) => {
  const { cli, start, status } = setUp(context, 'deaf');
  await start('--prompt', 'hang');
  await cli('send', 'a', 'next');
  expect(await cli('interrupt', 'a')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('a is still working'),
  });
  expect((await status()).queued).toBe(1);
});

test('"No, exit" is no crash', async (context) => {
  const { cli, start, status } = setUp(context, 'trust');
  await start();
  await cli('answer', 'a', 'no');
  await expect.poll(status).toMatchObject({ state: 'exited', exit: { code: 1, declined: true } });
});

test('a conversation that the agent has deleted is replaced, and its id kept', async (context) => {
  const { home, json, start } = setUp(context);
  const { conversationId } = (await start('--prompt', 'hello')).session;
  rmSync(home.path('.claude/projects'), { recursive: true });
  expect(await json('restart', 'a')).toMatchObject({
    session: { state: 'running', lostConversationIds: [conversationId] },
    warnings: [{ code: 'NOT_RESUMED' }],
  });
});

test('a program without a driver gets a prompt once it is quiet, and Enter apart from it', async (context) => {
  const { home, cli } = setUp(context);
  const script = 'sleep 3.5; for n in 1 2 3 4 5; do echo $n; sleep 0.1; done; exec "$@"';
  await Promise.all([
    cli('start', 'sh', '--name', 'a', '--', script, 'sh', ...RECORDER),
    expect.poll(async () => (await cli('send', 'a', 'hello')).stdout).toBe('pasted\n'),
  ]);
  await expect.poll(() => recorded(home, 'a')).toEqual(['hello']);
});

test("stop ends a job in a process session of its own, and spares an ssh-agent and another session's job", async (context) => {
  need(context, 'ssh-agent');
  const { home, cli } = setUp(context);
  for (const name of ['a', 'b'])
    await cli(
      'start',
      'sh',
      '--name',
      name,
      '--',
      `(setsid sleep 10${name === 'a' ? 1 : 2} &); ssh-agent -a ~/${name}.sock > ${name}.out; echo up; exec cat`,
    );
  await cli('stop', 'a');
  const agent = Number(/PID=(\d+)/.exec(home.read('a.out'))?.[1]);
  const isSpared = isRunning(agent);
  for (const name of ['a', 'b']) process.kill(Number(/PID=(\d+)/.exec(home.read(`${name}.out`))?.[1]));
  expect([
    isSpared,
    processesOf(home.home).flatMap(({ argv }) => (argv.startsWith('sleep') ? [argv] : [])),
  ]).toEqual([true, ['sleep 102 ']]);
});

test('attach passes on Shift+Enter, the wheel and copies, and says how to leave', async (context) => {
  const { home, cli, tmux } = setUp(context);
  const script =
    'stty raw -echo; seq -f "row %g\r" 200; head -c 7 > keys; printf "\\033]52;c;Y29waWVk\\007\\033[?1000h\\033[?1006hmouse on"; exec cat > wheel';
  await cli('start', 'sh', '--name', 'a', '--', script);
  const terminal = inTerminal(context, home, [
    'sh',
    '-c',
    'stty rows 24 cols 80; exec "$@"',
    'sh',
    ...CLI,
    'attach',
    'a',
  ]);
  await expect.poll(terminal.screen).toMatch(/Ctrl-b and then d.*row 200/s);
  const inMode = async (): Promise<string> =>
    (await tmux('display', '-p', '-t', '=a:', '#{pane_in_mode}')).stdout;
  terminal.type('\x1b[<64;5;5M');
  await expect.poll(inMode).toBe('1\n');
  terminal.type('q');
  await expect.poll(inMode).toBe('0\n');
  terminal.type('\x1b[27;2;13~');
  await expect.poll(() => home.read('keys')).toBe('\x1b[13;2u');
  await expect.poll(terminal.screen).toMatch(/\x1b\]52;c?;Y29waWVk.*mouse on/s);
  terminal.type('\x1b[<64;5;5M');
  await expect.poll(() => home.read('wheel')).toBe('\x1b[<64;5;5M');
});
