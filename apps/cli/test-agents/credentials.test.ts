// Which key reaches which address, with the real agents.
import { expect, test } from 'vitest';
import { setUpRecorder } from './recorder.js';

const json = JSON.stringify;

test("Claude Code sends a client's gateway the client's key alone, however it starts", async (context) => {
  const { url, cli, sent, seen, setRows, exportInShell } = await setUpRecorder(context);
  exportInShell('CLAUDE_CODE_USE_VERTEX=1 ANTHROPIC_CUSTOM_HEADERS="Authorization: Bearer mine"');
  setRows('claude', {
    ANTHROPIC_API_KEY: 'client',
    ANTHROPIC_BASE_URL: `${url}/gateway`,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
  });
  expect(await sent('run', 'claude', '--via', 'login-shell', '--', '-p', 'hi')).toBe('/gateway client');
  const call = ['--env', 'ANTHROPIC_AUTH_TOKEN=call'];
  expect(await sent('exec', '--agent', 'claude', ...call, '--', 'claude', '-p', 'hi')).toBe('/gateway call');

  seen.clear();
  await cli('start', 'claude', '--acp', '--name', 'a');
  await cli('send', 'a', 'hi');
  await expect.poll(() => [...seen], { timeout: 60_000 }).toEqual(['/gateway client']);
});

test("a second account of Claude Code sends its own login, and not the shell's token", async (context) => {
  const { home, url, sent, setRows } = await setUpRecorder(context);
  const login = { accessToken: 'own', refreshToken: 'made-up', expiresAt: 4e12, scopes: ['user:inference'] };
  home.write('.slipway/agents/work/.credentials.json', json({ claudeAiOauth: login }));
  const rows = { ANTHROPIC_BASE_URL: `${url}/gateway`, CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1' };
  setRows('work', rows, { agents: { work: { extends: 'claude' } } });
  expect(await sent('run', 'work', '--', '-p', 'hi')).toBe('/gateway own');
});

test("pi and Copilot send the row's key, and not its rival from the shell", async (context) => {
  const { url, sent, setRows, exportInShell } = await setUpRecorder(context);
  setRows('pi', { ANTHROPIC_API_KEY: 'row' });
  expect(await sent('run', 'pi', '--', '-p', 'hi')).toBe('/settings row');

  exportInShell('COPILOT_PROVIDER_BEARER_TOKEN=mine');
  setRows('copilot', {
    COPILOT_PROVIDER_API_KEY: 'row',
    COPILOT_PROVIDER_BASE_URL: `${url}/gateway`,
    COPILOT_PROVIDER_TYPE: 'anthropic',
    COPILOT_MODEL: 'claude-sonnet-4-5',
    COPILOT_OFFLINE: 'true',
  });
  expect(await sent('run', 'copilot', '--', '-p', 'hi')).toBe('/gateway row');
});

test("OpenCode's rows beat its stored key and its config", async (context) => {
  const { home, url, sent, setRows } = await setUpRecorder(context);
  home.write('.local/share/opencode/auth.json', json({ anthropic: { type: 'api', key: 'stored' } }));
  home.write(
    'project/opencode.json',
    json({ provider: { anthropic: { options: { baseURL: `${url}/settings` } } } }),
  );
  setRows('opencode', { ANTHROPIC_API_KEY: 'row', ANTHROPIC_BASE_URL: `${url}/gateway` });
  expect(await sent('run', 'opencode', '--', 'run', '-m', 'anthropic/claude-sonnet-4-5', 'hi')).toBe(
    '/gateway row',
  );
});

test("with no auth type in their settings, Gemini and Qwen use the row's, whatever .env says", async (context) => {
  const { home, url, sent, setRows } = await setUpRecorder(context);
  home.write('.gemini/settings.json', '{}');
  home.write('.qwen/settings.json', '{}');
  home.write(
    'project/.env',
    `GOOGLE_GENAI_USE_VERTEXAI=true\nGOOGLE_API_KEY=file\nGOOGLE_VERTEX_BASE_URL=${url}/file
OPENAI_API_KEY=file\nOPENAI_MODEL=m\nOPENAI_BASE_URL=${url}/file\n`,
  );
  setRows('gemini', { GEMINI_API_KEY: 'row', GOOGLE_GEMINI_BASE_URL: `${url}/gateway` });
  expect(await sent('prompt', 'gemini', 'hi')).toBe('/gateway row');
  setRows('qwen', { ANTHROPIC_API_KEY: 'row', ANTHROPIC_BASE_URL: `${url}/gateway`, ANTHROPIC_MODEL: 'm' });
  expect(await sent('run', 'qwen', '--', '-p', 'hi')).toBe('/gateway row');
});
