import { agentHome, modelServer, processesOf, ROW_KEY, slipway } from '@slipway/testkit';
import { describe, expect, test } from 'vitest';

const KEYS = {
  claude: 'ANTHROPIC_AUTH_TOKEN',
  codex: 'MOCK_KEY',
  gemini: 'GEMINI_API_KEY',
  opencode: 'ANTHROPIC_API_KEY',
};

describe.for(Object.entries(KEYS))('%s', ([agent, variable]) => {
  test("goes through doctor, options, a turn and a resumed turn with its row's key", async (context) => {
    const model = await modelServer(({ prompt }) => ({ text: prompt.includes('second') ? 'two' : 'one' }));
    const home = agentHome(context, model.url);
    const cli = (...args: string[]) => slipway(home, args, { cwd: home.path('project') });

    const { checks } = JSON.parse((await cli('doctor', agent, '--launch', '--json')).stdout);
    expect(checks).toMatchObject([
      { status: 'pass', auth: 'present', data: { credential: { variable, layer: 'agent' } } },
    ]);
    expect(JSON.parse((await cli('options', agent, '--json')).stdout).model.choices).not.toEqual([]);

    const first = await cli('prompt', agent, 'the first question');
    expect(first).toMatchObject({ exitCode: 0, stdout: expect.stringMatching(/one\n$/) });
    const second = await cli(
      'prompt',
      agent,
      'the second question',
      '--resume',
      /session (\S+)/.exec(first.stderr)?.[1] ?? '',
    );
    expect(second).toMatchObject({ exitCode: 0, stdout: expect.stringMatching(/two\n$/) });
    expect(second.stdout).not.toMatch(/\bone/);

    expect(model.requests.findLast(({ sideReply }) => !sideReply)?.history).toContain('the first question');
    expect(new Set(model.requests.map(({ key }) => key))).toEqual(new Set([ROW_KEY]));
    await expect.poll(() => processesOf(home.home)).toEqual([]);
  });

  test('has no credential in an empty home', async (context) => {
    const home = agentHome(context, 'http://127.0.0.1:9');
    home.preferences({
      'agent-env-vars': { [agent]: Object.values(KEYS).map((name) => ({ name, unset: true })) },
    });
    expect(JSON.parse((await slipway(home, ['doctor', agent, '--json'])).stdout).checks).toMatchObject([
      { auth: 'missing' },
    ]);
  });
});

test("an ambient key displaces Claude Code's subscription, and does not reach a second account", async (context) => {
  const home = agentHome(context, 'http://127.0.0.1:9');
  home.write(
    '.zshrc',
    `${home.read('.zshrc')}unset ANTHROPIC_AUTH_TOKEN; export ANTHROPIC_API_KEY=made-up\n`,
  );
  const login = {
    accessToken: 'made-up',
    refreshToken: 'made-up',
    expiresAt: 4e12,
    scopes: ['user:inference', 'user:profile'],
  };
  home.write('.claude/.credentials.json', JSON.stringify({ claudeAiOauth: login }));
  home.preferences({ agents: { work: { extends: 'claude' } } });
  const { checks } = JSON.parse((await slipway(home, ['doctor', 'claude', 'work', '--json'])).stdout);
  expect(checks).toMatchObject([
    { status: 'warn', summary: expect.stringContaining('displaces') },
    { auth: 'missing' },
  ]);
});
