import { rmSync } from 'node:fs';
import {
  commit,
  fakeGitHubApp,
  gitServer,
  need,
  run,
  scratch,
  scriptedAgent,
  slipway,
  startKeyring,
} from '@slipway/testkit';
import { expect, test } from 'vitest';

test('inside a turn, git gets a new token once its own is refused, and that is in no file', async (context) => {
  need(context, 'tmux');
  const home = scratch();
  await commit(home, 'origin');
  let accepted = 'bot:made-up-first';
  const { url } = await gitServer(home, () => accepted);
  home.preferences({
    agents: { x: { acp: scriptedAgent() } },
    git: { credentials: [{ url: `${url}/origin`, username: 'bot', command: 'cat ~/token' }] },
  });
  home.write('token', 'made-up-first');
  await slipway(home, ['start', 'x', '--name', 'a']);
  rmSync(home.path('token'));
  const inTurn = async (script: string) =>
    (await slipway(home, ['send', 'a', '--wait', `sh ${script}`])).stdout;
  const list = `git ls-remote ${url}/origin`;
  expect(await inTurn(list)).toContain('refs/heads/main');

  accepted = 'bot:made-up-second';
  home.write('token', 'made-up-second');
  expect(await inTurn(`${list} || ${list}`)).toMatch(/has been renewed.*refs\/heads\/main/s);
  rmSync(home.path('token'));
  expect(await inTurn(`echo url=${url}/origin | git credential fill`)).toContain('password=[redacted]');
  expect(home.filesHolding('made-up-second')).toEqual([]);
});

test("gh is run again with an app's next token, and the private key stays out", async () => {
  const [home, app] = [scratch({ '.bash_profile': 'PATH=~/bin:$PATH' }), await fakeGitHubApp()];
  home.script(
    'bin/gh',
    'echo "$GH_ENTERPRISE_TOKEN"; test ! -e ~/"$GH_ENTERPRISE_TOKEN" || { echo "HTTP 401: Bad credentials" >&2; exit 1; }; exit $2',
  );
  home.write('key.pem', app.privateKey);
  home.preferences({
    git: {
      credentials: [{ url: app.url, githubApp: { appId: 7, privateKey: { command: 'cat ~/key.pem' } } }],
    },
  });
  const exec = (script: string) => slipway(home, ['exec', '--unattended', '--', 'sh', '-c', script]);
  const { stdout } = await exec(
    'gh a 5; echo $?; touch made-up-minted-1; gh a 0; echo $?; touch made-up-minted-2; gh a 0 -F -; echo $?',
  );
  expect(stdout.replaceAll('made-up-minted-', 't').split('\n')).toEqual([
    't1',
    '5',
    't1',
    't2',
    '0',
    't2',
    '1',
    '',
  ]);

  app.lifeMs = 60_000;
  const expiring = await exec('gh a 0; gh a 0; env');
  expect(expiring.stdout).toMatch(/^made-up-minted-5\nmade-up-minted-5\n/);
  expect(expiring.stdout).not.toContain(app.privateKey.split('\n')[1]);
});

test('a value in the keychain reaches the agent, and goes with its row', async (context) => {
  const home = scratch();
  const set = (input: string, env = {}) =>
    slipway(home, ['vars', 'set', 'claude', 'A_KEY', '--keychain'], { input, env });
  expect(await set('made-up-first')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('--command'),
  });

  const env = await startKeyring(context, home);
  const items = async () =>
    (await run(home, ['secret-tool', 'search', '--all', 'service', 'slipway'], { env })).stdout.match(
      /made-up-\w+/g,
    );
  await set('made-up-first', env);
  await set('made-up-second', env);
  expect(
    (await slipway(home, ['exec', '--agent', 'claude', '--', 'printenv', 'A_KEY'], { env })).stdout,
  ).toBe('made-up-second\n');
  expect([await items(), home.filesHolding('made-up-')]).toEqual([['made-up-second'], []]);
  await slipway(home, ['vars', 'remove', 'claude', 'A_KEY'], { env });
  expect(await items()).toBeNull();
});

test('Doctor verifies only on request, and tells a refusal from a limit', async () => {
  const home = scratch();
  home.preferences({ agents: { x: { acp: scriptedAgent() } } });
  const check = async (...flags: string[]) =>
    JSON.parse((await slipway(home, ['doctor', 'x', '--json', ...flags])).stdout).checks[0];
  expect(await check('--verify')).toMatchObject({
    status: 'pass',
    auth: 'present',
    summary: expect.stringContaining('verified'),
  });
  home.write('api-error', '401 invalid x-api-key');
  expect([(await check()).status, (await check('--verify')).status]).toEqual(['pass', 'fail']);
  home.write('api-error', '429 usage limit, try again in 2 hours');
  expect(await check('--verify')).toMatchObject({
    status: 'warn',
    data: { verified: { result: 'limit', resetAt: expect.any(String) } },
  });
});
