// Codex reads no address from its environment, and prefers a stored login to a key there.
import { expect, test } from 'vitest';
import { setUpRecorder } from './recorder.js';

const EXEC = ['run', 'codex', '--', 'exec', '--skip-git-repo-check', 'hi'];
const LOGIN = JSON.stringify({ auth_mode: 'apikey', OPENAI_API_KEY: 'stored' });

test('OPENAI_BASE_URL stops every start until the config names that address', async (context) => {
  const { home, url, cli, sent, setRows } = await setUpRecorder(context);
  const file = home.path('.codex/config.toml');
  setRows('codex', { MOCK_KEY: 'row', OPENAI_BASE_URL: `${url}/gateway` });
  expect(await sent('prompt', 'codex', 'hi')).toContain(file);
  expect(await sent(...EXEC)).toContain(`the provider "mock" in ${file} has another address`);
  expect(await cli('start', 'codex', '--name', 'a')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining(file),
  });

  home.write('.codex/config.toml', home.read('.codex/config.toml').replace('/settings/v1', '/gateway'));
  expect(await sent(...EXEC)).toBe('/gateway row');
});

test("a row's key beats a stored login in exec, over ACP and in the terminal", async (context) => {
  const { home, url, cli, sent, seen, setRows } = await setUpRecorder(context);
  home.write('.codex/auth.json', LOGIN);
  home.write(
    '.codex/config.toml',
    `model = "mock"\nopenai_base_url = "${url}/settings"\n[projects."${home.path('project')}"]\ntrust_level = "trusted"\n`,
  );
  setRows('codex', { OPENAI_API_KEY: 'row' });
  expect(await sent(...EXEC)).toBe('/settings row');
  expect(await sent('prompt', 'codex', 'hi')).toBe('/settings row');

  // A restart resumes, and Codex then takes flags on both sides of a subcommand.
  for (const args of [
    ['start', 'codex', '--name', 'a'],
    ['restart', 'a'],
  ]) {
    await cli(...args);
    seen.clear();
    await cli('send', 'a', 'hi', '--wait', '--timeout', '60s');
    expect([...seen]).toEqual(['/settings row']);
  }
});
