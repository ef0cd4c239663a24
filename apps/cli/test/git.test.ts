import { CLI, commit, git, gitServer, inTerminal, scratch, slipway, type Scratch } from '@slipway/testkit';
import { expect, test, type TestContext } from 'vitest';

const TOKEN = 'made-up-token-7f3a';

/** Under a real terminal that nobody types into: a prompt would hang the test. */
async function unattended(
  context: TestContext,
  home: Scratch,
  ...argv: string[]
): Promise<{ status?: number; screen: string }> {
  const terminal = inTerminal(context, home, [...CLI, 'exec', '--unattended', '--', ...argv]);
  return { status: await terminal.exited, screen: terminal.screen() };
}

test('over HTTP, git clones and fetches with the managed credential, and fails at once without it', async (context) => {
  const home = scratch({ '.bash_profile': 'export GIT_ASKPASS=echo GIT_TERMINAL_PROMPT=1' });
  await commit(home, 'origin');
  const { url, received } = await gitServer(home, `bot:${TOKEN}`);
  await git(home, '', 'config', '--global', 'credential.helper', '!read word </dev/tty; :');
  expect(await unattended(context, home, 'git', 'clone', `${url}/origin`, 'app')).toMatchObject({
    status: 128,
    screen: expect.stringContaining('terminal prompts disabled'),
  });
  expect(received).toEqual([]);

  home.write('.git-credentials', url.replace('//', '//me:own@'));
  await git(home, '', 'config', '--global', 'credential.helper', 'store');
  home.preferences({ git: { credentials: [{ url, username: 'bot', value: TOKEN }] } });
  expect((await unattended(context, home, 'git', 'clone', `${url}/origin`, 'app')).status).toBe(0);
  await commit(home, 'origin', 'second');
  expect((await unattended(context, home, 'git', '-C', 'app', 'fetch')).status).toBe(0);
  await commit(home, 'origin', 'third');
  expect((await slipway(home, ['workspace', 'status', '--cwd', 'app', '--fetch'])).stdout).toBe(
    '.  main  clean  0 ahead, 2 behind origin/main\n',
  );
  expect([received, home.filesHolding(TOKEN)]).toEqual([[`bot:${TOKEN}`], ['.slipway/preferences.json']]);

  home.preferences({});
  home.write('.git-credentials', '');
  expect((await unattended(context, home, 'git', '-C', 'app', 'fetch')).status).toBe(128);
});

test.for(['snapshot', 'login-shell'])(
  'via %s, the gh shim leads PATH and controls beat rows',
  async (via) => {
    const home = scratch({ '.bash_profile': 'export PATH=~/bin:/usr/bin:/bin GH_TOKEN=own' });
    home.script('bin/gh', 'echo "$GH_TOKEN $GIT_TERMINAL_PROMPT $GIT_PAGER"');
    home.preferences({
      git: { credentials: [{ url: 'https://github.com', command: `echo ${TOKEN}` }] },
      'agent-env-vars': { claude: [{ name: 'GIT_TERMINAL_PROMPT', value: '1' }] },
    });
    const flags = ['--agent', 'claude', '--unattended', '--env', 'GIT_PAGER=mine'];
    const { stdout } = await slipway(home, [
      'exec',
      ...flags,
      '--via',
      via,
      '--',
      'sh',
      '-c',
      'command -v gh; gh',
    ]);
    expect(stdout).toBe(`${home.path('.slipway/git/shims/gh')}\n${TOKEN} 0 mine\n`);
    expect((await slipway(home, ['explain', 'PATH', ...flags])).stdout).toMatch(
      /\n {2}git +\S+shims\n {2}login-shell +\S+\/bin\n/,
    );
    expect((await slipway(home, ['env', '--json', ...flags])).stdout).not.toContain(TOKEN);
  },
);

test.for<[object, string, string?]>([
  [
    { url: 'https://github.com', command: 'exit 1' },
    'The command for git.credentials[0] (https://github.com) exited with status 1',
  ],
  [{ url: 'https://github.com', command: 'echo a; echo b' }, 'has more than one line'],
  [{ url: 'github.com', value: TOKEN }, 'git.credentials[0]: "url" must be like https://github.com'],
  [{ url: 'https://github.com', value: TOKEN }, 'Cannot write', '.slipway/git'],
])(
  'a credential that cannot be prepared stops the launch: %#',
  async ([credential, message, obstacle = 'other']) => {
    const home = scratch({ [obstacle]: '' });
    home.preferences({ git: { credentials: [credential] } });
    expect(await slipway(home, ['exec', 'echo', 'ran'])).toMatchObject({
      exitCode: 125,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
    expect(await slipway(home, ['doctor', 'git-credentials'])).toMatchObject({
      exitCode: 1,
      stdout: expect.stringContaining(message),
    });
  },
);

test("the user's own logins give way to the managed credential, and Doctor says so", async () => {
  const home = scratch({ '.netrc': 'default login me password own' });
  await commit(home, 'origin');
  const { url, received } = await gitServer(home, `bot:${TOKEN}`);
  const cwd = await commit(home, 'app');
  await git(
    home,
    'app',
    'remote',
    'add',
    'origin',
    `${url.replace('//', '//made-up-own-token-91c2@')}/origin`,
  );
  await git(home, '', 'config', '--global', 'http.extraHeader', 'X-Gate-Secret: made-up-gate-55e1');
  home.preferences({ git: { credentials: [{ url, username: 'bot', value: TOKEN }] } });

  expect((await slipway(home, ['exec', 'git', 'fetch'], { cwd })).exitCode).toBe(0);
  expect(received).toEqual([`bot:${TOKEN}`]);
  expect(await slipway(home, ['doctor', 'git-credentials'], { cwd })).toMatchObject({
    exitCode: 0,
    stdout: expect.stringMatching(/Set aside in launches, for \S+ \S+\.netrc has a login/),
  });
  expect((await slipway(home, ['env'], { cwd })).stdout).not.toContain('made-up');
});

test('a login that cannot be set aside stops the launch, and Doctor says the same', async () => {
  const home = scratch({
    '.netrc': 'machine github.com login me password own',
    '.gitconfig': '[filter "lfs"]\nprocess = git-lfs filter-process',
  });
  const cwd = await commit(home, 'app');
  home.write('app/.gitattributes', '*.bin filter=lfs');
  await git(home, 'app', 'remote', 'add', 'origin', 'https://github.com/acme/app.git');
  home.preferences({ git: { credentials: [{ url: 'https://github.com', value: TOKEN }] } });

  const message = expect.stringContaining(`would send the login in ${home.path('.netrc')}`);
  expect(await slipway(home, ['exec', 'echo', 'ran'], { cwd })).toMatchObject({
    exitCode: 125,
    stdout: '',
    stderr: message,
  });
  expect(await slipway(home, ['doctor', 'git-credentials'], { cwd })).toMatchObject({
    exitCode: 1,
    stdout: message,
  });
});

test('workspace status --watch shows a change and a new repository', async () => {
  const home = scratch();
  const child = slipway(home, ['workspace', 'status', '--watch', '--interval', '50ms'], {
    cwd: await commit(home, 'app'),
  });
  let output = '';
  child.stdout.on('data', (chunk: Buffer) => (output += chunk.toString()));
  await expect.poll(() => output).toBe('.  main  clean\n\n');
  await commit(home, 'app/new');
  await expect.poll(() => output).toContain('.    main  1 changed\n  ?? new/\nnew  main  clean\n');
  child.kill('SIGINT');
  expect((await child).signal).toBe('SIGINT');
});
