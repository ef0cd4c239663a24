import { chmodSync, symlinkSync } from 'node:fs';
import type { CheckResult } from '@slipway/doctor';
import { need, processesOf, scratch, scriptedAgent, skipToDeadline, type Scratch } from '@slipway/testkit';
import { expect, test } from 'vitest';
import { runDoctor, type DoctorOptions } from '../src/index.js';

// These stand-ins give the answers that the real agents give; `pnpm test:agents` runs those.
const CLAUDE = `case "$*" in
  --version) echo 2.1.0 ;;
  *) echo "key $ANTHROPIC_API_KEY" >&2
     if [ -n "$ANTHROPIC_API_KEY" ]; then echo '{"loggedIn":true,"authMethod":"api_key"}'
     elif [ -e ~/subscribed ]; then echo '{"loggedIn":true,"authMethod":"claude.ai"}'
     else echo '{"loggedIn":false}'; exit 1; fi ;;
esac`;

function withClaude(profile = '', script = CLAUDE): Scratch {
  const home = scratch({ '.bash_profile': `export PATH=~/bin:~/old:$PATH\n${profile}` });
  home.script('bin/claude', script);
  home.script('bin/claude-agent-acp', 'echo 0.1.0');
  return home;
}

const doctor = (home: Scratch, options: Partial<DoctorOptions>): Promise<CheckResult[]> =>
  runDoctor({ cwd: home.home, terminal: false, ...options, env: { ...home.env, ...options.env } });
const one = async (home: Scratch, id: string, options: Partial<DoctorOptions> = {}): Promise<CheckResult> =>
  (await doctor(home, { ids: [id], ...options }))[0]!;
const rows = (...claude: unknown[]): object => ({ 'agent-env-vars': { claude } });

test("the verdict is for the row's key, which only that agent's probe sees and no result holds", async () => {
  const home = withClaude('printf x >> ~/probes; export ANTHROPIC_API_KEY=made-up-from-rc');
  home.script('bin/codex', 'echo "$ANTHROPIC_API_KEY" > ~/codex-saw');
  home.script('old/claude', '');
  home.preferences(
    rows({ name: 'ANTHROPIC_API_KEY', command: 'printf y >> ~/probes; echo made-up-from-row' }),
  );
  const results = await doctor(home, { ids: ['shell', 'claude', 'codex'] });

  expect(results[1]).toMatchObject({
    id: 'agent:claude',
    status: 'pass',
    auth: 'present',
    summary: '2.1.0, credential from ANTHROPIC_API_KEY (agent layer)',
    raw: expect.stringContaining('key [redacted]'),
    data: {
      programs: [
        { source: 'native', shadowed: [home.path('old/claude')] },
        { role: 'acp', version: '0.1.0' },
      ],
    },
  });
  expect([home.read('probes'), home.read('codex-saw')]).toEqual(['xy', 'made-up-from-rc\n']);
  expect(JSON.stringify(results)).not.toContain('made-up');
});

test('no credential fails, and a probe that hangs is unknown', async () => {
  expect(await one(withClaude(), 'claude')).toMatchObject({
    status: 'fail',
    auth: 'missing',
    fix: { description: 'Log in to Claude Code' },
  });
  const home = withClaude('', 'sleep 100');
  // One asks for the version, and one for the login.
  const bothHang = (): boolean =>
    processesOf(home.home).filter(({ argv }) => argv === 'sleep 100 ').length === 2;
  expect(await skipToDeadline(10_000, bothHang, () => one(home, 'claude'))).toMatchObject({
    status: 'warn',
    auth: 'unknown',
    summary: expect.stringContaining('no answer in 10 s'),
  });
  await expect.poll(() => processesOf(home.home)).toEqual([]);
});

test('an ambient key that displaces a subscription is found, and fixed', async () => {
  const home = withClaude('export ANTHROPIC_API_KEY=made-up-from-rc');
  home.write('subscribed', '');
  const before = await one(home, 'claude');
  expect(before).toMatchObject({
    status: 'warn',
    summary: expect.stringContaining('from the login-shell layer displaces'),
  });
  await before.fix?.run();
  expect(await one(home, 'claude')).toMatchObject({
    status: 'pass',
    summary: '2.1.0, credential from a subscription login',
  });
});

test("rows that are skipped, shadowed or overridden by the agent's settings are reported", async () => {
  const home = withClaude();
  home.write('.claude/settings.json', '{"env": {"ANTHROPIC_API_KEY": "other", "SAME": "1"}}');
  home.preferences(
    rows(
      { name: 'ANTHROPIC_API_KEY', value: 'a' },
      { name: 'ANTHROPIC_API_KEY', value: 'b' },
      { name: 'SAME', value: '1' },
      { name: '', value: '' },
    ),
  );
  const { status, summary, details = [] } = await one(home, 'claude');
  expect([status, summary, ...details.slice(0, 2)]).toEqual([
    'fail',
    `Claude Code would not use your ANTHROPIC_API_KEY: "env" in ${home.path('.claude/settings.json')} overrides it`,
    'agent-env-vars.claude[0]: ANTHROPIC_API_KEY is shadowed by row 1: the last duplicate wins',
    'agent-env-vars.claude[3]: the name is empty; the row is skipped',
  ]);
});

test.for<[string, object, string, string]>([
  ['pi', {}, 'skip', 'not installed'],
  [
    'pi',
    { 'agent-env-vars': { pi: [{ name: 'A', value: 'b' }] } },
    'fail',
    'pi is not installed, but has rows',
  ],
  [
    'claude',
    rows({ name: 'A', command: 'exit 4' }),
    'fail',
    'The command for A (row 0 of claude) exited with status 4',
  ],
  ['mine', { agents: { mine: { extends: 'nope' } } }, 'fail', 'mine extends "nope", which is no agent'],
  ['mine', { agents: { mine: { acp: scriptedAgent() } } }, 'pass', 'installed, no way to check its login'],
  [
    'mine',
    { agents: { mine: { acp: scriptedAgent('logged-out') } } },
    'fail',
    'No credential: session/new asks for a login',
  ],
  [
    'mine',
    { agents: { mine: { acp: ['sh', '-c', 'echo oops >&2; exit 2'] } } },
    'fail',
    'It does not start over ACP. The agent exited with status 2: oops',
  ],
  ['preferences', { version: 2 }, 'fail', 'has format 2'],
  ['preferences', { 'agent-env-vars': { cluade: [] } }, 'warn', 'There is no agent called "cluade"'],
])('%s with --launch, case %#', async ([id, preferences, status, summary]) => {
  const home = withClaude();
  home.preferences(preferences);
  expect(await one(home, id, { launch: true })).toMatchObject({
    status,
    summary: expect.stringContaining(summary),
  });
});

test('what only this terminal has is named', async () => {
  const home = scratch();
  home.script('venv/pi', '');
  const { status, data } = await one(home, 'shell', {
    env: { PATH: `${home.path('venv')}:/usr/bin:/bin`, GEMINI_API_KEY: 'k' },
  });
  expect([status, data]).toMatchObject(['warn', { step: 'interactive', onlyHere: ['pi', 'GEMINI_API_KEY'] }]);
});

test('the latest version is asked for only with `updates`, and once an hour', async () => {
  const home = scratch({ '.bash_profile': 'export PATH=~/bin:$PATH' });
  home.script('bin/npm', 'printf x >> ~/asked; echo 1.10.0');
  symlinkSync(home.script('lib/node_modules/@github/copilot/cli', 'echo 1.9.0'), home.path('bin/copilot'));
  home.write('asked', '');

  expect([(await one(home, 'copilot')).status, home.read('asked')]).toEqual(['pass', '']);
  await one(home, 'copilot', { updates: true });
  expect(await one(home, 'copilot', { updates: true })).toMatchObject({
    summary: 'copilot 1.10.0 is out, and this is 1.9.0',
    fix: { command: ['npm', 'install', '-g', '@github/copilot@latest'] },
  });
  expect(home.read('asked')).toBe('x');
  home.write(
    '.slipway/state/updates.json',
    home.read('.slipway/state/updates.json').replace(/\d{13}/, String(Date.now() - 3_600_001)),
  );
  await one(home, 'copilot', { updates: true });
  expect(home.read('asked')).toBe('xx');
});

test.for(['files', 'launcher'])('%s is repaired by its fix', async (id) => {
  const home = scratch({ '.slipway/bin/slipway': 'stale' });
  chmodSync(home.preferences({}), 0o644);
  const options = { self: ['/node', '/cli'] };
  const { status, fix } = await one(home, id, options);
  await fix?.run();
  expect([status, (await one(home, id, options)).status]).toEqual(['warn', 'pass']);
});

test("the real tools are found, and gh's token stays out of the result", async (context) => {
  const ids = ['git', 'git-lfs', 'gh', 'tmux'];
  const PATH = ids.map((id) => need(context, id).replace(/[^/]+$/, '')).join(':');
  const home = scratch({
    '.config/gh/hosts.yml': 'github.com:\n  user: bot\n  oauth_token: made-up-token\n',
  });
  const results = await doctor(home, { ids, env: { PATH } });
  expect(results).toMatchObject(
    ids.map((id) => ({ id, status: 'pass', data: { version: expect.stringMatching(/^\d/) } })),
  );
  expect(JSON.stringify(results)).not.toContain('made-up-token');
});
