import { need, run, scratch, type Scratch } from '@slipway/testkit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildGitLayer, findBypasses, type GitLayer, type GitLayerOptions } from '../src/index.js';
import { addBatchMode } from '../src/unattended/ssh.js';
import { emptyRepository } from './repository.js';

const build = (
  home: Scratch,
  env: Record<string, string> = {},
  options: Partial<GitLayerOptions> = {},
): Promise<GitLayer> =>
  buildGitLayer({
    layers: [{ name: 'given', vars: { ...home.env, ...env } }],
    cwd: home.home,
    scriptFolder: home.path('scripts'),
    ...options,
  });
const block = (...values: string[]): Record<string, string> => ({
  GIT_CONFIG_COUNT: String(values.length),
  ...Object.fromEntries(
    values.flatMap((value, index) => [
      [`GIT_CONFIG_KEY_${index}`, 'a.b'],
      [`GIT_CONFIG_VALUE_${index}`, value],
    ]),
  ),
});

test.for([
  ['ssh', 'ssh -oBatchMode=yes'],
  [' ssh -o BatchMode=no -i "a;b" 2>&1', 'ssh -oBatchMode=yes -o BatchMode=no -i "a;b" 2>&1'],
  ['"/my tools/ssh" -v', '"/my tools/ssh" -oBatchMode=yes -v'],
  ['~/my\\ tools/ssh -oBatchMode=yes', '~/my\\ tools/ssh -oBatchMode=yes'],
  ...[
    'env A=b ssh',
    'A=/bin/ssh ssh',
    'sshpass -e ssh',
    'autossh',
    'plink',
    'ssh -i a || ssh -i b',
    'ssh;x',
    "ssh 'open",
  ].map((command) => [command, undefined]),
])('%s becomes %s', ([command = '', edited]) => {
  expect(addBatchMode(command)).toBe(edited);
});

test('any quoted path and arguments survive the edit', () => {
  const quoted = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;
  fc.assert(
    fc.property(fc.string(), fc.array(fc.string()), (folder, args) => {
      const [program, rest] = [quoted(`/${folder}/ssh`), args.map((word) => ` ${quoted(word)}`).join('')];
      expect(addBatchMode(program + rest)).toBe(`${program} -oBatchMode=yes${rest}`);
    }),
    { seed: 7 },
  );
});

test("with no script folder, the ssh command is git's own choice for the folder, even under an enclosing launch", async () => {
  const home = scratch({
    '.gitconfig': '[includeIf "gitdir:~/work/"]\npath = work.config',
    'work.config': '[core]\nsshCommand = ssh -i work',
  });
  const cwd = emptyRepository(home, 'work');
  const outer = await build(home, {}, { scriptFolder: undefined });
  const cases: [Record<string, string>, string][] = [
    [{ GIT_SSH: '/a/ssh', GIT_CONFIG: '/dev/null' }, cwd],
    [{ GIT_SSH_COMMAND: 'ssh -i own' }, cwd],
    [{ GIT_SSH: '/a b/ssh' }, home.home],
    [outer.env, cwd],
  ];
  const commands = await Promise.all(
    cases.map(
      async ([env, folder]) =>
        (await build(home, env, { cwd: folder, scriptFolder: undefined })).env.GIT_SSH_COMMAND,
    ),
  );
  expect([outer.env.GIT_SSH_COMMAND, ...commands]).toEqual([
    'ssh -oBatchMode=yes',
    'ssh -oBatchMode=yes -i work',
    'ssh -oBatchMode=yes -i own',
    "'/a b/ssh' -oBatchMode=yes",
    'ssh -oBatchMode=yes -i work',
  ]);
});

test('each repository keeps its own ssh key, and a wrapper is kept', async () => {
  const home = scratch();
  for (const name of ['ssh', 'wrapper', 'own/ssh'])
    home.script(`bin/${name}`, `echo ${name} $1 $2 > ~/ran; exit 1`);
  const [cwd] = ['work', 'private'].map((name) => emptyRepository(home, name, `sshCommand = ssh -i ${name}`));
  emptyRepository(home, 'plain');
  const ran = async (
    folder: string,
    given: Record<string, string> = {},
    keepSshCommand = false,
  ): Promise<string> => {
    const options = { cwd, keepSshCommand };
    const outer = await build(home, { PATH: `${home.path('bin')}:/usr/bin:/bin`, ...given }, options);
    const { env } = await build(home, outer.env, options);
    await run(home, ['git', '-C', folder, 'ls-remote', 'host.invalid:app'], { env });
    return home.read('ran');
  };

  expect(await ran('work')).toBe('ssh -i work\n');
  expect(await ran('private')).toBe('ssh -i private\n');
  expect(await ran('plain')).toBe('ssh -oBatchMode=yes -o\n');
  expect(await ran('plain', {}, true)).not.toContain('BatchMode');
  expect(await ran('plain', { GIT_SSH: home.path('bin/own/ssh') })).toBe('own/ssh -oBatchMode=yes -o\n');
  expect(await ran('plain', { GIT_SSH: home.path('bin/wrapper') })).toMatch(/^wrapper host/);
  expect(await ran('work', { GIT_SSH_COMMAND: 'wrapper --key a' })).toBe('wrapper --key a\n');
});

test("controls beat the layers and lose to the call, and a hook's variables go", async () => {
  const given = {
    GIT_ASKPASS: 'echo',
    GIT_EDITOR: 'vi',
    GPG_TTY: '/dev/pts/0',
    GIT_DIR: '/x',
    GIT_INDEX_FILE: '/y',
    ...block('kept'),
  };
  const { env } = await build(scratch(), given, { overrides: { GIT_EDITOR: 'mine' } });
  expect(env).toMatchObject({
    GIT_ASKPASS: '',
    GIT_TERMINAL_PROMPT: '0',
    GCM_INTERACTIVE: 'Never',
    GIT_EDITOR: 'mine',
    ...block('kept'),
  });
  expect(['GPG_TTY', 'GIT_DIR', 'GIT_INDEX_FILE', 'VITEST'].filter((name) => name in env)).toEqual([]);
  expect((await build(scratch(), given, { unattended: false })).vars).toEqual({});
});

test('config blocks are merged in order', async () => {
  const home = scratch();
  const layers = [home.env, block('1', '2'), block('1', '2', '3'), block('', '4')].map((vars) => ({
    name: '',
    vars,
  }));
  const { env } = await build(home, {}, { layers, overrides: block('5'), unattended: false });
  expect((await run(home, ['git', 'config', '--get-all', 'a.b'], { env })).stdout).toBe('1\n2\n3\n\n4\n5\n');
});

test.for<[Record<string, string>, string]>([
  [{ GIT_CONFIG_COUNT: '-1' }, 'GIT_CONFIG_COUNT is not a number'],
  [{ ...block('a'), GIT_CONFIG_COUNT: '99999999999' }, 'GIT_CONFIG_KEY_1 is missing'],
  [{ GIT_CONFIG_COUNT: '1', GIT_CONFIG_KEY_0: 'a.b' }, 'GIT_CONFIG_VALUE_0 is missing'],
  [{ ...block('a'), GIT_CONFIG_KEY_0: 'plain' }, 'GIT_CONFIG_KEY_0 is not of the form section.name'],
])('%j is refused', async ([env, why]) => {
  await expect(build(scratch(), env)).rejects.toMatchObject({
    code: 'BAD_CONFIG_BLOCK',
    message: `The git config block of the given layer is malformed: ${why}`,
  });
});

const credentials = [
  { url: 'https://github.com/team/app', token: "made-up-app'$x" },
  { url: 'https://github.com/', username: 'bot', token: 'made-up-general' },
  { url: 'https://git.example.invalid', token: 'made-up-enterprise' },
  { url: 'https://forge.example.invalid/Acme', token: 'made-up-acme' },
];
const AMBIENT = '!f() { echo $1 >> ~/ambient; echo username=me; echo password=own; }; f';

test.for([
  ['https://me@github.com/other/x.git', 'made-up-general'],
  ['https://github.com/team/app.git', "made-up-app'$x"],
  ['https://GitHub.com:443//other/../TEAM/%41pp.wiki.git/', "made-up-app'$x"],
  ['https://www.github.com/Team/App', "made-up-app'$x"],
  ['https://forge.example.invalid/acme/app.git', 'made-up-acme'],
  ['https://forge.example.invalid/acme-labs/app.git', 'own'],
  ['https://forge.example.invalid', 'own'],
  ['https://github.com/team/apple', 'made-up-general'],
  ['https://github.com.example.invalid/x', 'own'],
] as const)('for %s git gets %s', async ([url, password]) => {
  const home = scratch({ ambient: '', '.gitconfig': `[credential]\nhelper = "${AMBIENT}"` });
  const { env } = await build(
    home,
    { GIT_CONFIG_PARAMETERS: `'credential.helper'='${AMBIENT}'` },
    { credentials },
  );
  const { stdout } = await run(home, ['git', 'credential', 'fill'], { env, input: `url=${url}\n` });
  expect(stdout).toContain(`password=${password}\n`);
  await run(home, ['git', 'credential', 'approve'], { env, input: stdout });
  expect([home.read('ambient') !== '', home.filesHolding('made-up')]).toEqual([password === 'own', []]);
});

test.for([
  [undefined, [], 'made-up-general\n'],
  ['git@github.com:Team/app.git', [], "made-up-app'$x\n"],
  ['ssh://git@ssh.github.com:443/TEAM/App.GIT/', [], "made-up-app'$x\n"],
  ['https://git.example.invalid/a/b', ['-h', 'git.example.invalid'], 'made-up-enterprise\n'],
  [undefined, ['--hostname', 'other.example.invalid'], ''],
] as const)(
  'with the remote %s and %j, the real gh has the token %j',
  async ([remote, args, token], context) => {
    const gh = need(context, 'gh');
    const logins = ['github.com', 'other.example.invalid'].map(
      (host) => `${host}:\n  user: me\n  oauth_token: own\n`,
    );
    const home = scratch({ '.config/gh/hosts.yml': logins.join('') });
    const cwd = emptyRepository(home, 'app', remote && `[remote "origin"]\nurl = ${remote}`);
    const { env } = await build(
      home,
      { GITHUB_TOKEN: 'own', PATH: `${gh.slice(0, -3)}:/usr/bin:/bin` },
      { credentials },
    );
    expect((await run(home, ['gh', 'auth', 'token', ...args], { env, cwd })).stdout).toBe(token);
  },
);

test.for([
  ['repo clone TEAM/App', "made-up-app'$x"],
  ['pr list -RTeam/app', "made-up-app'$x"],
  ['pr view https://github.com/Team/App/pull/1', "made-up-app'$x"],
  ['api /repos/Team/App/issues', "made-up-app'$x"],
  ['issue create --body https://github.com/team/app/pull/1', 'made-up-general'],
])('gh %s gets %s', async ([args = '', token]) => {
  const home = scratch();
  home.script('bin/gh', 'printf %s "$GH_TOKEN"');
  const { env } = await build(home, { PATH: `${home.path('bin')}:/usr/bin:/bin` }, { credentials });
  expect((await run(home, ['gh', ...args.split(' ')], { env })).stdout).toBe(token);
});

test.for<[string, Record<string, string>, string]>([
  ['github.com', { GH_TOKEN: 'own', GITHUB_TOKEN: 'own' }, 'made-up-general\n'],
  [
    'git.example.invalid',
    { GH_HOST: 'git.example.invalid', GH_ENTERPRISE_TOKEN: 'own' },
    'made-up-enterprise\n',
  ],
  ['git.example.invalid', { GH_CONFIG_DIR: 'logins' }, 'made-up-enterprise\n'],
  ['git.example.invalid', { GITHUB_ENTERPRISE_TOKEN: 'own' }, ''],
])('without the shim, the real gh for %s with %j has the token %j', async ([host, given, token], context) => {
  const gh = need(context, 'gh');
  const home = scratch({ 'logins/hosts.yml': `${host}:\n  user: me\n  oauth_token: own\n` });
  const folder = given.GH_CONFIG_DIR && { GH_CONFIG_DIR: home.path('logins') };
  const { env } = await build(home, { ...given, ...folder }, { credentials });
  expect((await run(home, [gh, 'auth', 'token', '-h', host], { env })).stdout).toBe(token);
});

test("the user's own store still serves the rest of a host, by the host alone", async () => {
  const home = scratch({ '.gitconfig': '[credential]\nhelper = store' });
  const { env } = await build(home, {}, { credentials });
  const ask = async (action: string, path: string, more = ''): Promise<string> =>
    (
      await run(home, ['git', 'credential', action], {
        env,
        input: `url=https://forge.example.invalid/${path}\n${more}`,
      })
    ).stdout;

  await ask('approve', 'mine/a', 'username=me\npassword=own\n');
  await ask('reject', 'ACME/a', 'username=me\npassword=own\n');
  expect(home.read('.git-credentials')).toBe('https://me:own@forge.example.invalid\n');
  expect(await ask('fill', 'mine/b')).toContain('password=own\n');
  await ask('reject', 'mine/b', 'username=me\npassword=own\n');
  expect(await ask('fill', 'mine/b')).toBe('');
});

test('what can get round a credential is found, and not quoted', async () => {
  const home = scratch({
    '.netrc': 'machine github.com login me password made-up',
    '.gitconfig':
      '[http "https://github.com/"]\nextraHeader = Authorization: made-up\n[url "git@github.com:"]\ninsteadOf = https://github.com/',
  });
  const call = { cwd: home.home, env: home.env };
  expect(await findBypasses('https://github.com', call)).toEqual([
    `${home.path('.netrc')} has a login for github.com`,
    'http.extraHeader sends its own credential to github.com',
    'an insteadOf rule rewrites addresses on github.com',
  ]);
  expect(await findBypasses('https://git.example.invalid', call)).toEqual([]);
});

test('every value of a key is looked at, unless an empty one has reset it', async () => {
  const rules =
    '[url "git@github.com:"]\ninsteadOf = https://github.com/\ninsteadOf = gh:\n[http]\nextraHeader = Authorization: made-up\nextraHeader = X-Trace: 1\n';
  const home = scratch({ '.gitconfig': rules });
  const call = { cwd: home.home, env: home.env };
  expect(await findBypasses('https://github.com', call)).toHaveLength(2);
  home.write('.gitconfig', `${rules}extraHeader =\n`);
  expect(await findBypasses('https://github.com', call)).toEqual([expect.stringContaining('insteadOf')]);
});

test.for([
  ['gpg', 'gpg "openpgp"'],
  ['gpg "openpgp"', 'gpg'],
])('of the programs in [%s] and [%s], the last is the one that signs', async ([first = '', last = '']) => {
  const home = scratch();
  home.write(
    '.gitconfig',
    `[user]\nsigningkey = A\n[${first}]\nprogram = /first/gpg\n[${last}]\nprogram = /last/gpg\n`,
  );
  expect((await build(home, {}, { unattended: true })).vars.SLIPWAY_GPG).toBe('/last/gpg');
});
