import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { findFreePort } from '@slipway/remote';
import {
  CLI,
  connectHomes,
  inTerminal,
  need,
  needSshTerminal,
  processesOf,
  scratch,
  scriptedAgent,
  shellHome,
  slipway,
  type RunOptions,
  type Scratch,
} from '@slipway/testkit';
import { expect, test, type TestContext } from 'vitest';

const AGENTS = { agents: { mine: { acp: scriptedAgent() } } };
const ODD = [
  '',
  'a b',
  "it's",
  '"$HOME"',
  '`id`;$(id)',
  '!!',
  '\\n',
  'line\nend',
  '*',
  '-x',
  '--host',
  'é\x1e',
];

async function setUp(context: TestContext, there: Scratch = scratch(), ...sshSettings: string[]) {
  const here = scratch();
  const cli = (args: string[], options?: RunOptions) => slipway(here, args, options);
  here.preferences({ ...AGENTS, hosts: { far: {} } });
  there.preferences(AGENTS);
  there.script('.slipway/bin/slipway', `exec ${CLI.join(' ')} "$@"`);
  const link = await connectHomes(context, here, 'far', there, ...sshSettings);
  return {
    ...link,
    here,
    there,
    cli,
    far: (...args: string[]) => cli(['--host', 'far', ...args]),
    json: async (...args: string[]) => JSON.parse((await cli([...args, '--json'])).stdout),
    runningThere: (word: string) => processesOf(there.home).filter(({ argv }) => argv.includes(word)),
  };
}

test('arguments, streams, JSON and ACP are exact, despite start-up files that print, over one connection', async (context) => {
  const there = shellHome(context, 'zsh', {
    '.zshenv': 'printf "hello {"; echo noise >&2; trap "echo bye" EXIT',
  });
  const { cli, far, sshd } = await setUp(context, there);
  const script = 'printf "<%s>" "$@"; cat; echo oops >&2; exit 255';
  expect(
    await cli(['exec', '--host', 'far', '--', 'sh', '-c', script, 'sh', ...ODD], { input: 'in\0put' }),
  ).toMatchObject({
    stdout: `${ODD.map((word) => `<${word}>`).join('')}in\0put`,
    stderr: 'oops\n',
    exitCode: 255,
  });
  expect(await far('ls', '--json')).toMatchObject({ stdout: '{\n  "sessions": []\n}\n', stderr: '' });

  const editor = cli(['acp', 'mine', '--host', 'far'], { input: null });
  editor.stdin.write('{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":1}}\n');
  editor.stdout.once('data', () => editor.stdin.end());
  expect(JSON.parse((await editor).stdout)).toMatchObject({ id: 1, result: { protocolVersion: 1 } });
  expect(sshd.log().match(/Accepted publickey/g)).toHaveLength(1);
});

test('no row travels by itself, and no value or prompt is in an argv', async (context) => {
  needSshTerminal(context);
  const { here, there, cli, far, json } = await setUp(context);
  const rows = { LOCAL_KEY: 'made-up-local', BOTH: 'made-up-here', SAME: 'made-up-same' };
  here.preferences({
    ...AGENTS,
    hosts: { far: {} },
    'agent-env-vars': { mine: Object.entries(rows).map(([name, value]) => ({ name, value })) },
  });
  await cli(['vars', 'set', 'mine', 'SAME', '--host', 'far'], { input: 'made-up-same' });
  const asking = inTerminal(context, here, [...CLI, 'vars', 'set', 'mine', 'BOTH', '--host', 'far']);
  await expect.poll(asking.screen).toContain('(hidden)');
  asking.type('made-up-typed\r');
  expect([await asking.exited, asking.screen()]).toEqual([0, expect.not.stringContaining('made-up')]);

  const { stdout } = await far(
    'exec',
    '--agent',
    'mine',
    '--env',
    'GIVEN=made-up-given',
    '--',
    'sh',
    '-c',
    'echo "$LOCAL_KEY,$BOTH,$GIVEN"; tr "\\0" " " < /proc/$PPID/cmdline',
  );
  expect(stdout).toMatch(/^,made-up-typed,made-up-given\n.*slipway.cjs hosts serve parent $/);
  expect([there.filesHolding('made-up'), here.read('ssh-argv')]).toEqual([
    ['.slipway/preferences.json'],
    expect.not.stringMatching(/made-up|StrictHost|Forward| -A/),
  ]);

  const { variables, versions } = await json('env', '--diff', 'far', '--agent', 'mine');
  expect(variables.filter(({ name }: { name: string }) => /^(BOTH|LOCAL_KEY|SAME)$/.test(name))).toEqual([
    { name: 'BOTH', difference: 'differs', here: 'agent', there: 'agent' },
    { name: 'LOCAL_KEY', difference: 'only-here', here: 'agent' },
  ]);
  expect(versions).toContainEqual({
    name: 'git',
    here: expect.stringMatching(/^2\./),
    there: expect.stringMatching(/^2\./),
  });
});

test('hosts add says what is wrong, and hosts install mends it without the remote PATH', async (context) => {
  const here = scratch();
  const cli = (args: string[]) => slipway(here, args);
  const json = async (...args: string[]) => JSON.parse((await cli([...args, '--json'])).stdout);
  const bare = scratch({ '.bash_profile': 'export SLIPWAY_HOME=~/"my data"' });
  mkdirSync(bare.path('.nvm/versions/node/v20/bin'), { recursive: true });
  symlinkSync(process.execPath, bare.path('.nvm/versions/node/v20/bin/node'));
  await connectHomes(context, here, 'bare', bare);

  expect(await json('hosts', 'add', 'bare')).toMatchObject({ code: 'NO_SLIPWAY' });
  for (const words of [['all'], ['--', '-oProxyCommand=id'], ['x', '--', '-oProxyCommand=id']])
    expect((await cli(['hosts', 'add', ...words])).stderr).toContain('Nothing was changed');

  expect(await json('hosts', 'install', 'bare')).toMatchObject({
    launcher: bare.path('my data/bin/slipway'),
  });
  const { pid } = await json('daemon', 'start', '--host', 'bare');
  expect(await json('hosts', 'install', 'bare')).toMatchObject({ restartedDaemon: true });
  expect(JSON.parse(bare.read('my data/run/daemon.json')).data.pid).not.toBe(pid);

  await cli(['hosts', 'rm', 'bare']);
  expect((await cli(['ls', '--host', 'bare'])).stderr).toContain('There is no host "bare"');
  // As after `npm install -g` under a version manager.
  bare.script('npm/slipway', `exec ${CLI.join(' ')} "$@"`);
  bare.write('.bash_profile', 'PATH=~/npm:$PATH');
  expect(await json('hosts', 'add', 'bare')).toMatchObject({ reachable: true });
});

test('--host all merges what answers, and gives each host that does not one line', async (context) => {
  need(context, 'tmux');
  const { here, there, cli, json, sshd } = await setUp(context);
  here.write('ssh-config', here.read('ssh-config') + sshd.host('down', 'Port 1'));
  await Promise.all([
    slipway(there, ['start', 'mine', '--name', 'b']),
    cli(['start', 'mine', '--name', 'a']),
  ]);
  await slipway(there, ['send', 'b', 'hello', '--wait']);
  await slipway(there, ['schedule', 'add', 'b', '--cron', '@daily', 'tick']);
  expect(await json('history', '--host', 'all')).toMatchObject({ turns: [{ host: 'far', text: 'hello' }] });
  expect(await json('drift', '--host', 'all')).toMatchObject({
    sessions: [{ host: 'local' }, { host: 'far' }],
  });
  expect((await cli(['schedule', 'ls', '--host', 'all'])).stdout).toMatch(/^HOST .*\nfar .* tick\n$/);
  expect((await cli(['doctor', 'tmux', '--host', 'all'])).stdout).toMatch(/^On local:\npass.*On far:\npass/s);
  for (const args of [
    ['stop', 'a'],
    ['doctor', '--fix'],
  ])
    expect((await cli([...args, '--host', 'all'])).exitCode).toBe(2);

  here.preferences({ hosts: { far: {}, down: {} } });
  const { stdout, stderr, exitCode } = await cli(['ls', '--json', '--host', 'all', '--host-timeout', '30s']);
  expect([exitCode, stderr.trim().split('\n').length]).toEqual([1, 1]);
  expect((await cli(['ls', '--host', 'all', '--host-timeout', '1ms'])).stderr).toContain(
    'far did not answer within 0.001 s',
  );
  expect(JSON.parse(stdout)).toMatchObject({
    sessions: [
      { host: 'local', name: 'a' },
      { host: 'far', name: 'b' },
    ],
    hosts: [
      { name: 'local', reachable: true },
      { name: 'far', reachable: true, version: expect.any(String) },
      { name: 'down', reachable: false, error: expect.stringContaining('no route') },
    ],
  });
});

test('across cut connections a prompt arrives once, and its reply and the logs are whole', async (context) => {
  need(context, 'tmux');
  const { there, cli, far, cut } = await setUp(context);
  const local = (...args: string[]) => slipway(there, args);
  await far('start', 'mine', '--name', 'a');
  await local('send', 'a', 'before', '--wait');
  let followed = '';
  const following = far('logs', 'a', '-f');
  following.stdout.on('data', (chunk: Buffer) => (followed += chunk.toString()));
  await expect.poll(() => followed).toContain('before\n');

  await local('send', 'a', 'ask execute');
  const waiting = cli(['send', 'a', '-', '--host', 'far'], { input: 'queued' });
  await expect.poll(async () => (await local('queue', 'ls')).stdout).toContain('queued');
  cut();
  expect((await waiting).stdout).toMatch(/^queued as/);
  await local('answer', 'a', 'allow');
  await far('wait', 'a');

  for (const [round, delayMs] of [100, 200, 300, 450].entries()) {
    const asking = far('send', 'a', `round-${round}`, '--wait');
    await delay(delayMs).then(cut);
    expect(await asking).toMatchObject({ stdout: `round-${round}\n`, exitCode: 0 });
  }
  const { turns } = JSON.parse((await local('history', '--json')).stdout);
  expect(turns.map(({ text }: { text: string }) => text)).toEqual([
    'before',
    'ask execute',
    'queued',
    'round-0',
    'round-1',
    'round-2',
    'round-3',
  ]);
  await expect.poll(() => followed).toBe((await local('logs', 'a')).stdout);
  following.kill('SIGINT');
  expect((await following).stderr).toContain('Trying again');
});

// @slipway/remote has the command that ignores SIGTERM.
test.for(['SIGINT', 'SIGKILL', 'cut'] as const)(
  '%s leaves nothing running on the host',
  async (how, context) => {
    const { here, far, cut, runningThere } = await setUp(context);
    const command = far('exec', '--', 'sh', '-c', 'sleep 777 & sleep 777');
    await expect.poll(() => runningThere('sleep 777').length).toBe(3);
    if (how === 'cut') cut();
    else command.kill(how);
    await expect.poll(() => [...runningThere('sleep 777'), ...runningThere('hosts serve')]).toEqual([]);
    expect(await command).toMatchObject(how === 'cut' ? { exitCode: 125 } : { signal: how });
    // After a SIGKILL, ssh ends by itself, a moment after the command on the host.
    await expect
      .poll(() => processesOf(here.home).filter(({ argv }) => argv.includes('hosts serve')))
      .toEqual([]);
  },
);

test.for(['ssh', 'via'])(
  'over %s, attach and shell get a terminal, and the page opens signed in',
  async (way, context) => {
    needSshTerminal(context);
    need(context, 'tmux');
    const { here, there, far } = await setUp(
      context,
      scratch(),
      `LocalForward ${await findFreePort()} 127.0.0.1:9`,
    );
    if (way === 'via') here.preferences({ hosts: { far: { via: standIn(here, there) } } });
    await slipway(there, ['start', 'mine', '--name', 'a']);
    const shell = inTerminal(context, here, [...CLI, 'shell', 'a', '--host', 'far']);
    await expect.poll(shell.screen).toMatch(/[$#] $/);
    shell.type('test -t 0 && touch ~/$SLIPWAY_SESSION-seen; exit 7\r');
    expect([await shell.exited, existsSync(there.path('a-seen'))]).toEqual([7, true]);

    const attached = inTerminal(context, here, [...CLI, 'attach', 'a', '--host', 'far']);
    await slipway(there, ['send', 'a', 'made it']);
    await expect.poll(attached.screen).toContain('made it');
    attached.type('\x02d');
    expect(await attached.exited).toBe(0);

    const page = far('ui', '--print');
    const link = new URL(
      await new Promise<string>((resolve) =>
        page.stdout.once('data', (chunk: Buffer) => resolve(chunk.toString())),
      ),
    );
    const signIn = () =>
      fetch(`${link.origin}/sign-in`, {
        method: 'POST',
        body: JSON.stringify({ ticket: link.hash.slice(8) }),
      });
    expect(await (await signIn()).json()).toHaveProperty('token');
    page.kill('SIGINT');
    await page;
    await expect(signIn()).rejects.toThrow('fetch failed');
  },
);

/** As `kubectl exec -i`, it runs its arguments elsewhere. It greets first, and drops stderr. */
function standIn(here: Scratch, there: Scratch, isolation = ''): string {
  const env = Object.entries(there.env).map(([name, value]) => `'${name}=${value}'`);
  here.script(
    'enter',
    `echo Defaulted container; cd ${there.home}; exec env -i ${env.join(' ')} ${isolation} "$@" 2>/dev/null`,
  );
  return here.path('enter');
}

test('a host behind a command of its own, which cannot see this home, takes a crew and an attachment', async (context) => {
  need(context, 'tmux');
  need(context, 'unshare');
  const [here, there] = [scratch(), scratch()];
  there.preferences(AGENTS);
  there.script('.slipway/bin/slipway', `exec ${CLI.join(' ')} "$@"`);
  const hidden = `unshare --user --map-root-user --net --mount sh -c 'mount -t tmpfs none ${here.home} && exec "$@"' sh`;
  const far = (...args: string[]) => slipway(here, ['--host', 'pod', ...args]);
  expect(await slipway(here, ['hosts', 'add', 'pod', '--via', standIn(here, there, hidden)])).toMatchObject({
    exitCode: 0,
  });
  here.write('crew.yaml', 'sessions: {a: {agent: mine}}');
  expect((await far('apply', 'crew.yaml')).stdout).toBe('create session a\n');
  here.write('notes.txt', 'kumquat');
  await far('send', 'a', 'hello', '--attach', 'notes.txt', '--wait');
  expect(there.filesHolding('kumquat')).toContainEqual(expect.stringMatching(/attachments.*notes\.txt$/));
  expect(await far('stop', 'b')).toMatchObject({
    exitCode: 1,
    stdout: '',
    stderr: expect.stringContaining('no session called b'),
  });
});
