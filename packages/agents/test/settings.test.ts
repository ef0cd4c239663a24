import { expect, test } from 'vitest';
import {
  createCatalog,
  credentialVariablesOf,
  rivalsOf,
  type Enforcement,
  type ProbeTools,
} from '../src/index.js';

const catalog = createCatalog();

function enforce(agent: string, rows: Record<string, string>, files: Record<string, unknown>): Enforcement {
  return catalog.get(agent).enforceChoices!({
    env: { HOME: '/home', ...rows },
    cwd: '/project',
    chosen: new Map(Object.keys(rows).map((name) => [name, { forThisAgent: true }])),
    acp: false,
    args: [],
    findRepositories: () => [],
    readConfig: (file) => files[file],
    parseJson: (text) => text && JSON.parse(text),
    listFolder: () => [],
  });
}

const authType = (selectedType: string): object => ({ security: { auth: { selectedType } } });

test.for([
  ['claude', 'ANTHROPIC_API_KEY', '/home/.claude/settings.json', { env: { ANTHROPIC_API_KEY: 'other' } }],
  [
    'claude',
    'ANTHROPIC_API_KEY',
    '/project/.claude/settings.json',
    { env: { ANTHROPIC_AUTH_TOKEN: 'other' } },
  ],
  ['claude', 'ANTHROPIC_API_KEY', '/project/.claude/settings.local.json', { apiKeyHelper: 'cat key' }],
  ['claude', 'ANTHROPIC_API_KEY', '/home/.claude.json', { customApiKeyResponses: { rejected: ['made-up'] } }],
  ['codex', 'OPENAI_API_KEY', '/home/.codex/.env', { OPENAI_API_KEY: 'other' }],
  ['codex', 'OPENAI_API_KEY', '/home/.codex/config.toml', { model_provider: 'own' }],
  ['gemini', 'GEMINI_API_KEY', '/home/.gemini/settings.json', authType('oauth-personal')],
  ['qwen', 'OPENAI_API_KEY', '/home/.qwen/settings.json', authType('qwen-oauth')],
  ['opencode', 'OPENAI_API_KEY', '/home/.local/share/opencode/auth.json', { openai: { type: 'oauth' } }],
  ['pi', 'OPENAI_API_KEY', '/home/.pi/agent/auth.json', { openai: { key: 'other' } }],
] as const)("%s's row %s cannot hold against %s", ([agent, variable, file, content]) => {
  const rows = { [variable]: 'made-up' };
  expect(enforce(agent, rows, {}).conflicts ?? []).toEqual([]);
  expect(enforce(agent, rows, { [file]: content }).conflicts).toMatchObject([
    { variable, reason: expect.stringContaining(file) },
  ]);
});

test("a row's key reaches Codex and OpenCode by its name, and never by its value", () => {
  const rows = { OPENAI_API_KEY: 'made-up' };
  const { args } = enforce('codex', rows, {});
  const { vars } = enforce('opencode', rows, {
    '/home/.local/share/opencode/auth.json': { openai: { type: 'api' } },
  });
  for (const text of [args?.join(' '), vars?.OPENCODE_CONFIG_CONTENT]) {
    expect(text).toContain('OPENAI_API_KEY');
    expect(text).not.toContain('made-up');
  }
});

test("a variable that the agent's tools read too is a rival only if it would win", () => {
  const copilot = catalog.get('copilot');
  expect([rivalsOf(copilot, 'COPILOT_GITHUB_TOKEN'), rivalsOf(copilot, 'GITHUB_TOKEN')]).toEqual([
    [],
    ['COPILOT_GITHUB_TOKEN', 'GH_TOKEN'],
  ]);
});

test.for([
  ['X-Trace: 1\nAuthorization: Bearer made-up', true],
  ['X-Trace: 1', false],
] as const)('whether the headers %j are a credential and a rival is %s', ([headers, isOne]) => {
  const [claude, values] = [catalog.get('claude'), { ANTHROPIC_CUSTOM_HEADERS: headers }];
  for (const names of [rivalsOf(claude, 'ANTHROPIC_API_KEY', values), credentialVariablesOf(claude, values)])
    expect(names.includes('ANTHROPIC_CUSTOM_HEADERS')).toBe(isOne);
});

test.for([
  [{ loggedIn: true, authMethod: 'claude.ai' }, true],
  [{ loggedIn: false }, false],
] as const)(
  'where Claude Code says %j without its key, whether that displaces a login is %s',
  async ([stored, displacesLogin]) => {
    const verdict = await catalog.get('claude').probeAuth?.({
      env: { HOME: '/home' },
      cwd: '/project',
      credential: 'ANTHROPIC_API_KEY',
      async run(_, overlay) {
        const status =
          overlay?.ANTHROPIC_API_KEY === null ? stored : { loggedIn: true, authMethod: 'api_key' };
        return { exitCode: 0, stdout: JSON.stringify(status), stderr: '' };
      },
      readConfig: () => undefined,
      opensSession: async () => true,
    });
    expect(verdict).toEqual({ auth: 'present', variable: 'ANTHROPIC_API_KEY', displacesLogin });
  },
);

test.for([
  ['claude', 0, '{"loggedIn":true}', 'present'],
  ['claude', 1, '{"loggedIn":false}', 'missing'],
  ['claude', 1, 'no such command', 'unknown'],
  ['codex', 0, 'Logged in', 'present'],
  ['codex', 1, 'Not logged in', 'missing'],
  ['codex', 1, 'Error: no network', 'unknown'],
  ['opencode', 0, '1 credential', 'present'],
  ['opencode', 0, '0 credentials', 'missing'],
  ['cursor', 0, 'Not logged in', 'missing'],
  ['amp', 1, 'no network', 'unknown'],
  ['gemini', 1, '', 'missing'],
  ['qwen', 0, '', 'present'],
] as const)('when %s ends with %i and says %j, its login is %s', async ([agent, exitCode, stdout, auth]) => {
  const tools: ProbeTools = {
    env: { HOME: '/home' },
    cwd: '/project',
    run: async () => ({ exitCode, stdout, stderr: '' }),
    readConfig: () => undefined,
    opensSession: async () => exitCode === 0,
  };
  expect(await catalog.get(agent).probeAuth?.(tools)).toMatchObject({ auth });
});

test.for([
  ['copilot', 'Error: 429 Too many requests', true],
  ['copilot', 'Error: handling is missing in this file', false],
  ['amp', 'Error: out of credits', true],
] as const)('over ACP, whether %s has failed when it says %j is %s', ([agent, text, hasFailed]) => {
  expect(catalog.get(agent).acpFailures?.test(text)).toBe(hasFailed);
});
