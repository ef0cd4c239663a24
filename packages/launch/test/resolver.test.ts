import { statSync } from 'node:fs';
import { inspect } from 'node:util';
import { processesOf, shellHome, type Scratch } from '@slipway/testkit';
import { expect, test } from 'vitest';
import { createResolver, type Resolver, type ResolverOptions } from '../src/index.js';

const open = (home: Scratch, options: Partial<ResolverOptions> = {}): Promise<Resolver> =>
  createResolver({ cwd: home.home, terminal: false, ...options, env: { ...home.env, ...options.env } });
const rows = (...claude: unknown[]): object => ({ 'agent-env-vars': { claude } });

test('the layers stand in order, with provenance', async (context) => {
  const home = shellHome(context, 'zsh', { '.zshrc': 'export A=shell B=shell C=shell D=shell GONE=shell' });
  home.preferences(
    rows(
      { name: 'C', value: 'row' },
      { name: 'D', value: 'row' },
      { name: 'GONE', unset: true },
      { name: 'A', value: 'off', enabled: false },
    ),
  );
  const resolver = await open(home, { env: { B: 'caller', C: 'caller', D: 'caller' } });
  const resolution = await resolver.resolve({ agent: 'claude', overrides: { D: 'call' } });

  expect(resolution.env).toMatchObject({
    A: 'shell',
    B: 'caller',
    C: 'row',
    D: 'call',
    SLIPWAY_HOME: home.path('.slipway'),
  });
  expect(resolution.env).not.toHaveProperty('GONE');
  expect(resolution.explain('D')?.shadowed.map(({ layer }) => layer)).toEqual([
    'agent',
    'inherited',
    'login-shell',
  ]);
  expect((await resolver.resolve({ agent: 'codex' })).env.C).toBe('caller');
});

test('PATH is merged, and --clean drops what was inherited', async (context) => {
  const home = shellHome(context, 'zsh', { '.zshrc': 'export PATH=/tools:/usr/bin' });
  const env = { PATH: '/venv:/usr/bin:/late', MINE: '1' };
  const { path } = await (await open(home, { env })).resolve();
  expect(path.slice(0, 5).map(({ folder, layer }) => `${layer} ${folder}`)).toEqual([
    'inherited /venv',
    'login-shell /tools',
    'login-shell /usr/bin',
    'inherited /late',
    expect.stringMatching(/^floor /),
  ]);
  const clean = await (await open(home, { env, clean: true })).resolve();
  expect([clean.env.MINE, clean.env.PATH?.includes('/venv'), clean.env.HOME]).toEqual([
    undefined,
    false,
    home.home,
  ]);
});

test('when a clean probe fails, credentials pass through with their endpoints', async (context) => {
  const home = shellHome(context, 'zsh', { '.zshenv': 'exit' });
  const env = { ANTHROPIC_AUTH_TOKEN: 'k', ANTHROPIC_BASE_URL: 'u', OTHER: 'o' };
  const resolution = await (await open(home, { env, clean: true })).resolve({ agent: 'claude' });
  expect(resolution.env).toMatchObject({
    ANTHROPIC_AUTH_TOKEN: 'k',
    ANTHROPIC_BASE_URL: 'u',
    HOME: home.home,
  });
  expect(resolution.env).not.toHaveProperty('OTHER');
  expect(resolution.warnings.map(({ code }) => code)).toEqual(['SHELL_EXITED', 'CREDENTIALS_INHERITED']);
});

test("a nested launch has the shell's value for a name that a row had set, and no markers", async (context) => {
  const home = shellHome(context, 'zsh', { '.zshrc': 'export SHARED=shell' });
  home.preferences(rows({ name: 'SHARED', value: 'row' }, { name: 'KEY', value: 'row' }));
  const outer = await (await open(home)).resolve({ agent: 'claude' });
  const markers = {
    CLAUDECODE: '1',
    CLAUDE_CODE_CHILD_SESSION: '1',
    TMUX: `${home.path('.slipway/run/tmux.sock')},1,0`,
    TMUX_PANE: '%0',
  };

  const inner = await (
    await open(home, { env: { ...outer.env, ...markers, SHLVL: '1' }, cwd: undefined, terminal: true })
  ).resolve({ agent: 'codex' });
  expect(inner.env.SHARED).toBe('shell');
  expect(['KEY', ...Object.keys(markers)].filter((name) => name in inner.env)).toEqual([]);
  expect((await (await open(home, { env: { TMUX: '/own,1,0' } })).resolve()).env.TMUX).toBe('/own,1,0');
});

test('a resolver probes once, and runs a value command once, in the login-shell environment', async (context) => {
  const home = shellHome(context, 'zsh', {
    '.zshrc': 'printf p >> ~/log; export PATH=~/bin:$PATH VAULT=open',
  });
  home.script('bin/vault', 'printf v >> ~/log; printf "%s\\n%s\\n" "$VAULT" "${OTHER-none}"');
  home.preferences(
    rows(
      { name: 'OTHER', value: 'row' },
      { name: 'KEY', command: 'exit 1' },
      { name: 'KEY', command: 'vault' },
    ),
  );
  const resolver = await open(home);
  const [first] = await Promise.all([
    resolver.resolve({ agent: 'claude' }),
    resolver.plan({ agent: 'claude', command: ['true'] }),
  ]);
  expect([first.env.KEY, home.read('log')]).toEqual(['open\nnone', 'pv']);
});

test.for([
  [
    'echo half-a-secret; echo "locked: half-a-secret" >&2; exit 3',
    'exited with status 3: locked: [redacted]',
  ],
  ['true', 'printed nothing'],
  ['yes', 'printed more than the limit of 128 kB'],
  ['sleep 60', 'did not finish in 2 s'],
] as const)('the value command `%s` stops the launch', async ([command, why], context) => {
  const home = shellHome(context, 'zsh');
  home.preferences(rows({ name: 'KEY', command }));
  const resolver = await open(home, { env: { KEY: 'ambient' }, commandTimeoutMs: 2000 });
  await expect(resolver.resolve({ agent: 'claude', unattended: true })).rejects.toMatchObject({
    code: 'VALUE_COMMAND_FAILED',
    message: expect.stringContaining(`The command for KEY (row 0 of claude) ${why}`),
  });
  await expect.poll(() => processesOf(home.home)).toEqual([]);
});

test('a second account has its own rows and config folder', async (context) => {
  const home = shellHome(context, 'zsh', { '.zshrc': 'export CLAUDE_CONFIG_DIR=/shared' });
  home.preferences({
    ...rows({ name: 'KEY', value: 'first' }),
    agents: { work: { extends: 'claude', command: ['true'] } },
  });
  const { env } = await (await open(home)).plan({ agent: 'work' });
  expect([env.KEY, env.CLAUDE_CONFIG_DIR]).toEqual([undefined, home.path('.slipway/agents/work')]);
  expect(statSync(home.path('.slipway/agents/work')).mode & 0o777).toBe(0o700);
});

test.for(['snapshot', 'login-shell'] as const)(
  'a %s plan is a frozen copy that logs no value',
  async (via, context) => {
    const home = shellHome(context, 'zsh');
    home.preferences(rows({ name: 'KEY', value: 'made-up-secret' }));
    const env = { ...home.env, MINE: 'before' };
    const resolver = await createResolver({ env, cwd: home.home });
    env.MINE = 'after';
    const plan = await resolver.plan({ agent: 'claude', command: ['true'], via });

    expect(plan.resolution.env.MINE).toBe('before');
    expect(() => Object.assign(plan.env, { KEY: '' })).toThrow(TypeError);
    for (const logged of [plan, plan.resolution])
      expect(JSON.stringify(logged) + inspect(logged, { depth: 9 })).not.toContain('made-up-secret');
    expect(plan.resolution.redact('a made-up-secret')).toBe('a [redacted]');
  },
);
