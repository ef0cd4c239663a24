import { shellHome, slipway } from '@slipway/testkit';
import { expect, test } from 'vitest';

test('explain and Doctor say what displaced what, and a session whose arguments beat a row does not start', async (context) => {
  const home = shellHome(context, 'zsh', {
    '.zshrc': 'export ANTHROPIC_AUTH_TOKEN=made-up PATH=~/bin:$PATH',
  });
  home.script('bin/claude', 'echo \'{"loggedIn": true}\'');
  home.preferences({ 'agent-env-vars': { claude: [{ name: 'ANTHROPIC_API_KEY', value: 'made-up-row' }] } });
  const said = 'ANTHROPIC_API_KEY (agent layer) displaces ANTHROPIC_AUTH_TOKEN (login-shell layer)';
  for (const name of ['ANTHROPIC_AUTH_TOKEN', 'ANTHROPIC_API_KEY'])
    expect((await slipway(home, ['explain', name, '--agent', 'claude'])).stdout).toContain(said);
  expect((await slipway(home, ['doctor', 'claude'])).stdout).toContain(said);

  const file = home.write('other.json', '{"apiKeyHelper": "true"}');
  expect(await slipway(home, ['start', 'claude', '--name', 'a', '--', '--settings', file])).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining(`"apiKeyHelper" in ${file}`),
  });
});
