import { inTerminal, processesOf, recorded, RECORDER, scriptedAgent } from '@slipway/testkit';
import type { StartOptions } from '../../src/index.js';
import { refusalOf, test } from '../real-sessions.js';

const SECRET = 'made-up-secret-7f3a';
const ROW = [{ name: 'KEY', value: SECRET }];
const PREFERENCES = {
  agents: {
    rec: { command: RECORDER },
    sh: { command: ['sh', '-c'] },
    mine: { acp: scriptedAgent() },
    pi: { acp: scriptedAgent() },
    copilot: { acp: scriptedAgent() },
  },
  'agent-env-vars': { rec: ROW, sh: ROW },
};

test('a probe that fails is reported, and ends nothing', async ({ expect, open }) => {
  const { sessions, start, status, tmux } = open(PREFERENCES);
  const { pid } = (await start('rec')).session;
  const server = Number(await tmux('display-message', '-p', '#{pid}'));
  process.kill(server, 'SIGSTOP');
  const [listed, ...refusals] = await Promise.all([
    sessions.list(),
    refusalOf(sessions.restore('a')),
    refusalOf(sessions.stop('a')),
  ]);
  process.kill(server, 'SIGCONT');
  expect(listed).toMatchObject([{ state: 'unknown', problem: { code: 'TMUX_TIMEOUT' } }]);
  expect(refusals).not.toContain('');
  expect(await status()).toMatchObject({ state: 'running', pid });
});

test('a session is clean, has its rows and variables, and leaks neither', async ({ expect, open }) => {
  const { home, connect, tmux } = open(PREFERENCES, { files: { '.bash_profile': 'export RC=yes KEY=rc' } });
  const sessions = connect({ env: { ...home.env, CALLER: '1' } });
  const args = ['env > env; echo up; exec sleep 100'];
  await sessions.start({ name: 'a', agent: 'sh', cwd: home.home, env: { OWN: '1' }, args });
  const names = /^(RC|KEY|OWN|CALLER|TMUX\w*|SLIPWAY_SESSION|GIT_TERMINAL_PROMPT)=.*/gm;
  const expected = ['GIT_TERMINAL_PROMPT=0', `KEY=${SECRET}`, 'OWN=1', 'RC=yes', 'SLIPWAY_SESSION=a'];
  expect(home.read('env').match(names)?.sort()).toEqual(expected);

  const { env } = await sessions.planExec('a', { command: ['env'] });
  const lines = Object.entries(env).map((entry) => entry.join('='));
  expect(lines.join('\n').match(names)?.sort()).toEqual(expected);
  expect((await sessions.planExec('a', { command: ['env'], overrides: { OWN: '2' } })).env.OWN).toBe('2');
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
  "a session's %s has the rows and the shim after its start-up files",
  async ([shell, file], { expect, open, skip }) => {
    const { home, sessions, start } = open(
      { ...PREFERENCES, git: { credentials: [{ url: 'https://github.com', value: 'made-up' }] } },
      { shell, files: { [file]: 'export KEY=rc PATH=/usr/bin:/bin\n' } },
    );
    await start('rec');
    const { command, args, env, cwd } = await sessions.planShell('a', { overrides: { OWN: 'mine' } });
    const terminal = inTerminal({ skip }, home, [command, ...args], { env, cwd });
    terminal.type('echo "$KEY $OWN" > out; command -v gh >> out; env | grep -c SEED >> out; exit\n');
    await terminal.exited;
    expect(home.read('out')).toBe(`${SECRET} mine\n${home.path('.slipway/git/shims/gh')}\n0\n`);
  },
);

test('an agent that exits shows its status and last lines, and takes no prompt', async ({ expect, open }) => {
  const { sessions, start, status } = open(PREFERENCES);
  await start('sh', { args: ['echo "bad key $KEY"; exit 4'] });
  await expect
    .poll(status)
    .toMatchObject({ state: 'exited', exit: { code: 4, lastLines: ['bad key [redacted]'] } });
  expect(await sessions.send('a', 'touch ran')).toMatchObject({ receipt: 'failed' });
});

test('a restore brings back what should run, with a fresh environment', async ({ expect, open }) => {
  const { home, sessions, start, states, tmux } = open(PREFERENCES, { files: { 'folder/.keep': '' } });
  const script = 'trap "exit 0" TERM; echo "$KEY $OWN $PWD" | tee -a ~/starts; sleep 100 & wait';
  const [{ session }] = await Promise.all([
    start('sh', { cwd: home.path('folder'), env: { OWN: '1' }, args: [script] }),
    start('rec', { name: 'b' }),
    start('rec', { name: 'stopped' }),
  ]);
  await sessions.stop('stopped');
  async function restoreAll(): Promise<string[]> {
    const errors = [];
    for await (const result of sessions.restoreAll())
      if ('error' in result) errors.push(`${result.name}: ${result.error.message}`);
    return errors;
  }

  // A shutdown: the agent exits cleanly, and then tmux goes.
  process.kill(session.pid!, 'SIGTERM');
  await expect.poll(states).toContain('a exited');
  await tmux('kill-server');
  home.preferences({ ...PREFERENCES, 'agent-env-vars': { sh: [{ name: 'KEY', command: 'cat ~/vault' }] } });
  await expect.poll(states).toBe('a lost, b lost, stopped stopped');

  expect(await restoreAll()).toEqual([expect.stringContaining('a: The command for KEY')]);
  expect(await states()).toBe('a lost, b running, stopped stopped');
  home.write('vault', 'new');
  await restoreAll();
  expect(home.read('starts')).toBe(`${SECRET} 1 ${home.path('folder')}\nnew 1 ${home.path('folder')}\n`);
});

test('a failed resume keeps the conversation', async ({ expect, open }) => {
  const { home, connect, status } = open({});
  // Writes what Claude Code writes about itself, and refuses to resume.
  const program = home.script(
    'claude',
    `echo "$@" >> args; [ "$1" = --resume ] && exit 1
    mkdir -p .claude/sessions .claude/projects/x; : > .claude/projects/x/$2.jsonl
    echo "{\\"sessionId\\":\\"$2\\",\\"status\\":\\"idle\\"}" > .claude/sessions/$$.json; exec sleep 100`,
  );
  home.preferences({ agents: { claude: { command: [program] } } });
  const sessions = connect({ env: { ...home.env, ANTHROPIC_API_KEY: 'k' } });
  const started = await sessions.start({ name: 'a', agent: 'claude', cwd: home.home, args: ['-x'] });
  expect(started.warnings).toMatchObject([{ code: 'CREDENTIAL_NOT_INHERITED' }]);
  for (const _ of [1, 2]) expect((await sessions.restart('a')).session.state).toBe('exited');
  const id = started.session.conversationId;
  expect([home.read('args'), (await status()).conversationId]).toEqual([
    `--session-id ${id} -x\n--resume ${id} -x\n--resume ${id} -x\n`,
    id,
  ]);
});

test('bad requests are refused by name', async ({ expect, open }) => {
  const { home, sessions, connect, start } = open(PREFERENCES);
  await start('rec');
  const farAway = home.write(`${'x'.repeat(90)}/preferences.json`, JSON.stringify(PREFERENCES));
  const elsewhere = connect({ home: farAway.replace(/\/[^/]+$/, '') });
  const cases = [
    [() => start('rec'), 'The session a exists already'],
    [() => start('rec', { name: '../b' }), "cannot be a session's name"],
    [() => start('rec', { name: 'b', env: { MY_TOKEN: SECRET } }), 'MY_TOKEN looks like a credential'],
    [() => start('rec', { name: 'b', worktree: true }), 'is not in a git repository'],
    [() => sessions.send('b', 'hi'), 'There is no session called b'],
    [() => sessions.ask('a', 'hi'), 'cannot read the replies of rec'],
    [() => elsewhere.start({ name: 'a', agent: 'rec', cwd: home.home }), "bytes for a socket's path"],
  ] as const;
  for (const [request, message] of cases) expect(await refusalOf(request())).toContain(message);
  expect(recorded(home, 'a')).toEqual([]);
});

test('a restriction that would not hold starts nothing', async ({ expect, open }) => {
  const { start, states } = open(PREFERENCES);
  const cases: [string, Partial<StartOptions>, string][] = [
    ['pi', {}, 'pi never asks'],
    ['pi', { approve: 'none' }, 'pi never asks'],
    ['mine', { mode: 'auto' }, 'acts without asking'],
    ['mine', { mode: 'auto', approve: 'none' }, 'acts without asking'],
    ['copilot', { args: ['--allow-all-tools'] }, 'With --allow-all-tools'],
    ['copilot', { args: ['--resume', '1'] }, 'ignores the argument --resume'],
    ['claude', { args: ['--disallowedTools', 'Bash'] }, 'ignores the argument --disallowedTools'],
    ['claude', { transport: undefined, model: 'large' }, '"model" cannot be set for a session in a terminal'],
  ];
  for (const [agent, options, cause] of cases) {
    expect(await refusalOf(start(agent, { transport: 'acp', ...options }))).toContain(cause);
    expect(await states()).toBe('');
  }
});

test('a stored session that was accepted with a warning goes on', async ({ expect, open }) => {
  const { home, sessions, start, reply } = open(PREFERENCES);
  const data = { name: 'a', agent: 'pi', cwd: home.home, args: [], env: {}, transport: 'acp' };
  const lastRun = { settings: { mode: 'auto' }, desired: 'running', createdAt: 1, startedAt: 1 };
  home.write('.slipway/state/sessions/a.json', JSON.stringify({ version: 2, data: { ...data, ...lastRun } }));
  expect(JSON.stringify((await start('pi', { ensure: true })).warnings)).toContain('never asks');
  expect(await reply('hello')).toBe('hello');
  expect(await refusalOf(start('pi', { ensure: true, approve: 'none' }))).toContain('never asks');
  expect((await sessions.restart('a')).session.state).toBe('running');
});

test('`ensure` keeps the arguments unless it gives others, or none', async ({ expect, open }) => {
  const command = ['sh', '-c', 'echo "$*" >> ~/args', 'sh'];
  const { home, sessions, start } = open({ agents: { plain: { command } } });
  async function ensure(args?: string[]): Promise<string> {
    const { warnings } = await start('plain', { ensure: true, args });
    await sessions.stop('a');
    return warnings.map(({ message }) => message).join();
  }
  await ensure(['--disallowedTools', 'Bash']);
  expect(await ensure()).toBe('');
  expect(await ensure(['--other'])).toContain('--disallowedTools Bash');
  await ensure([]);
  expect(home.read('args')).toBe('--disallowedTools Bash\n--disallowedTools Bash\n--other\n\n');
});
