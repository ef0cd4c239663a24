import { existsSync, readlinkSync } from 'node:fs';
import { run, shellHome, type Scratch } from '@slipway/testkit';
import { describe, expect, test } from 'vitest';
import { createResolver, type Resolver, type ResolverOptions } from '../src/index.js';

const open = (home: Scratch, options: Partial<ResolverOptions> = {}): Promise<Resolver> =>
  createResolver({ cwd: home.home, terminal: false, ...options, env: { ...home.env, ...options.env } });
const list = (vars: Record<string, string>) => Object.entries(vars).map(([name, value]) => ({ name, value }));
const set = (names: string): Record<string, string> =>
  Object.fromEntries(names.split(' ').map((name) => [name, '1']));
const json = JSON.stringify;

describe('a chosen credential', () => {
  test.for([
    [
      'claude',
      'ANTHROPIC_API_KEY',
      'ANTHROPIC_AUTH_TOKEN CLAUDE_CODE_USE_BEDROCK CLAUDE_CODE_OAUTH_TOKEN',
      'AWS_PROFILE ANTHROPIC_BASE_URL ANTHROPIC_CUSTOM_HEADERS',
    ],
    ['claude', 'CLAUDE_CODE_USE_VERTEX', 'CLAUDE_CODE_USE_BEDROCK ANTHROPIC_API_KEY', 'OPENAI_API_KEY'],
    [
      'pi',
      'ANTHROPIC_API_KEY',
      'ANTHROPIC_AUTH_TOKEN ANTHROPIC_OAUTH_TOKEN',
      'OPENAI_API_KEY GEMINI_API_KEY',
    ],
    ['gemini', 'GEMINI_API_KEY', 'GOOGLE_GENAI_USE_VERTEXAI GOOGLE_API_KEY', 'GOOGLE_CLOUD_PROJECT'],
    ['codex', 'OPENAI_API_KEY', 'CODEX_ACCESS_TOKEN', 'ANTHROPIC_API_KEY'],
    ['copilot', 'GH_TOKEN', 'COPILOT_GITHUB_TOKEN', 'GITHUB_TOKEN COPILOT_PROVIDER_API_KEY'],
  ] as const)('of %s, %s, removes %s and keeps %s', async ([agent, name, rivals, others], context) => {
    const home = shellHome(context, 'zsh');
    home.preferences({ 'agent-env-vars': { [agent]: list(set(name)) } });
    const ambient = set(`${rivals} ${others}`);
    const { env } = await (await open(home, { env: ambient })).resolve({ agent, git: false });
    expect(Object.keys(ambient).filter((key) => key in env)).toEqual(others.split(' '));
  });

  test('displaces lower lists and not its own, and their commands do not run', async (context) => {
    const home = shellHome(context, 'zsh', {
      '.zshrc': 'export CLAUDE_CODE_OAUTH_TOKEN=shell',
      'a/b/.keep': '',
    });
    home.preferences({
      'folder-env-vars': {
        '~/a': { claude: [{ name: 'CLAUDE_CODE_USE_VERTEX', command: 'exit 1' }] },
        '~/a/b': { claude: list({ ANTHROPIC_API_KEY: 'key', ANTHROPIC_AUTH_TOKEN: 'token' }) },
      },
    });
    const resolver = await open(home, { cwd: home.path('a/b') });
    const { env, displaced } = await resolver.resolve({ agent: 'claude' });
    expect([env.ANTHROPIC_API_KEY, env.ANTHROPIC_AUTH_TOKEN, env.CLAUDE_CODE_OAUTH_TOKEN]).toEqual([
      'key',
      'token',
      undefined,
    ]);
    expect(displaced).toContainEqual({
      name: 'CLAUDE_CODE_USE_VERTEX',
      layer: 'folder',
      by: { name: 'ANTHROPIC_API_KEY', layer: 'folder' },
    });
    const session = { name: 's', env: set('CLAUDE_CODE_USE_BEDROCK') };
    expect((await resolver.resolve({ agent: 'claude', session })).env).not.toHaveProperty(
      'ANTHROPIC_API_KEY',
    );
    const call = await resolver.resolve({ agent: 'claude', session, overrides: set('ANTHROPIC_API_KEY') });
    expect(call.env).not.toHaveProperty('CLAUDE_CODE_USE_BEDROCK');
  });

  test('is neither an empty key nor a switch that is off, even from a command', async (context) => {
    const home = shellHome(context, 'zsh');
    home.preferences({
      'shared-env-vars': [{ name: 'ANTHROPIC_AUTH_TOKEN', command: 'echo shared' }],
      'agent-env-vars': {
        claude: [...list({ ANTHROPIC_API_KEY: '' }), { name: 'CLAUDE_CODE_USE_BEDROCK', command: 'echo 0' }],
      },
    });
    expect((await (await open(home)).resolve({ agent: 'claude' })).env.ANTHROPIC_AUTH_TOKEN).toBe('shared');
  });

  test('holds when a clean probe fails, and against a rival that only the second run of .zshrc exports', async (context) => {
    const home = shellHome(context, 'zsh', {
      '.zshrc': '[[ -e ~/ran ]] && export ANTHROPIC_AUTH_TOKEN=late; : > ~/ran',
    });
    home.preferences({ 'agent-env-vars': { claude: list(set('ANTHROPIC_API_KEY')) } });
    const plan = await (await open(home)).plan({ agent: 'claude', command: ['env'], via: 'login-shell' });
    const { stdout } = await run(home, [plan.command, ...plan.args], { env: plan.env });
    expect(stdout.match(/^ANTHROPIC.*/gm)).toEqual(['ANTHROPIC_API_KEY=1']);

    home.write('.zshenv', 'exit');
    const resolver = await open(home, { clean: true, env: set('ANTHROPIC_AUTH_TOKEN') });
    expect((await resolver.resolve({ agent: 'claude' })).env).not.toHaveProperty('ANTHROPIC_AUTH_TOKEN');
  });
});

describe('a second account', () => {
  test("inherits none of the agent's credentials, and does get shared rows", async (context) => {
    const home = shellHome(context, 'zsh', { '.zshrc': 'export ANTHROPIC_AUTH_TOKEN=1 OPENAI_API_KEY=1' });
    home.preferences({
      agents: { work: { extends: 'claude' } },
      'shared-env-vars': list(set('ANTHROPIC_AWS_API_KEY')),
    });
    const { env, displaced } = await (
      await open(home, { env: set('CLAUDE_CODE_USE_BEDROCK') })
    ).resolve({ agent: 'work' });
    expect(Object.keys(env).filter((name) => /KEY$|TOKEN|_USE_/.test(name))).toEqual([
      'ANTHROPIC_AWS_API_KEY',
      'OPENAI_API_KEY',
    ]);
    expect(displaced?.map(({ name }) => name)).toEqual(['ANTHROPIC_AUTH_TOKEN', 'CLAUDE_CODE_USE_BEDROCK']);
  });

  test.for([
    ['amp', 'XDG_DATA_HOME', '.local/share'],
    ['cursor', 'XDG_CONFIG_HOME', '.config'],
  ] as const)('of %s differs only in its own folder under %s', async ([agent, variable, usual], context) => {
    const home = shellHome(context, 'zsh', {
      [`${usual}/${agent}/login`]: 'first ',
      [`${usual}/tool/file`]: 'usual ',
      [`.slipway/agents/work/${agent}/login`]: 'second ',
    });
    home.preferences({ agents: { work: { extends: agent } } });
    const script = `cd "$${variable}"; cat ${agent}/login tool/file; mkdir -p later; "$SHELL" -c 'echo \${${variable}-unset}'`;
    const start = async () => (await open(home)).plan({ agent: 'work', command: ['sh', '-c', script] });
    const plan = await start();
    expect((await run(home, [plan.command, ...plan.args], { env: plan.env })).stdout).toBe(
      'second usual unset\n',
    );

    await start();
    expect([existsSync(home.path(`${usual}/later`)), readlinkSync(`${plan.env[variable]}/later`)]).toEqual([
      true,
      home.path(`${usual}/later`),
    ]);
    const { env } = await (await open(home, { env: plan.env })).resolve({ agent });
    expect([env[variable], env.SHELL]).toEqual([undefined, home.env.SHELL]);
  });

  test("of Cursor keeps git's global ignore file", async (context) => {
    const home = shellHome(context, 'zsh', { '.config/git/ignore': '.env\n', 'app/.env': '' });
    home.preferences({ agents: { work: { extends: 'cursor' } } });
    const command = ['sh', '-c', 'cd app && git init -q && git check-ignore .env'];
    const plan = await (await open(home)).plan({ agent: 'work', command });
    expect((await run(home, [plan.command, ...plan.args], { env: plan.env })).stdout).toBe('.env\n');
  });
});

describe('a row that the agent would not use', () => {
  const KEY = { ANTHROPIC_API_KEY: 'made-up-row' };
  const authType = (selectedType: string) => ({ security: { auth: { selectedType } } });

  test.for<[string, Record<string, string>, string, string]>([
    ['claude', KEY, '.claude/settings.json', json({ env: { ANTHROPIC_API_KEY: 'made-up-other' } })],
    ['claude', KEY, '.claude.json', json({ env: { ANTHROPIC_AUTH_TOKEN: 'made-up-other' } })],
    ['claude', KEY, '.claude.json', json({ customApiKeyResponses: { rejected: ['made-up-row'] } })],
    ['claude', KEY, 'app/src/.claude/settings.json', json({ apiKeyHelper: 'echo made-up-other' })],
    ['claude', KEY, 'app/.claude/settings.local.json', json({ env: { CLAUDE_CODE_USE_BEDROCK: 1 } })],
    ['gemini', { GEMINI_API_KEY: 'made-up-row' }, '.gemini/settings.json', json(authType('oauth-personal'))],
    ['qwen', KEY, '.qwen/settings.json', json(authType('qwen-oauth'))],
    [
      'qwen',
      KEY,
      '.qwen/settings.json',
      json({
        ...authType('anthropic'),
        model: { name: 'm' },
        modelProviders: { anthropic: [{ id: 'm', envKey: 'OTHER' }] },
      }),
    ],
    ['pi', KEY, '.pi/agent/auth.json', json({ anthropic: { type: 'api_key', key: 'made-up-other' } })],
    ['pi', KEY, '.pi/agent/models.json', json({ providers: { anthropic: { apiKey: 'made-up-other' } } })],
    ['pi', { ANTHROPIC_BASE_URL: 'made-up-row' }, '.pi/agent/models.json', '{}'],
    [
      'opencode',
      { OPENAI_API_KEY: 'made-up-row' },
      '.local/share/opencode/auth.json',
      json({ openai: { type: 'oauth' } }),
    ],
    ['codex', { OPENAI_BASE_URL: 'made-up-row' }, '.codex/config.toml', ''],
    [
      'codex',
      { OPENAI_API_KEY: 'made-up-row' },
      '.codex/config.toml',
      'model_provider="a"\n[model_providers.a]\nenv_key="OTHER"',
    ],
    ['codex', { OTHER: 'made-up-row' }, '.codex/.env', 'OTHER=made-up-other'],
  ])('stops %s with %o, and names %s', async ([agent, rows, file, content], context) => {
    const home = shellHome(context, 'zsh', { [file]: content, 'app/.git/HEAD': '', 'app/src/.keep': '' });
    home.script(`bin/${agent}`, '');
    home.preferences({ 'agent-env-vars': { [agent]: list(rows) } });
    const resolver = await open(home, {
      cwd: home.path('app/src'),
      env: { PATH: `${home.path('bin')}:/usr/bin` },
    });
    const error = await resolver.plan({ agent }).catch((failure: unknown) => failure);
    expect(error).toMatchObject({ code: 'ROW_NOT_USED', message: expect.stringContaining(home.path(file)) });
    expect(String(error) + json(error)).not.toContain('made-up');
    await expect(resolver.plan({ agent, command: ['true'] })).resolves.toBeDefined();
  });

  test.for<object>([
    { 'agent-env-vars': { claude: [{ name: 'ANTHROPIC_API_KEY', vaule: 'made-up' }] } },
    { 'agent-env-vars': { claude: KEY } },
    { 'agent-env-vars': { Claude: list(KEY) } },
    { 'shared-env-vars': [{ name: 'ANTHROPIC_BASE_URL ', value: 'made-up' }] },
    { 'folder-env-vars': { '~': list(KEY) } },
  ])('is also one with a slip in it: %j', async (preferences, context) => {
    const home = shellHome(context, 'zsh');
    for (const agent of ['claude', 'gemini']) home.script(`bin/${agent}`, '');
    home.preferences(preferences);
    const resolver = await open(home, { env: { PATH: `${home.path('bin')}:/usr/bin` } });
    await expect(resolver.plan({ agent: 'claude' })).rejects.toMatchObject({
      code: 'ROW_NOT_USED',
      message: expect.stringContaining('preferences.json'),
    });
    await expect(resolver.plan({ agent: 'gemini' })).resolves.toBeDefined();
  });

  test("is not one that Claude Code's settings repeat, or a key beside their address", async (context) => {
    const env = { ...KEY, ANTHROPIC_BASE_URL: 'https://gateway.example', CLAUDE_CODE_USE_BEDROCK: '0' };
    const home = shellHome(context, 'zsh', { '.claude/settings.json': json({ env }) });
    home.script('bin/claude', '');
    home.preferences({ 'agent-env-vars': { claude: list(KEY) } });
    const plan = (await open(home)).plan({ agent: 'claude', command: [home.path('bin/claude')] });
    await expect(plan).resolves.toMatchObject({ args: [] });
  });
});
