import { CLI, inTerminal, processesOf, run, scratch, slipway, type Scratch } from '@slipway/testkit';
import { expect, test } from 'vitest';

function loggedOut(): Scratch {
  const home = scratch({ '.bash_profile': 'export PATH=~/bin:$PATH' });
  home.script('bin/claude-agent-acp', 'echo 0.1.0');
  home.script(
    'bin/claude',
    `case "$*" in
      'auth login') printf 'Code for %s: ' "$WHO"; read code; [ "$code" = 42 ] && touch ~/in ;;
      'auth status') [ -e ~/in ] && echo '{"loggedIn":true}' || echo '{"loggedIn":false}' ;;
    esac`,
  );
  home.preferences({ 'agent-env-vars': { claude: [{ name: 'WHO', value: 'row' }] } });
  return home;
}

test('the JSON has every check in order, and a failure exits 1', async () => {
  const { stdout, exitCode } = await slipway(loggedOut(), ['doctor', '--json']);
  const { checks } = JSON.parse(stdout) as { checks: { id: string }[] };
  expect(checks.map(({ id }) => id).slice(0, 17)).toEqual([
    'shell',
    'preferences',
    'files',
    'launcher',
    'git',
    'git-lfs',
    'gh',
    'tmux',
    'git-credentials',
    'daemon',
    'sessions',
    'fallbacks',
    'mcp',
    'slack',
    'disk',
    'trash',
    'agent:claude',
  ]);
  expect([exitCode, checks.length, checks[16]]).toMatchObject([
    1,
    26,
    { status: 'fail', auth: 'missing', summary: 'No credential' },
  ]);
});

test('a pipe gets plain text, and an unknown id is a usage error', async () => {
  expect(await slipway(scratch(), ['doctor', 'pi'])).toMatchObject({
    exitCode: 0,
    stderr: '',
    stdout: 'skip  pi  not installed: npm install -g @earendil-works/pi-coding-agent\n\n1 skip\n',
  });
  expect((await slipway(scratch(), ['doctor', 'nope'])).exitCode).toBe(2);
});

test.for([
  [undefined, true],
  ['1', false],
] as const)('a terminal with NO_COLOR=%s has colour and progress: %s', async ([NO_COLOR, rich], context) => {
  const terminal = inTerminal(context, scratch(), [...CLI, 'doctor', 'files'], { env: { NO_COLOR } });
  await terminal.exited;
  expect([
    terminal.screen().includes('\x1b['),
    terminal.screen().includes('0/1 Checking File modes'),
  ]).toEqual([rich, rich]);
});

test.for([
  [[], 'y\n42\n', 0],
  [['--yes'], '42\n', 0],
  [[], 'n\n42\n', 1],
  [[], '', 1],
  [['--yes'], '7\n', 1],
] as const)('--fix %j with %j on stdin exits %i', async ([flags, input, exitCode]) => {
  const home = loggedOut();
  const result = await slipway(home, ['doctor', 'claude', '--fix', ...flags], { input });
  expect(result).toMatchObject({
    exitCode,
    stderr: expect.stringContaining(`$ ${home.path('bin/claude')} auth login`),
  });
});

test.for([
  ['42\n', 0],
  ['\x03', 130],
] as const)('at a terminal, a fix takes %j', async ([keys, exitCode], context) => {
  const home = loggedOut();
  const terminal = inTerminal(context, home, [...CLI, 'doctor', 'claude', '--fix']);
  await expect.poll(terminal.screen).toContain('[y/N]');
  terminal.type('y\n');
  await expect.poll(terminal.screen).toContain('Code for row: ');
  terminal.type(keys);
  expect(await terminal.exited).toBe(exitCode);
  await expect.poll(() => processesOf(home.home)).toEqual([]);
});

test("login runs with the agent's rows", async () => {
  expect(await slipway(loggedOut(), ['login', 'claude'], { input: '42\n' })).toMatchObject({
    exitCode: 0,
    stdout: 'Code for row: ',
  });
});

test('the launcher works with no Node on PATH, and knows its home', async () => {
  const home = scratch();
  await slipway(home, ['doctor', 'launcher'], { env: { SLIPWAY_HOME: home.path("it's here") } });
  const { stdout } = await run(
    home,
    [home.path("it's here/bin/slipway"), 'exec', 'printenv', 'SLIPWAY_HOME'],
    { env: { PATH: '/nowhere' } },
  );
  expect(stdout).toBe(`${home.path("it's here")}\n`);
});
