import type { History } from '@slipway/sessions';
import { agentHome, modelServer, slipway, type ModelFailure } from '@slipway/testkit';
import { expect, test, type TestContext } from 'vitest';
import { policyFor } from './setup.js';

/** The mock answers the last `#word` of a prompt, unless it is set to fail. The agents' own retries are off. */
async function setUp(context: TestContext, agent: string, ...flags: string[]) {
  const api: { failure?: ModelFailure; failAt?: string; tokens?: number; answered: string[] } = {
    answered: [],
  };
  const model = await modelServer(({ prompt, tools }) => {
    const word = [...prompt.matchAll(/#([a-z]\w+)/g)].at(-1)?.[1] ?? 'none';
    if (word === api.failAt) [api.failure, api.failAt] = ['outage', undefined];
    if (api.failure) return { failure: api.failure };
    if (tools.length > 0 || agent === 'gemini') api.answered.push(word);
    return { text: `re:${word}`, tokens: api.tokens };
  });
  const home = agentHome(context, model.url);
  home.write('.zshrc', `${home.read('.zshrc')}export CLAUDE_CODE_MAX_RETRIES=0\n`);
  home.write(
    '.codex/config.toml',
    home
      .read('.codex/config.toml')
      .replace('wire_api', 'request_max_retries = 0\nstream_max_retries = 0\nwire_api'),
  );
  home.write('.pi/agent/settings.json', '{"retry": {"maxRetries": 1, "baseDelayMs": 10}}');
  const cli = (...args: string[]) => slipway(home, args, { cwd: home.path('project') });
  const json = async (...args: string[]) => JSON.parse((await cli(...args, '--json')).stdout);
  if (flags.length > 0)
    await cli('start', agent, '--name', 'a', ...flags, ...(flags.includes('--acp') ? policyFor(agent) : []));
  return {
    api,
    cli,
    status: async () => (await json('ls')).sessions[0],
    turns: async () =>
      ((await json('history')) as History).turns.map(
        ({ text, outcome, cause }) => `${text} ${cause ?? outcome}`,
      ),
  };
}

test.for([
  ['claude', '--terminal'],
  ['codex', '--terminal'],
  ['pi', '--acp'],
] as const)(
  '%s %s: after an outage, each prompt that waited is answered once, in order',
  async ([agent, transport], context) => {
    const { api, cli, status, turns } = await setUp(context, agent, transport);
    api.failAt = 'p1';
    for (const index of [1, 2, 3, 4, 5]) await cli('send', 'a', `#p${index}`);
    await expect.poll(status).toMatchObject({ queued: 4, held: { cause: 'outage' } });
    api.failure = undefined;
    await cli('wait', 'a', '--timeout', '90s');
    expect(api.answered).toEqual(['p2', 'p3', 'p4', 'p5']);
    expect(await turns()).toEqual(['#p1 outage', '#p2 ended', '#p3 ended', '#p4 ended', '#p5 ended']);
  },
);

// Gemini and Qwen Code keep trying by themselves for minutes after a limit or an outage.
const QUICK: ModelFailure[] = ['other', 'auth'];
const ALL: ModelFailure[] = [...QUICK, 'limit', 'outage'];

test.for(
  ['claude', 'codex', 'gemini', 'opencode', 'copilot', 'qwen', 'pi'].flatMap((agent) =>
    ['--terminal', '--acp'].map((transport) => [agent, transport] as const),
  ),
)('%s %s: each failure gets its cause, and the context its size', async ([agent, transport], context) => {
  const { api, cli, status, turns } = await setUp(context, agent, transport);
  const hasOnlyScreen = agent === 'opencode' && transport === '--terminal';
  api.tokens = 12_000;
  await cli('send', 'a', '#fine');
  await cli('wait', 'a');
  if (!hasOnlyScreen) await expect.poll(async () => (await status()).context?.used).toBeGreaterThan(5000);

  const failures = agent === 'gemini' || agent === 'qwen' ? QUICK : ALL;
  for (const failure of failures) {
    api.failure = failure;
    await cli('send', 'a', `#case${failures.indexOf(failure)}`);
    await cli('wait', 'a');
    await cli('queue', 'resume', 'a');
  }
  const expected = ['#fine ended', ...failures.map((failure, index) => `#case${index} ${failure}`)];
  await expect
    .poll(turns)
    .toEqual(hasOnlyScreen ? expected.map((line) => line.replace(/ended|other/, 'unknown')) : expected);
});

test('codex --terminal: a spent quota holds until a reset that only its rollout has', async (context) => {
  const { api, cli, status } = await setUp(context, 'codex', '--terminal');
  api.failure = 'quota';
  await cli('send', 'a', '#one', '--wait');
  const { held } = await status();
  expect(held.cause).toBe('limit');
  expect(Date.parse(held.nextTryAt) - Date.now()).toBeGreaterThan(3_600_000);
});

test.for(['codex', 'copilot', 'pi'])('slipway prompt %s fails when its turn has', async (agent, context) => {
  const { api, cli } = await setUp(context, agent);
  api.failure = 'outage';
  expect(await cli('prompt', agent, '#one', ...policyFor(agent))).toMatchObject({
    exitCode: 1,
    stdout: '',
    stderr: expect.stringMatching(/overloaded/i),
  });
});

test.for([
  ['claude', '--terminal'],
  ['codex', '--acp'],
] as const)(
  '%s %s compacts once the context has passed --compact-at',
  async ([agent, transport], context) => {
    const { api, cli, turns } = await setUp(context, agent, transport, '--compact-at', '50k');
    await cli('send', 'a', '#small', '--wait');
    api.tokens = 60_000;
    await cli('send', 'a', '#large', '--wait');
    api.tokens = 1;
    await cli('wait', 'a');
    await cli('send', 'a', '#after', '--wait');
    await expect.poll(turns).toEqual(['#small ended', '#large ended', '/compact ended', '#after ended']);
  },
);
