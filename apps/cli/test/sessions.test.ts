import { existsSync, rmSync } from 'node:fs';
import {
  CLI,
  commit,
  git,
  inTerminal,
  need,
  processesOf,
  recorded,
  RECORDER,
  run,
  shellHome,
  slipway,
} from '@slipway/testkit';
import { expect, test, type TestContext } from 'vitest';

const SECRET = 'made-up-secret-7f3a';
// Asks first, as agents do in a new folder, and then records.
const ASKER = [
  'sh',
  '-c',
  'printf "Trust this folder? (y/n)"; read word; clear; exec "$@"',
  'sh',
  ...RECORDER,
];

function setUp(context: TestContext, shell = 'bash', files: Record<string, string> = {}) {
  const binary = need(context, 'tmux');
  const home = shellHome(context, shell, files);
  const agents = {
    rec: { command: RECORDER },
    asker: { command: ASKER },
    sh: { command: ['sh', '-c'] },
    claude: { command: [home.path('claude')] },
  };
  const preferences = {
    agents,
    'agent-env-vars': { rec: [{ name: 'KEY', value: SECRET }], sh: [{ name: 'KEY', value: SECRET }] },
  };
  home.preferences(preferences);
  const cli = (...args: string[]) => slipway(home, args);
  const json = async (...args: string[]) => JSON.parse((await cli(...args, '--json')).stdout);
  const states = async (): Promise<string> =>
    (await json('ls')).sessions
      .map(({ name, state }: Record<string, string>) => `${name} ${state}`)
      .join(', ');
  const tmux = async (...args: string[]): Promise<string> =>
    (await run(home, [binary, '-S', home.path('.slipway/run/tmux.sock'), ...args])).stdout;
  return { home, preferences, cli, json, states, tmux };
}

test('40 processes send to two sessions at once, five times over', { timeout: 240_000 }, async (context) => {
  const { home, cli, tmux } = setUp(context);
  for (const name of ['a', 'ab']) await cli('start', 'rec', '--name', name);
  const sent: Record<string, string[]> = { a: [], ab: [] };
  for (let round = 0; round < 5; round++) {
    const sends = Array.from({ length: 40 }, async (_, index) => {
      const [name, text] = [index % 2 ? 'a' : 'ab', `-${round} ${index}\n${'.'.repeat(index * 500)};`];
      sent[name]?.push(text);
      return (await slipway(home, ['send', name, '-'], { input: text })).stdout;
    });
    expect(new Set(await Promise.all(sends))).toEqual(new Set(['pasted\n']));
  }
  for (const name of ['a', 'ab'])
    await expect.poll(() => recorded(home, name).sort()).toEqual(sent[name]?.sort());
  expect(await tmux('list-buffers')).toBe('');
});

test('a session is clean, has its rows and variables, and leaks neither', async (context) => {
  const { home, cli, tmux } = setUp(context, 'bash', { '.bash_profile': 'export RC=yes KEY=rc' });
  await slipway(
    home,
    ['start', 'sh', '--name', 'a', '--env', 'OWN=1', '--', 'env > env; echo up; exec sleep 100'],
    { env: { CALLER: '1' } },
  );
  const names = /^(RC|KEY|OWN|CALLER|TMUX\w*|SLIPWAY_SESSION|GIT_TERMINAL_PROMPT)=.*/gm;
  const expected = ['GIT_TERMINAL_PROMPT=0', `KEY=${SECRET}`, 'OWN=1', 'RC=yes', 'SLIPWAY_SESSION=a'];
  expect(home.read('env').match(names)?.sort()).toEqual(expected);
  expect((await cli('exec', '--session', 'a', 'env')).stdout.match(names)?.sort()).toEqual(expected);
  expect((await cli('exec', '--session', 'a', '--env', 'OWN=2', 'printenv', 'OWN')).stdout).toBe('2\n');
  expect(
    [await tmux('show-environment', '-g'), ...processesOf(home.home).map(({ argv }) => argv)].join(),
  ).not.toContain(SECRET);
  expect(home.filesHolding(SECRET).sort()).toEqual(['.slipway/preferences.json', 'env']);
});

test.for([
  ['bash', '.bashrc'],
  ['zsh', '.zshrc'],
  ['fish', '.config/fish/config.fish'],
  ['dash', '.profile'],
] as const)(
  'the %s of `shell` has the rows and the shim after its start-up files',
  async ([shell, file], context) => {
    const { home, preferences, cli } = setUp(context, shell, {
      [file]: 'export KEY=rc PATH=/usr/bin:/bin\n',
    });
    home.preferences({
      ...preferences,
      git: { credentials: [{ url: 'https://github.com', value: 'made-up' }] },
    });
    await cli('start', 'rec', '--name', 'a');
    const terminal = inTerminal(context, home, [...CLI, 'shell', 'a', '--env', 'OWN=mine']);
    terminal.type('echo "$KEY $OWN" > out; command -v gh >> out; env | grep -c SEED >> out; exit\n');
    await terminal.exited;
    expect(home.read('out')).toBe(`${SECRET} mine\n${home.path('.slipway/git/shims/gh')}\n0\n`);
  },
);

test('a dialog holds the queue, which can be listed, cut and expired, and then drains by itself', async (context) => {
  const { home, cli, json } = setUp(context);
  expect((await cli('start', 'asker', '--name', 'a')).stdout).toContain('a is waiting.');
  const receipts = [];
  for (const args of [['first'], ['removed'], ['expired', '--ttl', '1ms'], ['!ls'], ['!ls', '--raw']])
    receipts.push(await json('send', 'a', ...args));
  await cli('queue', 'rm', 'a', receipts[1].id);
  expect((await json('queue', 'ls')).queue.map(({ text }: { text: string }) => text)).toEqual([
    'first',
    '!ls',
    '!ls',
  ]);
  expect((await cli('wait', 'a')).exitCode).toBe(3);

  await cli('answer', 'a', 'yes');
  await expect.poll(() => recorded(home, 'a')).toEqual(['first', ' !ls', '!ls']);
  await expect.poll(() => processesOf(home.home).filter(({ argv }) => argv.includes('drain'))).toEqual([]);
  expect(
    (await json('queue', 'ls', 'a', '--receipts')).receipts.map(
      ({ receipt }: { receipt: string }) => receipt,
    ),
  ).toEqual(['failed', 'failed', 'pasted', 'pasted', 'pasted']);
  expect((await cli('answer', 'a', 'yes')).stderr).toContain('a is not waiting at a dialog');
});

test('a prompt whose sender died while pasting is never sent again', async (context) => {
  const { home, cli, json } = setUp(context);
  await cli('start', 'rec', '--name', 'a');
  home.write(
    '.slipway/state/queues/a.json',
    JSON.stringify({
      version: 1,
      data: { entries: [{ id: 'cut', text: 'once', queuedAt: 1, sending: {} }], receipts: [] },
    }),
  );
  await cli('send', 'a', 'next');
  await expect.poll(() => recorded(home, 'a')).toEqual(['next']);
  expect((await json('queue', 'ls', 'a', '--receipts')).receipts[0]).toMatchObject({
    id: 'cut',
    receipt: 'unconfirmed',
  });
});

test('an agent that exits shows its status and last lines, and takes no prompt', async (context) => {
  const { cli, json } = setUp(context);
  await cli('start', 'sh', '--name', 'a', '--', 'echo "bad key $KEY"; exit 4');
  await expect
    .poll(async () => (await json('ls')).sessions)
    .toMatchObject([{ state: 'exited', exit: { code: 4, lastLines: ['bad key [redacted]'] } }]);
  expect(await cli('send', 'a', 'touch ran', '--json')).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining('"receipt": "failed"'),
  });
});

test('restore brings back what should run, with a fresh environment', async (context) => {
  const { home, preferences, cli, states, tmux } = setUp(context, 'bash', { 'folder/.keep': '' });
  const script = 'trap "exit 0" TERM; echo "$KEY $OWN $PWD" | tee -a ~/starts; sleep 100 & wait';
  await cli('start', 'sh', '--name', 'a', '--cwd', 'folder', '--env', 'OWN=1', '--', script);
  for (const name of ['b', 'stopped']) await cli('start', 'rec', '--name', name);
  await cli('stop', 'stopped');

  // A shutdown: the agent exits cleanly, and then tmux goes.
  process.kill(Number(await tmux('display-message', '-p', '-t', '=a:', '#{pane_pid}')), 'SIGTERM');
  await expect.poll(states).toContain('a exited');
  await tmux('kill-server');
  home.preferences({ ...preferences, 'agent-env-vars': { sh: [{ name: 'KEY', command: 'cat ~/vault' }] } });
  await expect.poll(states).toBe('a lost, b lost, stopped stopped');

  expect(await cli('restore')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('a: The command for KEY'),
  });
  expect(await states()).toBe('a lost, b running, stopped stopped');
  home.write('vault', 'new');
  await cli('restore');
  expect(home.read('starts')).toBe(`${SECRET} 1 ${home.path('folder')}\nnew 1 ${home.path('folder')}\n`);
});

test('a probe that fails is reported, and ends nothing', async (context) => {
  const { cli, json, states, tmux } = setUp(context);
  await cli('start', 'rec', '--name', 'a');
  const [server, pid] = [
    Number(await tmux('display-message', '-p', '#{pid}')),
    (await json('ls')).sessions[0].pid,
  ];
  process.kill(server, 'SIGSTOP');
  const [listed, ...refused] = await Promise.all([json('ls'), cli('restore', 'a'), cli('stop', 'a')]);
  process.kill(server, 'SIGCONT');
  expect(listed.sessions).toMatchObject([{ state: 'unknown', problem: { code: 'TMUX_TIMEOUT' } }]);
  expect([
    refused.map(({ exitCode }) => exitCode),
    await states(),
    (await json('ls')).sessions[0].pid,
  ]).toEqual([[1, 1], 'a running', pid]);
});

test('a failed resume keeps the conversation', async (context) => {
  const { home, cli, json } = setUp(context);
  // Writes what Claude Code writes about itself, and refuses to resume.
  home.script(
    'claude',
    `echo "$@" >> args; [ "$1" = --resume ] && exit 1
    mkdir -p .claude/sessions .claude/projects/x; : > .claude/projects/x/$2.jsonl
    echo "{\\"sessionId\\":\\"$2\\",\\"status\\":\\"idle\\"}" > .claude/sessions/$$.json; exec sleep 100`,
  );
  const { warnings, session } = JSON.parse(
    (
      await slipway(home, ['start', 'claude', '--name', 'a', '--json', '--', '-x'], {
        env: { ANTHROPIC_API_KEY: 'k' },
      })
    ).stdout,
  );
  expect(warnings).toMatchObject([{ code: 'CREDENTIAL_NOT_INHERITED' }]);
  for (let times = 0; times < 2; times++) expect((await cli('restart', 'a')).exitCode).toBe(1);
  const id = session.conversationId;
  expect([home.read('args'), (await json('ls')).sessions[0].conversationId]).toEqual([
    `--session-id ${id} -x\n--resume ${id} -x\n--resume ${id} -x\n`,
    id,
  ]);
});

test('--ensure is safe to repeat, even at once, and a worktree with work is kept', async (context) => {
  const { home, cli, json, states } = setUp(context);
  await commit(home, 'app');
  const ensure = () => json('start', 'rec', '--name', 'a', '--cwd', 'app', '--worktree', '--ensure');
  expect((await Promise.all([ensure(), ensure(), ensure()])).filter(({ launched }) => launched)).toHaveLength(
    1,
  );
  await cli('stop', 'a');
  expect(await ensure()).toMatchObject({
    launched: true,
    session: { branch: 'slipway/a', cwd: home.path('.slipway/worktrees/a') },
  });

  const work = home.write('.slipway/worktrees/a/work', '');
  expect([(await cli('rm', 'a')).exitCode, await states()]).toEqual([1, 'a running']);
  rmSync(work);
  await cli('rm', 'a');
  expect([await states(), await git(home, 'app', 'branch')]).toEqual(['', '* main']);
  await expect.poll(() => processesOf(home.home)).toEqual([]);

  expect((await cli('start', 'pi', '--name', 'b', '--cwd', 'app', '--worktree')).stderr).toContain(
    'pi was not found',
  );
  expect([await states(), existsSync(home.path('.slipway/worktrees/b'))]).toEqual(['', false]);
});

test('attach shows the agent, and leaves it running', async (context) => {
  const { home, cli, states } = setUp(context);
  await cli('start', 'rec', '--name', 'a');
  const terminal = inTerminal(context, home, [
    'sh',
    '-c',
    'stty rows 24 cols 80; exec "$@"',
    'sh',
    ...CLI,
    'attach',
    'a',
  ]);
  await expect.poll(terminal.screen).toContain('ready');
  terminal.type('\x02');
  await cli('ls');
  terminal.type('d');
  expect([await terminal.exited, await states()]).toEqual([0, 'a running']);
});

test('bad requests are refused by name', async (context) => {
  const { home, cli } = setUp(context);
  await cli('start', 'rec', '--name', 'a');
  const cases = [
    [['start', 'rec', '--name', 'a'], 'The session a exists already'],
    [['start', 'rec', '--name', '../b'], "cannot be a session's name"],
    [['start', 'rec', '--name', 'b', '--env', `MY_TOKEN=${SECRET}`], 'MY_TOKEN looks like a credential'],
    [['start', 'rec', '--name', 'b', '--worktree'], 'is not in a git repository'],
    [['send', 'b', 'hi'], 'There is no session called b'],
    [['send', 'a', 'hi', '--wait'], 'cannot read the replies of rec'],
  ] as const;
  for (const [args, message] of cases)
    expect(await cli(...args)).toMatchObject({ exitCode: 1, stderr: expect.stringContaining(message) });
  expect(recorded(home, 'a')).toEqual([]);
  const long = await slipway(home, ['start', 'rec', '--name', 'a'], {
    env: {
      SLIPWAY_HOME: home
        .write(`${'x'.repeat(90)}/preferences.json`, home.read('.slipway/preferences.json'))
        .replace(/\/[^/]+$/, ''),
    },
  });
  expect(long.stderr).toContain("bytes for a socket's path");
});
