import { isRunning, need, processesOf, run, shellHome, skipToDeadline } from '@slipway/testkit';
import { describe, expect, test, type TestContext } from 'vitest';
import {
  findShellCommands,
  shellEnv,
  timeStartup,
  traceVariable,
  type Place,
  type ShellEnvOptions,
} from '../src/index.js';

const RC: Record<string, string> = {
  zsh: '.zshrc',
  bash: '.bashrc',
  fish: '.config/fish/config.fish',
  dash: '.profile',
};

function setUp(context: TestContext, shell: string, rc: string[], files: Record<string, string> = {}) {
  const home = shellHome(context, shell, { [RC[shell]!]: `${rc.join('\n')}\n`, ...files });
  const short = ({ file, line }: Partial<Place>): string =>
    `${file?.replace(home.path(RC[shell]!), 'rc').replace(`${home.home}/`, '')}:${line}`;
  const trace = (name: string, cwd?: string) => traceVariable(name, { env: home.env, cwd });
  return {
    home,
    short,
    trace,
    /** Gives up on a start as soon as it has come to `sleep 60`. */
    untilItHangs<T>(start: (options: ShellEnvOptions) => Promise<T>): Promise<T> {
      const hangs = (): boolean => processesOf(home.home).some(({ argv }) => argv === 'sleep 60 ');
      return skipToDeadline(20_000, hangs, () => start({ env: home.env, timeoutMs: 20_000 }));
    },
    async origins(name: string, cwd?: string) {
      const { origins, method, differs } = await trace(name, cwd);
      expect({ method, differs }).toEqual({ method: 'trace', differs: [] });
      return origins
        .filter(({ file }) => file.startsWith(home.home))
        .map((origin) => `${[...origin.via, origin].map(short).join(' > ')} ${origin.action}`);
    },
    async why(name: string) {
      const { why } = await trace(name);
      return why && `${why.reason} ${short(why)}`;
    },
  };
}

describe.for(['zsh', 'bash'])('%s', (shell) => {
  test('each line that changes a variable is named, with what led there', async (context) => {
    const { home, origins } = setUp(
      context,
      shell,
      [
        'set -eu',
        'export A=1',
        'load() {',
        '  for file in "$HOME/my plugins"/*.sh; do . "$file"; done',
        '}',
        'load 2>/dev/null',
        'shadow() { local A=mine; A=again; }; shadow',
        'A=once true; A=once shadow; (export A=inner)',
        'eval "$(printf \'\\n\\nlater() {\\nexport A=5\\n}\\nexport A=4\')"',
        'later',
        'export A="made-up-first',
        'second"',
        'unset A',
        'key=A; export "$key=$(echo 8 2>&1)"',
      ],
      {
        'my plugins/a.sh': '\nexport A=1\n',
        'my plugins/b.sh': '. ~/deep\n',
        deep: '\n\n[ -n "$A" ] && A=3\n',
      },
    );
    expect(await origins('A')).toEqual([
      'rc:2 set',
      'rc:6 > rc:4 > my plugins/a.sh:2 set',
      'rc:6 > rc:4 > my plugins/b.sh:1 > deep:3 changed',
      'rc:9 changed',
      'rc:10 > rc:9 changed',
      'rc:11 changed',
      'rc:13 unset',
      'rc:14 set',
    ]);
    expect(home.filesHolding('made-up')).toEqual([RC[shell]]);
  });

  test('a missing variable has its reason', async (context) => {
    const { why } = setUp(
      context,
      shell,
      [
        'PLAIN=1',
        'export GONE=1',
        'unset GONE',
        'if false; then',
        '  export NEVER=1',
        'fi',
        '. ~/broken',
        '# export NOTED=1',
        'return',
        'export LATE=1',
      ],
      { broken: 'true\nfi\nexport AFTER=1\n', '.kshrc': '\nexport ELSEWHERE=1\n' },
    );
    expect(
      await Promise.all(['PLAIN', 'GONE', 'NEVER', 'AFTER', 'LATE', 'ELSEWHERE', 'NOTED'].map(why)),
    ).toEqual([
      'not-exported rc:1',
      'unset rc:3',
      'not-reached rc:5',
      'syntax-error broken:2',
      'not-reached rc:10',
      'file-not-read .kshrc:2',
      undefined,
    ]);
  });
});

test('fish: each line that changes a variable is named, and a missing one has its reason', async (context) => {
  const { origins, why } = setUp(
    context,
    'fish',
    [
      'function load',
      '  source "$HOME/my plugins/a.fish"',
      'end',
      'load',
      'function shadow; set -l A mine; end; shadow',
      'echo set -gx A 3 | source',
      'set -g PLAIN 1',
      'if false',
      '  set -gx NEVER 1',
      'end',
      'source ~/broken.fish',
    ],
    {
      '.config/fish/conf.d/first.fish': 'set -gx A 1\n',
      'my plugins/a.fish': '\nset -gx A "two\nlines"\n',
      'broken.fish': 'set -gx AFTER 1\nend\n',
      '.bashrc': 'export ELSEWHERE=1',
    },
  );
  expect(await origins('A')).toEqual([
    '.config/fish/conf.d/first.fish:1 set',
    'rc:4 > rc:2 > my plugins/a.fish:2 changed',
    'rc:6 changed',
  ]);
  expect(await Promise.all(['PLAIN', 'NEVER', 'AFTER', 'ELSEWHERE'].map(why))).toEqual([
    'not-exported rc:7',
    'not-reached rc:9',
    'syntax-error broken.fish:2',
    'file-not-read .bashrc:1',
  ]);
});

const LINES = {
  zsh: {
    path: ['export PATH=~/a:$PATH', 'path+=(~/b)'],
    hook: 'eval "$(direnv hook zsh)"',
    fn: 'lazy() { :; }',
  },
  bash: {
    path: ['export PATH=~/a:$PATH', 'PATH+=:~/b'],
    hook: 'eval "$(direnv hook bash)"',
    fn: 'lazy() { :; }',
  },
  fish: {
    path: ['fish_add_path -g ~/a', 'set -a PATH ~/b'],
    hook: 'direnv hook fish | source',
    fn: 'function lazy; end',
  },
};

describe.for(['zsh', 'bash', 'fish'] as const)('%s', (shell) => {
  const { path, hook, fn } = LINES[shell];

  test("PATH's folders and direnv's values have their lines", async (context) => {
    const { home, short, trace } = setUp(context, shell, [...path, hook], {
      'a/.keep': '',
      'app/.envrc': 'true\nexport FROM_ENVRC=1\n',
    });
    await run(home, [need(context, 'direnv'), 'allow', 'app']);
    const { folders = [] } = await trace('PATH');
    expect(
      ['a', 'b'].map((name) => short(folders.find(({ folder }) => folder === home.path(name))?.origin ?? {})),
    ).toEqual(['rc:1', 'rc:2']);
    expect((await trace('FROM_ENVRC', home.path('app'))).origins.map(short)).toEqual(['app/.envrc:2']);
  });

  test('aliases and functions are found', async (context) => {
    const { home } = setUp(context, shell, ['true', "alias mine='~/local/tool --flag'", fn]);
    const [file, target] = [home.path(RC[shell]!), home.script('local/tool', '')];
    expect(Object.fromEntries(await findShellCommands(['mine', 'lazy', 'env'], { env: home.env }))).toEqual({
      mine: { kind: 'alias', file, line: 2, target },
      lazy: { kind: 'function', file, line: 3 },
    });
  });

  test('the slow line is named, and so is the one at which a start hangs', async (context) => {
    const { home, short, untilItHangs } = setUp(
      context,
      shell,
      ['true', 'source ~/slow', 'test -e ~/hang && sleep 60'],
      {
        slow: 'true\ntrue\nsleep 0.6\n',
      },
    );
    expect((await timeStartup({ env: home.env }))?.slowest.map(short)[0]).toBe('slow:3');
    home.write('hang', '');
    expect(short((await untilItHangs(timeStartup))?.stuck ?? {})).toBe('rc:3');
  });

  test("a hook that is too slow does not cost the files' answer", async (context) => {
    const { home, untilItHangs } = setUp(context, shell, ['export FROM_RC=1', hook], {
      '.envrc': 'sleep 60',
    });
    await run(home, [need(context, 'direnv'), 'allow']);
    expect(await untilItHangs(shellEnv)).toMatchObject({
      env: { FROM_RC: '1' },
      step: 'interactive',
      warnings: [{ code: 'HOOK_FAILED' }],
    });
  });
});

test('a shell that cannot be traced says so, and its files are searched', async (context) => {
  const { trace, why } = setUp(context, 'dash', ['export A=1', 'PLAIN=1']);
  expect(await trace('A')).toMatchObject({
    method: 'search',
    reason: 'dash cannot be traced',
    origins: [{ line: 1, action: 'set' }],
  });
  expect(await why('PLAIN')).toBe('not-exported rc:2');
});

test('a difference that the trace makes is reported, and one that every start has is not', async (context) => {
  const { trace } = setUp(context, 'bash', ['export PID=$$', 'case $- in *x*) export TRACED=1;; esac']);
  expect((await trace('PID')).differs).toEqual(['TRACED']);
});

test('an ssh-agent that a probe has started is ended on request, unless it holds a key', async (context) => {
  need(context, 'ssh-agent');
  const { home } = setUp(context, 'zsh', [
    'eval "$(ssh-agent -a ~/agent$$)"',
    '[ ! -e ~/key ] || ssh-add ~/key',
  ]);
  const probe = async (endIdleSshAgent: boolean): Promise<number> =>
    Number((await shellEnv({ env: home.env, endIdleSshAgent })).env.SSH_AGENT_PID);
  const pids = [await probe(true), await probe(false)];
  await run(home, ['ssh-keygen', '-t', 'ed25519', '-N', '', '-f', 'key']);
  pids.push(await probe(true));
  context.onTestFinished(() => pids.filter(isRunning).forEach((pid) => process.kill(pid)));
  await expect.poll(() => pids.map(isRunning)).toEqual([false, true, true]);
});
