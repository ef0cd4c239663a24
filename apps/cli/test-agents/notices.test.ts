import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import type { AddressInfo } from 'node:net';
import { agentHome, modelServer, run, slipway } from '@slipway/testkit';
import { expect, test, type TestContext } from 'vitest';

const inSeconds = (seconds: number): string => String(Math.floor(Date.now() / 1000) + seconds);

/** The mock stands behind a gate that adds `headers` to its answers, and refuses every request while `isSpent`. */
async function setUp(context: TestContext) {
  const model = await modelServer(({ prompt }) => ({
    text: `re:${[...prompt.matchAll(/#(\w+)/g)].at(-1)?.[1]}`,
  }));
  const gate = { isSpent: false, headers: {} as Record<string, string> };
  const server = createServer((request, response) => {
    if (gate.isSpent)
      return void response
        .writeHead(429, { ...gate.headers, 'content-type': 'application/json', 'x-should-retry': 'false' })
        .end('{"type":"error","error":{"type":"rate_limit_error","message":"spent"}}');
    const { url, method, headers } = request;
    const onward = forward(`${model.url}${url}`, { method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode ?? 500, { ...answer.headers, ...gate.headers })),
    );
    request.pipe(onward.on('error', () => response.destroy()));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  context.onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const home = agentHome(context, url);
  const cli = (...args: string[]) => slipway(home, args, { cwd: home.path('project') });
  return {
    gate,
    url,
    home,
    cli,
    status: async () => JSON.parse((await cli('ls', '--json')).stdout).sessions[0],
    screen: async () =>
      (await run(home, ['tmux', '-S', home.path('.slipway/run/tmux.sock'), 'capture-pane', '-p'])).stdout,
  };
}

test('claude: its menu at a weekly limit is a hold, and its own going on gives way to a retry', async (context) => {
  const { gate, url, home, cli, status, screen } = await setUp(context);
  // Only a subscription has these limits.
  const rows = { ANTHROPIC_BASE_URL: url, CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1' };
  home.preferences({
    'agent-env-vars': { claude: Object.entries(rows).map(([name, value]) => ({ name, value })) },
  });
  home.write('.zshrc', `${home.read('.zshrc')}unset ANTHROPIC_AUTH_TOKEN\n`);
  const claudeAiOauth = {
    accessToken: 'made-up',
    refreshToken: 'made-up',
    expiresAt: Date.now() + 86_400_000,
    scopes: ['user:inference', 'user:profile'],
    subscriptionType: 'max',
  };
  home.write('.claude/.credentials.json', JSON.stringify({ claudeAiOauth }));
  const oauthAccount = {
    accountUuid: 'a',
    emailAddress: 'a@example.com',
    organizationUuid: 'o',
    billingType: 'stripe_subscription',
  };
  home.write('.claude.json', JSON.stringify({ ...JSON.parse(home.read('.claude.json')), oauthAccount }));
  // With this it would offer auto mode at its start.
  home.write('.claude/settings.json', '{"permissions": {"defaultMode": "default"}}');
  const spend = (limit: string, resetInSeconds: number): void => {
    gate.isSpent = true;
    gate.headers = {
      'anthropic-ratelimit-unified-status': 'rejected',
      'anthropic-ratelimit-unified-reset': inSeconds(resetInSeconds),
      'anthropic-ratelimit-unified-representative-claim': limit,
    };
  };
  const refill = (): void => void Object.assign(gate, { isSpent: false, headers: {} });

  await cli('start', 'claude', '--name', 'a', '--terminal');
  expect(await status()).toMatchObject({ turn: 'idle' });
  expect(await screen()).toContain('manual mode on');

  spend('seven_day', 3 * 86_400);
  expect(await cli('send', 'a', '#one', '--wait', '--timeout', '30s')).toMatchObject({ exitCode: 1 });
  await expect.poll(screen).toContain('Stop and wait for limit to reset');
  const second = cli('send', 'a', '#two', '--wait', '--timeout', '60s');
  await expect.poll(status).toMatchObject({ turn: 'idle', queued: 1, held: { cause: 'limit' } });
  const { held, dialog } = await status();
  expect(Date.parse(held.nextTryAt) - Date.now()).toBeGreaterThan(2 * 86_400_000);
  expect(dialog).toBeUndefined();
  expect(await cli('answer', 'a', '3')).toMatchObject({ exitCode: 1 });
  expect(await screen()).toContain('Stop and wait for limit to reset');
  refill();
  await cli('queue', 'resume', 'a');
  expect(await second).toMatchObject({ exitCode: 0, stdout: expect.stringContaining('re:two') });

  // At a nearer reset it has no menu, and means to go on by itself.
  spend('five_hour', 3600);
  const third = cli('send', 'a', '#three', '--retry', '1', '--wait', '--timeout', '60s');
  await expect.poll(screen).toContain('Automatic continue cancelled');
  refill();
  await cli('queue', 'resume', 'a');
  expect(await third).toMatchObject({ exitCode: 0, stdout: expect.stringContaining('re:three') });
});

test('codex: no offer of an update or of another model stalls it', async (context) => {
  const { gate, home, cli, status, screen } = await setUp(context);
  const config = home.read('.codex/config.toml').replace('model = "mock"', 'model = "gpt-5.5"');
  home.write('.codex/config.toml', config);
  home.write(
    '.codex/version.json',
    JSON.stringify({ latest_version: '999.0.0', last_checked_at: new Date() }),
  );
  gate.headers = {
    'x-codex-primary-used-percent': '95',
    'x-codex-primary-window-minutes': '300',
    'x-codex-primary-reset-at': inSeconds(3600),
  };
  await cli('start', 'codex', '--name', 'a', '--terminal');
  for (const word of ['one', 'two'])
    expect((await cli('send', 'a', `#${word}`, '--wait', '--timeout', '30s')).stdout).toContain(`re:${word}`);
  expect(await screen()).toMatch(/5h limit[^]*GPT-5\.5/i);

  home.write('.codex/config.toml', `check_for_update_on_startup = true\n${config}`);
  await cli('restart', 'a');
  expect(await status()).toMatchObject({ dialog: { text: expect.stringContaining('Update available') } });
});
