import { need, run, scratch, type Scratch } from '@slipway/testkit';
import { expect, test } from 'vitest';
import { buildGitLayer, type GitLayer, type GitLayerOptions } from '../src/index.js';
import { findLogin } from '../src/precedence/netrc.js';
import { BOT, startForge, type Forge } from './forge.js';
import { emptyRepository } from './repository.js';

/** In every text, HOST stands for the forge and HOME for the home. */
interface Setup {
  global?: string;
  local?: string;
  remote?: string;
  files?: Record<string, string>;
  env?: Record<string, string>;
  /** The path of the credential. */
  path?: string;
}

interface Bench {
  home: Scratch;
  forge: Forge;
  build(options?: Partial<GitLayerOptions>): Promise<GitLayer>;
  /** The logins that a script sends from the repository. An ssh connection counts as `ssh`. */
  send(env: GitLayer['env'], script?: string): Promise<string[]>;
}

const NETRC = { '.netrc': 'machine 127.0.0.1 login me password own\n' };
const COOKIES = { cookies: '127.0.0.1\tFALSE\t/\tFALSE\t0\tsession\town\n' };
const LFS = {
  '.config/git/config': '[filter "lfs"]\nprocess = git-lfs filter-process',
  'app/.gitattributes': '*.bin filter=lfs\n',
};
const TO_SSH = '[url "git@127.0.0.1:"]\ninsteadOf = http://HOST/';
const FETCH_AND_PUSH = 'git fetch origin; git push origin :refs/heads/gone';

async function prepare({
  global = '',
  local = '',
  remote = 'http://HOST/acme/app.git',
  files,
  env,
  path = '',
}: Setup): Promise<Bench> {
  const [home, forge] = [scratch({ connections: '' }), await startForge()];
  const fill = (text: string): string => text.replaceAll('HOST', forge.host).replaceAll('HOME', home.home);
  const cwd = emptyRepository(home, 'app', fill(`[remote "origin"]\nurl = ${remote}\n${local}`));
  home.write('ssh-config', 'Host work\nHostName 127.0.0.1\n');
  // The real ssh answers about its config. A connection is only recorded.
  const ssh = home.script(
    'bin/ssh',
    'test "$1" != -G || exec ssh -F ~/ssh-config "$@"; echo ssh > ~/connections; exit 1',
  );
  const all = {
    '.gitconfig': `[core]\nsshCommand = ${ssh}\n[credential]\nhelper = "!f() { echo username=me; echo password=helper; }; f"\n${global}\n`,
    ...files,
  };
  for (const [name, text] of Object.entries(all)) home.write(name, fill(text));
  const vars = {
    ...home.env,
    ...Object.fromEntries(Object.entries(env ?? {}).map(([name, text]) => [name, fill(text)])),
  };
  return {
    home,
    forge,
    build: (options) =>
      buildGitLayer({
        layers: [{ name: 'given', vars }],
        cwd,
        scriptFolder: home.path('scripts'),
        credentials: [{ url: forge.url + path, username: 'bot', token: 'made-up-token' }],
        ...options,
      }),
    async send(launch, script = FETCH_AND_PUSH) {
      home.write('connections', '');
      await run(home, ['sh', '-c', fill(script)], { env: launch, cwd });
      return [...forge.takeLogins(), ...(home.read('connections') ? ['ssh'] : [])];
    },
  };
}

const WAYS: Record<string, Setup & { script?: string }> = {
  '.netrc': { files: NETRC },
  'a default entry in .netrc': { files: { '.netrc': 'default login me password own\n' } },
  "a .netrc with the bot's name": { files: { '.netrc': 'machine 127.0.0.1 login bot password own\n' } },
  NETRC: { files: { other: NETRC['.netrc'] }, env: { NETRC: 'HOME/other' } },
  'a general header': { global: '[http]\nextraHeader = Authorization: Bearer own' },
  'a header for the host': { local: '[http "http://HOST/"]\nextraHeader = AUTHORIZATION: Bearer own' },
  'a header for the repository': {
    global: '[http "http://HOST/acme/app.git"]\nextraHeader = Private-Token: own',
  },
  'a cookie file': { global: '[http]\ncookieFile = ~/cookies', files: COOKIES },
  'insteadOf to ssh': { global: TO_SSH },
  'insteadOf to a password': { global: '[url "http://me:own@HOST/"]\ninsteadOf = http://HOST/' },
  'insteadOf with no slash': { global: '[url "ssh://git@127.0.0.1"]\ninsteadOf = http://HOST' },
  'insteadOf to another server': { global: '[url "git@mirror.invalid:"]\ninsteadOf = http://HOST/' },
  'insteadOf from a short name': {
    global: '[url "git@127.0.0.1:"]\ninsteadOf = forge:',
    remote: 'forge:acme/app',
  },
  pushInsteadOf: { global: '[url "git@127.0.0.1:"]\npushInsteadOf = http://HOST/' },
  'a password in the URL': { remote: 'http://me:own@HOST/acme/app.git' },
  'a token as the user': { remote: 'http://own@HOST/acme/app' },
  'an ssh remote': { remote: 'git@127.0.0.1:acme/app.git' },
  'an ssh remote with a port, in capitals': { remote: 'ssh://me@127.0.0.1:2222/ACME/App' },
  'an ssh alias': { remote: 'work:acme/app.git' },
  pushurl: { local: 'pushurl = http://me:own@HOST/acme/app.git' },
  'settings in GIT_CONFIG_PARAMETERS': {
    env: {
      GIT_CONFIG_PARAMETERS: `'credential.helper'='' 'credential.helper'='!echo username=me; echo password=own; :' 'http.http://HOST/acme.extraheader'='Cookie: own'`,
    },
  },
  'an includeIf that comes true later': {
    global: '[includeIf "onbranch:later"]\npath = later.config',
    files: { 'later.config': `${TO_SSH}\n[http "http://HOST/acme/app.git"]\nextraHeader = Cookie: own` },
    script: `git symbolic-ref HEAD refs/heads/later; ${FETCH_AND_PUSH}`,
  },
  'a new clone with no .git, under a rule': {
    global: TO_SSH,
    remote: '/nowhere',
    script: 'git clone http://HOST/Acme/app ../new',
  },
  'a new clone over ssh': { script: 'git clone git@127.0.0.1:acme/app.git ../new' },
  "a submodule's URL": {
    files: { 'app/.gitmodules': '[submodule "lib"]\npath = lib\nurl = http://me:own@HOST/acme/app.git' },
    script: `git update-index --add --cacheinfo 160000,${'1'.repeat(40)},lib; git submodule update --init`,
  },
  'the remote of a repository below': {
    files: {
      'app/lib/.git/HEAD': 'ref: refs/heads/main\n',
      'app/lib/.git/objects/keep': '',
      'app/lib/.git/refs/keep': '',
      'app/lib/.git/config': '[remote "origin"]\nurl = http://me:own@HOST/acme/app.git',
    },
    script: 'git -C lib fetch',
  },
};

test.for(Object.entries(WAYS))('despite %s, git sends only the managed credential', async ([, way]) => {
  for (const path of ['', '/Acme/app']) {
    const bench = await prepare({ ...way, path });
    expect([path, await bench.send((await bench.build()).env, way.script)]).toEqual([path, [BOT]]);
  }
});

test.for(Object.entries(WAYS))(
  'with %s, what the credential does not cover is as it was',
  async ([, way]) => {
    const bench = await prepare({ ...way, path: '/acme/ap' });
    const own = await bench.send((await bench.build({ credentials: [] })).env, way.script);
    expect(own).not.toEqual([]);
    const credentials = [`${bench.forge.url}/acme/ap`, 'https://forge.invalid'].map((url) => ({
      url,
      token: 'made-up',
    }));
    expect(await bench.send((await bench.build({ credentials })).env, way.script)).toEqual(own);
  },
);

test('a rule for one repository does not move another whose name begins alike', async () => {
  const bench = await prepare({ remote: 'git@127.0.0.1:acme/app', path: '/acme/app' });
  expect(await bench.send((await bench.build()).env, 'git ls-remote git@127.0.0.1:acme/apple')).toEqual([
    'ssh',
  ]);
});

test('a rule that forbids pushing still does', async () => {
  const bench = await prepare({ global: '[url "no-push://"]\npushInsteadOf = http://HOST/', files: NETRC });
  expect(await bench.send((await bench.build()).env, 'git push origin :refs/heads/gone')).toEqual([]);
});

test("a gateway's header is still sent, once, and a launch inside a launch adds nothing", async () => {
  const bench = await prepare({
    global: `[http]\nextraHeader = Authorization: own\nextraHeader = X-Gate: open\n${TO_SSH}`,
  });
  const { env } = await bench.build();
  expect((await bench.build({ layers: [{ name: 'outer', vars: env }] })).env).toEqual(env);
  expect(await bench.send(env)).toEqual([BOT]);
  expect(new Set(bench.forge.headers.map((headers) => headers['x-gate']))).toEqual(new Set(['open']));
});

test("the call's own GIT_CONFIG_PARAMETERS holds, and does not undo the credential", async () => {
  const bench = await prepare({ files: NETRC });
  const { env } = await bench.build({ overrides: { GIT_CONFIG_PARAMETERS: `'http.useragent'='mine'` } });
  expect([await bench.send(env), bench.forge.headers[0]?.['user-agent']]).toEqual([[BOT], 'mine']);
});

test.for([
  'a general header',
  'a header for the host',
  'a header for the repository',
  'a cookie file',
  'insteadOf to ssh',
  'insteadOf to a password',
  'pushInsteadOf',
  'a token as the user',
  'an ssh remote',
])('despite %s, git-lfs sends only the managed credential', async (name, context) => {
  need(context, 'git-lfs');
  const path = name === 'a cookie file' ? '' : '/acme';
  const bench = await prepare({ ...WAYS[name], path, files: { ...WAYS[name]?.files, ...LFS } });
  expect(await bench.send((await bench.build()).env, 'git lfs locks; git lfs lock a.bin')).toEqual([BOT]);
});

test.for(['.netrc', 'a password in the URL'])(
  'where the launch saw no use of git-lfs, it fails and does not send %s',
  async (name, context) => {
    need(context, 'git-lfs');
    const bench = await prepare({ ...WAYS[name] });
    expect(await bench.send((await bench.build()).env, 'git lfs locks')).toEqual(['Slipway none']);
  },
);

test.for<[string, Setup, string, string]>([
  ['git-lfs with .netrc', { files: { ...LFS, ...NETRC } }, '.netrc', 'Remove the entry for 127.0.0.1'],
  [
    'git-lfs with a default login',
    { files: { ...LFS, '.netrc': 'default login me password own' } },
    '.netrc',
    '`default`',
  ],
  [
    'git-lfs with a password',
    { ...WAYS['a password in the URL'], files: LFS },
    'app/.git/config',
    'git remote set-url',
  ],
  [
    'git-lfs with cookies',
    { global: '[http]\ncookieFile = ~/cookies', files: { ...LFS, ...COOKIES }, path: '/acme' },
    '.gitconfig',
    'http.<url>.cookieFile',
  ],
  [
    'a rule for a whole address',
    { global: '[url "http://me:own@HOST/acme/app.git"]\ninsteadOf = http://HOST/acme/app.git' },
    '.gitconfig',
    'shorten it',
  ],
])('%s is refused where it is covered, and names its file', async ([, setup, file, hint]) => {
  const bench = await prepare(setup);
  const message = expect.stringContaining(bench.home.path(file));
  await expect(bench.build()).rejects.toMatchObject({
    code: 'CREDENTIAL_BYPASSED',
    message,
    hint: expect.stringContaining(hint),
  });

  const { env, warnings } = await bench.build({ startsNothing: true });
  expect(warnings).toMatchObject([{ code: 'GIT_CREDENTIAL_BYPASSED', message }]);
  expect(JSON.stringify(warnings)).not.toContain('me:own');
  expect(await bench.send(env)).toEqual([]);

  const credentials = [`${bench.forge.url}/other`, 'https://forge.invalid'].map((url) => ({
    url,
    token: 'made-up',
  }));
  expect((await bench.build({ credentials })).warnings).toEqual([]);
});

test('a git that ignores the config block, or cannot read its config, is refused', async () => {
  const bench = await prepare({});
  const { home } = bench;
  home.script('old/git', 'unset GIT_CONFIG_COUNT; PATH=${PATH#*:} exec git "$@"');
  const overrides = { PATH: `${home.path('old')}:${home.env.PATH}` };
  await expect(bench.build({ overrides })).rejects.toMatchObject({ hint: 'Install git 2.31 or later.' });
  home.write('.gitconfig', '[broken');
  await expect(bench.build()).rejects.toThrow(home.path('.gitconfig'));
});

test('without a managed credential, an attended launch runs no git and an unattended one runs it once', async () => {
  const home = scratch({ calls: '', ...NETRC });
  home.script('bin/git', 'echo "$1" >> ~/calls');
  const layers = [{ name: 'given', vars: { ...home.env, PATH: home.path('bin') } }];
  for (const unattended of [false, true]) await buildGitLayer({ layers, cwd: home.home, unattended });
  expect(home.read('calls')).toBe('config\n');
});

test.for([
  ['\uFEFFmachine\r\n\t"Forge.test"\r\n login me', 'machine'],
  ['machine a login me password #1 machine forge.test login me', 'machine'],
  ['default login me\nmachine forge.test login me', 'machine'],
  ['macdef init\ncd a\n\ndefault login me', 'default'],
  ['machine a login default password "a default b" # default', undefined],
  ['# machine forge.test\nmachine api.forge.test login me', undefined],
  ['machine a login me\nmacdef init\r\ndefault\r\n', undefined],
])('the .netrc %j gives %s', ([text = '', entry]) => {
  expect(findLogin(text, 'forge.test')).toBe(entry);
});
