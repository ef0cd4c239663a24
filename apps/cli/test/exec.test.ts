import { symlinkSync } from 'node:fs';
import {
  CLI,
  inTerminal,
  need,
  processesOf,
  readEnvOutput,
  scratch,
  shellHome,
  slipway,
} from '@slipway/testkit';
import { describe, expect, test } from 'vitest';

const SECRET = 'made-up-secret-7f3a';
const rows = (...claude: unknown[]): object => ({ 'agent-env-vars': { claude } });

test('through the login shell, the program gets what `env` reports, and rows win', async (context) => {
  const home = shellHome(context, 'zsh', { '.zshrc': 'export KEY=rc GONE=rc' });
  home.preferences(rows({ name: 'KEY', value: SECRET }, { name: 'GONE', unset: true }));
  const { stdout, stderr } = await slipway(home, [
    'exec',
    '--agent',
    'claude',
    '--via',
    'login-shell',
    '--',
    '/usr/bin/env',
    '-0',
  ]);
  const report = JSON.parse((await slipway(home, ['env', '--agent', 'claude', '--json', '--reveal'])).stdout);

  const env = readEnvOutput(stdout);
  expect([stderr, env.KEY, env.GONE]).toEqual(['', SECRET, undefined]);
  expect(report.variables).toContainEqual(expect.objectContaining({ name: 'PATH', value: env.PATH }));
  expect(home.filesHolding(SECRET)).toEqual(['.slipway/preferences.json']);
});

describe.for(['snapshot', 'login-shell'])('via %s', (via) => {
  const sh = (script: string): string[] => ['exec', '--via', via, '--', 'sh', '-c', script];

  test('streams and the exit status pass through', async () => {
    expect(await slipway(scratch(), sh('cat; echo e >&2; exit 42'), { input: 'in' })).toMatchObject({
      stdout: 'in',
      stderr: 'e\n',
      exitCode: 42,
    });
    expect(await slipway(scratch(), sh('kill $$'))).toMatchObject({ signal: 'SIGTERM' });
  });

  test.for(['TERM', 'INT', 'HUP', 'USR1'] as const)('SIG%s reaches the program', async (signal) => {
    const child = slipway(scratch(), sh(`trap "exit 9" ${signal}; echo up; while :; do sleep 0.05; done`));
    child.stdout.once('data', () => child.kill(`SIG${signal}`));
    expect((await child).exitCode).toBe(9);
  });

  test('Ctrl-C in a terminal arrives once', async (context) => {
    const script =
      'trap "echo caught" INT; test -t 0 && echo up; until [ -e end ]; do sleep 0.05; done; sleep 0.2';
    const home = scratch();
    const terminal = inTerminal(context, home, [...CLI, ...sh(script)]);
    await expect.poll(terminal.screen).toContain('up');
    terminal.type('\x03');
    await expect.poll(terminal.screen).toContain('caught');
    home.write('end', '');
    expect([await terminal.exited, terminal.screen().match(/caught/g)]).toEqual([0, ['caught']]);
  });
});

test('a shell that hands over to another cannot swallow the program', async (context) => {
  need(context, 'zsh');
  const result = await slipway(scratch({ '.bash_profile': 'exec zsh' }), [
    'exec',
    '--via',
    'login-shell',
    'echo',
    'ran',
  ]);
  expect(result).toMatchObject({
    stdout: 'ran\n',
    stderr: expect.stringContaining('the program starts directly'),
  });
});

test.for([
  [[], '1', 'no'],
  [['--clean'], '1', 'yes'],
  [['--cwd', '/'], '1', 'yes'],
  [[], undefined, 'yes'],
] as const)('at a terminal with %j and SHLVL=%s, probed: %s', async ([flags, SHLVL, probed], context) => {
  const home = scratch({ '.bash_profile': 'export MARK=yes' });
  const terminal = inTerminal(
    context,
    home,
    [...CLI, 'exec', ...flags, '--', 'sh', '-c', 'echo ${MARK-no}'],
    { env: { SHLVL } },
  );
  await terminal.exited;
  expect(terminal.screen()).toBe(`${probed}\n`);
});

test('a value command can ask on the terminal', async (context) => {
  const home = scratch();
  home.preferences(
    rows({ name: 'KEY', command: 'echo unlock >/dev/tty; read word </dev/tty; echo "key-$word"' }),
  );
  const terminal = inTerminal(context, home, [...CLI, 'exec', '--agent', 'claude', 'printenv', 'KEY']);
  await expect.poll(terminal.screen).toContain('unlock');
  terminal.type('open\n');
  await expect.poll(terminal.screen).toContain('key-open');
});

test('an interrupt during the probe leaves no process and no file', async () => {
  const home = scratch({ '.bash_profile': 'touch ~/up; sleep 60', 'tmp/.keep': '' });
  const child = slipway(home, ['exec', 'touch', 'ran'], { env: { TMPDIR: home.path('tmp') } });
  await expect.poll(() => home.read('up')).toBe('');
  child.kill('SIGINT');
  expect(await child).toMatchObject({ signal: 'SIGINT', stderr: '' });
  await expect.poll(() => processesOf(home.home)).toEqual([]);
  expect(home.filesHolding('').sort()).toEqual(['.bash_profile', 'tmp/.keep', 'up']);
});

test('an `env node` agent finds its interpreter when a row replaces PATH', async () => {
  const home = scratch({ '.bash_profile': 'export PATH=~/nvm:$PATH' });
  home.write(
    'nvm/claude',
    '#!/usr/bin/env node\nconsole.log(process.env.PATH, process.argv.slice(2))',
    0o700,
  );
  symlinkSync(process.execPath, home.path('nvm/node'));
  home.preferences(rows({ name: 'PATH', value: '/nowhere' }));
  expect(await slipway(home, ['run', 'claude', '--', '--help'])).toMatchObject({
    stdout: "/nowhere [ '--help' ]\n",
    stderr: expect.stringContaining('claude[0]: PATH replaces the whole PATH'),
  });
});

test.for<[string[], number, string, object?]>([
  [['exec', 'no-such-program'], 127, 'no-such-program was not found on PATH'],
  [['exec', './plain'], 126, 'plain is not an executable file'],
  [['run', 'cluade'], 125, 'Did you mean claude?'],
  [['run', 'claude', '-p', 'x'], 125, 'own options go after --'],
  [['run', 'mine'], 125, 'agents.mine: "command" must be a list', { agents: { mine: { command: 'x' } } }],
  [['exec', '--cwd', 'gone', 'true'], 125, 'Cannot work in gone: it does not exist'],
  [['exec', '--env', SECRET, 'true'], 125, '--env number 1 is neither'],
  [['exec', `--key=${SECRET}`, 'true'], 125, "unknown option '--key'"],
  [
    ['exec', '--agent', 'claude', 'echo', 'ran'],
    125,
    'KEY (row 0 of claude) exited with status 1',
    rows({ name: 'KEY', command: `false ${SECRET}` }),
  ],
  [
    ['exec', '--agent', 'claude', 'echo', 'ran'],
    125,
    'over the limit of 128 kB',
    rows({ name: 'KEY', value: SECRET.repeat(7000) }),
  ],
  [['exec', 'echo', 'ran'], 125, 'has format 2', { version: 2 }],
  [['explian'], 2, 'Did you mean explain?'],
  [['env', '--agent', 'nope'], 2, 'There is no agent called "nope"'],
])('%j exits %i', async ([args, exitCode, message, preferences = {}]) => {
  const home = scratch({ plain: '' });
  home.preferences(preferences);
  const result = await slipway(home, args);
  expect(result).toMatchObject({ exitCode, stdout: '', stderr: expect.stringContaining(message) });
  expect(result.stderr).not.toMatch(new RegExp(`${SECRET}|\\n +at `));
});
