import { readdirSync } from 'node:fs';
import { userInfo } from 'node:os';
import { built, isRunning, need, processesOf, runModule, scratch, shellHome, SHELLS } from '@slipway/testkit';
import { describe, expect, test } from 'vitest';
import { shellEnv, shellEnvSync, startingEnv } from '../src/index.js';

describe.for([
  ['async', shellEnv],
  ['sync', shellEnvSync],
] as const)('%s', ([, probe]) => {
  test.for(SHELLS)(
    '$name answers at the first try, in a folder with an awkward name',
    async ({ name, file, exports }, context) => {
      const home = shellHome(context, name, {
        [file]: `${exports('MARK', 'a b')}/bin/echo FAKE=1\n`,
        "it's $a!/.keep": '',
      });
      const folder = home.path("it's $a!");
      const result = await probe({
        env: { ...home.env, TMPDIR: folder, SECRET: 'x' },
        cwd: folder,
        timeoutMs: 30_000,
      });
      expect(result).toMatchObject({ step: 'interactive', env: { MARK: 'a b', HOME: home.home } });
      expect(
        Object.keys(result.env).filter((key) =>
          /SLIPWAY|FAKE|SECRET|^TERM$|TELEMETRY|HISTORY_BACKEND/.test(key),
        ),
      ).toEqual([]);
      expect(readdirSync(folder).filter((entry) => entry.startsWith('slipway'))).toEqual([]);
    },
  );

  test('a shell that hangs gives the floor and the named variables, and leaves no process', async (context) => {
    const home = shellHome(context, 'zsh', { '.zshenv': 'sleep 60 & sleep 60' });
    const result = await probe({
      env: { ...home.env, KEY: 'k', OTHER: 'o' },
      timeoutMs: 200,
      fallbackNames: ['KEY', 'UNSET'],
    });
    expect(result).toMatchObject({ step: 'fallback', failure: { code: 'SHELL_TIMEOUT' }, env: { KEY: 'k' } });
    expect(result.failure?.message).toContain('did not finish starting in 0.2 s');
    expect(result.env.PATH).toContain('/usr/local/bin');
    expect(result.env).not.toHaveProperty('OTHER');
    await expect.poll(() => processesOf(home.home)).toEqual([]);
  });

  test('a missing shell or folder is named', async () => {
    const { env, path } = scratch();
    expect((await probe({ env, shell: '/no/zsh' })).failure?.message).toContain(
      '/no/zsh could not be started (no such file)',
    );
    expect((await probe({ env, cwd: path('gone') })).failure?.message).toContain(
      `the folder ${path('gone')} does not exist`,
    );
  });

  test('what the files start on purpose lives on', async (context) => {
    const home = shellHome(context, 'bash', {
      '.bash_profile': 'sleep 60 & export AGENT=$!; trap "kill $AGENT" EXIT',
    });
    expect(isRunning(Number((await probe({ env: home.env })).env.AGENT))).toBe(true);
  });
});

test.for<[string, string, Record<string, string>, string?]>([
  ['bash hands over to zsh', 'bash', { '.bash_profile': 'exec zsh', '.zshrc': 'export MARK=yes' }, 'stdin'],
  [
    'set -eu with a failing hook',
    'bash',
    { '.bash_profile': `set -eu; PROMPT_COMMAND=(false 'echo $nope' 'export MARK=yes')` },
  ],
  [
    'a precmd hook after a cd',
    'zsh',
    { '.zshrc': 'cd /; precmd() { [[ $PWD = $HOME ]] && export MARK=yes }' },
  ],
  ['aliases for cd and exec', 'zsh', { '.zshrc': 'export MARK=yes; alias -g exec=false cd=exit set=exit' }],
  ['a guard on the prompt', 'tcsh', { '.tcshrc': 'if ( ! $?prompt ) exit\nsetenv MARK yes\n' }],
  ['a .login', 'csh', { '.login': 'setenv MARK yes\n' }],
  ['an autoload file', 'nu', { '.config/nushell/autoload/a.nu': '$env.MARK = "yes"' }],
  [
    'editor settings',
    'elvish',
    {
      '.config/elvish/rc.elv':
        'set edit:prompt = { put a }\nset edit:before-readline = [{ set E:MARK = yes }]',
    },
  ],
  ['a file that throws', 'elvish', { '.config/elvish/rc.elv': 'set E:MARK = yes\nfail no' }, 'login'],
])('%s (%s)', async ([, shell, files, step = 'interactive'], context) => {
  need(context, 'zsh');
  expect(await shellEnv({ env: shellHome(context, shell, files).env })).toMatchObject({
    step,
    env: { MARK: 'yes' },
  });
});

test('a renamed shell is taken as POSIX', async (context) => {
  const { env } = shellHome(context, 'bash', { '.profile': 'export MARK=yes' }, 'mine');
  expect((await shellEnv({ env })).env.MARK).toBe('yes');
});

test("a prompt hook that rewrites bash's history cannot erase it", async (context) => {
  const home = shellHome(context, 'bash', {
    '.bash_profile': 'PROMPT_COMMAND="builtin history -w; history -w"',
    '.bash_history': 'old\n',
  });
  await shellEnv({ env: home.env });
  expect(home.read('.bash_history')).toBe('old\n');
});

test('a blocked .envrc is a warning', async (context) => {
  need(context, 'direnv');
  const home = shellHome(context, 'bash', {
    '.bash_profile': 'eval "$(direnv hook bash)"',
    'app/.envrc': 'export MARK=yes',
  });
  const { warnings } = await shellEnv({ env: home.env, cwd: home.path('app') });
  expect(warnings).toMatchObject([
    { code: 'ENVRC_BLOCKED', message: `direnv has not loaded ${home.path('app/.envrc')}, which is blocked` },
  ]);
});

test('the shell comes from the option, SHELL, then the user record', () => {
  const recorded = userInfo().shell;
  expect(startingEnv({ shell: '/a', env: { SHELL: '/b' } }).SHELL).toBe('/a');
  expect(startingEnv({ env: { SHELL: '/b' } }).SHELL).toBe('/b');
  for (const SHELL of [undefined, '', '/bin/sh', '/usr/sbin/nologin'])
    expect(startingEnv({ env: { SHELL } }).SHELL).toBe(recorded);
});

test('Windows gets its own environment with the floor', async () => {
  const { step, env } = await shellEnv({ platform: 'win32', env: { Path: 'D:\\bin', KEY: 'k' } });
  expect({ step, env }).toEqual({
    step: 'skipped',
    env: { KEY: 'k', Path: expect.stringMatching(/^D:\\bin;C:\\Windows/) },
  });
});

test.for(['await fixPath()', 'fixPathSync()'])('%s changes PATH and nothing else', async (call, context) => {
  const home = shellHome(context, 'zsh', { '.zshrc': 'export PATH=/tools:$PATH MARK=yes' });
  const code = `import { fixPath, fixPathSync } from '${built('shell-env')}'; ${call}; console.log(process.env.MARK, process.env.PATH)`;
  expect((await runModule(home, code)).stdout).toMatch(/^undefined \/tools:/);
});
