import { rmSync } from 'node:fs';
import {
  built,
  inTerminal,
  isRunning,
  need,
  processesOf,
  recorded,
  RECORDER,
  runModule,
  scriptedTerminal,
} from '@slipway/testkit';
import { refusalOf, test, type Open } from '../real-sessions.js';

// Asks first, as agents do in a new folder, and then records.
const ASKER = [
  'sh',
  '-c',
  'printf "Trust this folder? (y/n)"; read word; clear; exec "$@"',
  'sh',
  ...RECORDER,
];

// OpenCode on a busy machine: it empties its box at once, and looks idle until the turn's footer appears.
const SLOW_OPENCODE = String.raw`
const { appendFileSync } = require('node:fs');
let [text, turns, running] = ['', 0, 0];
function draw() {
  const footer = turns > 0 ? '     ▣  Build · ' + turns + 's' : '';
  const box = ['  ┃', '  ┃  ' + text, '  ┃', '  ┃  Build · model', '  ╹' + '▀'.repeat(60)];
  process.stdout.write('\x1b[2J\x1b[H' + [footer, '', ...box].join('\r\n') + '\x1b[4;' + (6 + text.length) + 'H');
}
process.stdin.setRawMode(true).on('data', (keys) => {
  if (String(keys) !== '\r') text += keys;
  else {
    appendFileSync(process.env.HOME + '/got', text.trim() + (running > 0 ? ' too early\n' : '\n'));
    [text, running] = ['', running + 1];
    setTimeout(() => {
      [turns, running] = [turns + 1, running - 1];
      draw();
    }, 3000);
  }
  draw();
});
draw();`;

function setUp(open: Open, ...quirks: string[]) {
  const real = open({
    agents: {
      claude: { command: scriptedTerminal(...quirks) },
      rec: { command: RECORDER },
      asker: { command: ASKER },
      sh: { command: ['sh', '-c'] },
    },
  });
  return {
    ...real,
    press: (...keys: string[]) => real.tmux('send-keys', '-t', '=a:', ...keys),
    box: async () => /❯ ?(.*)/.exec(await real.tmux('capture-pane', '-p', '-t', '=a:'))?.[1],
  };
}

test('an agent without a transcript gets no prompt while its last turn has yet to show', async ({
  expect,
  open,
}) => {
  const { home, sessions, start } = open({}, { files: { 'opencode.cjs': SLOW_OPENCODE } });
  home.preferences({
    agents: { opencode: { command: [process.execPath, home.path('opencode.cjs')], transport: 'terminal' } },
  });
  await start('opencode');
  await sessions.send('a', 'first');
  expect(await sessions.compact('a', { followUp: 'next' })).toMatchObject([
    { receipt: 'confirmed' },
    { receipt: 'confirmed' },
  ]);
  expect(home.read('got')).toBe('first\n/compact\nnext\n');
});

test('40 clients send to two sessions at once', async ({ expect, open }) => {
  const { home, connect, start, tmux } = setUp(open);
  await Promise.all(['a', 'ab'].map((name) => start('rec', { name })));
  const prompts = Array.from({ length: 40 }, (_, index) => ({
    name: index % 2 ? 'a' : 'ab',
    text: `-${index}\n${'.'.repeat(index * 500)};`,
  }));
  const receipts = await Promise.all(prompts.map(({ name, text }) => connect().send(name, text)));
  expect(new Set(receipts.map(({ receipt }) => receipt))).toEqual(new Set(['pasted']));
  for (const session of ['a', 'ab'])
    await expect
      .poll(() => recorded(home, session).sort())
      .toEqual(prompts.flatMap(({ name, text }) => (name === session ? [text] : [])).sort());
  expect(await tmux('list-buffers')).toBe('');
});

test('a program without a driver gets a prompt once it is quiet, and Enter apart from it', async ({
  expect,
  open,
}) => {
  const { home, sessions, start, states } = setUp(open);
  const script = 'sleep 3.5; for n in 1 2 3 4 5; do echo $n; sleep 0.1; done; exec "$@"';
  const starting = start('sh', { args: [script, 'sh', ...RECORDER] });
  await expect.poll(states).toBe('a starting');
  expect((await sessions.send('a', 'hello')).receipt).toBe('pasted');
  await starting;
  await expect.poll(() => recorded(home, 'a')).toEqual(['hello']);
});

test('an interrupt that has no effect fails, and keeps the queue', async ({ expect, open }) => {
  const { sessions, start, status } = setUp(open, 'deaf');
  await start('claude', { prompt: 'hang' });
  await sessions.send('a', 'next');
  expect(await refusalOf(sessions.interrupt('a'))).toContain('a is still working');
  expect((await status()).queued).toBe(1);
});

test('a notice that no driver knows is waited at, and the first prompt is sent once', async ({
  expect,
  open,
}) => {
  const { sessions, start, messages } = setUp(open, 'notice');
  expect(await start('claude', { prompt: 'first' })).toMatchObject({
    session: {
      turn: 'waiting',
      dialog: { text: expect.stringContaining('terms have changed'), choices: [] },
    },
    receipt: { receipt: 'queued' },
  });
  expect(await refusalOf(sessions.answer('a', 'yes'))).toContain('This screen has no choices');
  await sessions.answer('a', 'enter');
  await sessions.wait('a');
  await sessions.stop('a');
  await start('claude', { ensure: true, prompt: 'first' });
  await sessions.answer('a', 'enter');
  await sessions.wait('a');
  expect(await messages()).toEqual(['prompt: first', 'text: re:first']);
});

test('another view holds the queue, and a supervisor says so', async ({ expect, open }) => {
  const { sessions, start, supervise, press, messages } = setUp(open);
  await start('claude');
  const notices = supervise();
  await press('Left');
  await expect
    .poll(() => notices)
    .toEqual([
      {
        type: 'waiting',
        session: 'a',
        message: 'a is waiting at a screen that is not its input box:\nAnother view',
      },
    ]);
  expect((await sessions.send('a', 'later')).receipt).toBe('queued');
  await sessions.answer('a', 'esc');
  await expect.poll(messages, { interval: 200 }).toContain('text: re:later');
});

test('a dialog holds the queue, which can be listed, cut and expired, and then drains by itself', async ({
  expect,
  open,
}) => {
  const { home, clock, sessions, start, receipts } = setUp(open);
  expect((await start('asker')).session.turn).toBe('waiting');
  await sessions.send('a', 'first');
  const { id } = await sessions.send('a', 'removed');
  await sessions.send('a', 'expired', { ttlMs: 60_000 });
  for (const raw of [false, true]) await sessions.send('a', '!ls', { raw });
  await sessions.unqueue('a', [id]);
  clock.aheadMs = 60_000;
  expect((await sessions.wait('a')).turn).toBe('waiting');
  expect((await sessions.queue('a')).map(({ text }) => text)).toEqual(['first', '!ls', '!ls']);

  await sessions.answer('a', 'yes');
  await expect.poll(() => recorded(home, 'a')).toEqual(['first', ' !ls', '!ls']);
  await expect.poll(receipts).toEqual(['failed', 'failed', 'pasted', 'pasted', 'pasted']);
  expect(await refusalOf(sessions.answer('a', 'yes'))).toContain('a is not waiting at a dialog');
});

test('a prompt whose sender died while pasting is never sent again', async ({ expect, open }) => {
  const { home, sessions, start } = setUp(open);
  await start('rec');
  const data = { entries: [{ id: 'cut', text: 'once', queuedAt: 1, sending: {} }], receipts: [] };
  home.write('.slipway/state/queues/a.json', JSON.stringify({ version: 1, data }));
  await sessions.send('a', 'next');
  await expect.poll(() => recorded(home, 'a')).toEqual(['next']);
  expect((await sessions.receipts('a'))[0]).toMatchObject({ id: 'cut', receipt: 'unconfirmed' });
});

test('"No, exit" is no crash', async ({ expect, open }) => {
  const { sessions, start, status } = setUp(open, 'trust');
  await start('claude');
  await sessions.answer('a', 'no');
  await expect.poll(status).toMatchObject({ state: 'exited', exit: { code: 1, declined: true } });
});

test('a conversation that the agent has deleted is replaced, and its id kept', async ({ expect, open }) => {
  const { home, sessions, start } = setUp(open);
  const { conversationId } = (await start('claude', { prompt: 'hello' })).session;
  rmSync(home.path('.claude/projects'), { recursive: true });
  expect(await sessions.restart('a')).toMatchObject({
    session: { state: 'running', lostConversationIds: [conversationId] },
    warnings: [{ code: 'NOT_RESUMED' }],
  });
});

test('a draft that would overwrite a stashed one holds the queue, which says so and goes on', async ({
  expect,
  open,
}) => {
  const { sessions, start, status, messages, press, box } = setUp(open);
  await start('claude');
  await press('mine');
  await expect.poll(box).toBe('mine');
  await press('C-s', 'second');
  await expect.poll(box).toBe('second');
  const words = expect.stringContaining('half-typed draft');
  expect(await sessions.send('a', 'hello')).toMatchObject({ receipt: 'queued', reason: words });
  expect([(await status()).problem?.message, await box()]).toEqual([words, 'second']);
  await press('C-c');
  await sessions.wait('a');
  expect([await messages(), await box()]).toEqual([['prompt: hello', 'text: re:hello'], 'mine']);
});

test('a draft comes back after its sender was killed', async ({ expect, open }) => {
  const { home, sessions, start, press, box } = setUp(open, 'ignores-enter');
  await start('claude');
  await press('mine');
  await expect.poll(box).toBe('mine');
  const sender = runModule(
    home,
    `import { openSessions } from '${built('sessions')}'; await openSessions({ env: process.env }).send('a', 'hello');`,
  );
  await expect.poll(box, { interval: 100 }).toBe('hello');
  sender.kill('SIGKILL');
  await sender;
  await sessions.wait('a');
  await expect.poll(box).toBe('mine');
});

test("a stop ends a job in a process session of its own, and spares an ssh-agent and another session's job", async ({
  expect,
  open,
  skip,
}) => {
  need({ skip }, 'ssh-agent');
  const { home, sessions, start } = setUp(open);
  const startJob = (name: string, seconds: number) =>
    start('sh', {
      name,
      args: [`(setsid sleep ${seconds} &); ssh-agent -a ~/${name}.sock > ${name}.out; echo up; exec cat`],
    });
  await Promise.all([startJob('a', 101), startJob('b', 102)]);
  await sessions.stop('a');
  const sshAgents = ['a', 'b'].map((name) => Number(/PID=(\d+)/.exec(home.read(`${name}.out`))?.[1]));
  const alive = sshAgents.filter(isRunning);
  for (const pid of alive) process.kill(pid);
  expect([
    alive,
    processesOf(home.home).flatMap(({ argv }) => (argv.startsWith('sleep') ? [argv] : [])),
  ]).toEqual([sshAgents, ['sleep 102 ']]);
});

test('an attached terminal passes on Shift+Enter, the wheel and copies', async ({ expect, open, skip }) => {
  const { home, connect, start, tmux } = setUp(open);
  const script =
    'stty raw -echo; seq -f "row %g\r" 200; head -c 7 > keys; printf "\\033]52;c;Y29waWVk\\007\\033[?1000h\\033[?1006hmouse on"; exec cat > wheel';
  await start('sh', { args: [script] });
  const { command, args, env } = await connect({ env: { ...home.env, TERM: 'xterm-256color' } }).planAttach(
    'a',
  );
  const sized = ['sh', '-c', 'stty rows 24 cols 80; exec "$@"', 'sh'];
  const terminal = inTerminal({ skip }, home, [...sized, command, ...args], { env });
  await expect.poll(terminal.screen).toContain('row 200');
  const inMode = () => tmux('display', '-p', '-t', '=a:', '#{pane_in_mode}');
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

test('a variable of 128 kB and a prompt of 1 MB pass through tmux, and a longer prompt is refused', async ({
  expect,
  open,
}) => {
  const value = 'x'.repeat(128 * 1024 - 'A=\0'.length);
  const { home, sessions, start } = open({
    agents: { rec: { command: ['sh', '-c', 'echo ${#A}; exec "$@"', 'sh', ...RECORDER] } },
    'agent-env-vars': { rec: [{ name: 'A', value }] },
  });
  await start('rec');
  expect(await sessions.screen('a')).toContain(String(value.length));

  const most = 'é'.repeat(512 * 1024);
  const schedule = (text: string) => sessions.schedules.add({ session: 'a', cron: '@yearly', text });
  for (const submit of [(text: string) => sessions.send('a', text), schedule]) {
    expect(await refusalOf(submit(`${most}x`))).toContain('1 MB');
    await submit(most);
  }
  await expect.poll(() => recorded(home, 'a').map((text) => text === most)).toEqual([true]);
});
