import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { processesOf, ROW_KEY } from '@slipway/testkit';
import { expect, test, type TestContext } from 'vitest';
import { setUp } from './setup.js';

async function setUpVersion2(context: TestContext) {
  const tools = await setUp(context, 'opencode');
  const { home, model } = tools;
  const bin = join(process.env.SLIPWAY_AGENTS_BIN ?? '', '../../../opencode-2/node_modules/.bin');
  home.write('.zshrc', `${home.read('.zshrc')}export PATH="${bin}:$PATH" OPENCODE_DISABLE_MODELS_FETCH=1\n`);
  return {
    ...tools,
    /** The keys that the model has seen since the last call. */
    takeKeys: (): string[] => [...new Set(model.requests.splice(0).map(({ key }) => key))],
    servers: (): string[] =>
      processesOf(home.home).flatMap(({ argv }) => (/opencode\S* serve/.test(argv) ? argv : [])),
  };
}

test(
  "OpenCode 2 asks although its settings allow, and keeps its user's deny",
  { timeout: 180_000 },
  async (context) => {
    const { home, cli, ask, takeKeys, servers } = await setUpVersion2(context);
    home.write(
      'project/opencode.json',
      JSON.stringify({
        agent: { build: { permission: { bash: { '*': 'allow', 'touch denied': 'deny' } } } },
        providers: { anthropic: { settings: { apiKey: 'from-its-config' } } },
      }),
    );
    const started = await cli('start', 'opencode', '--name', 'a');
    expect(started.exitCode, started.stderr).toBe(0);
    expect(await ask('a', '#run $(touch denied)')).toBe('re:tool\n');
    expect(await cli('send', 'a', '#run $(touch made)', '--wait')).toMatchObject({ exitCode: 3 });
    expect(existsSync(home.path('project/made'))).toBe(false);
    await cli('answer', 'a', 'allow');
    await expect.poll(() => existsSync(home.path('project/made'))).toBe(true);
    expect(existsSync(home.path('project/denied'))).toBe(false);
    expect(takeKeys()).toEqual([ROW_KEY]);
    await cli('stop', 'a');
    await expect.poll(servers).toEqual([]);
  },
);

test(
  'each launch of OpenCode 2 has its own key, and leaves no server',
  { timeout: 180_000 },
  async (context) => {
    const { home, cli, takeKeys, servers } = await setUpVersion2(context);
    await cli('doctor', 'opencode');
    await expect.poll(servers).toEqual([]);
    const run = (...flags: string[]) => cli('run', 'opencode', ...flags, '--', 'run', '#hi');
    expect((await run('--env', 'ANTHROPIC_API_KEY=second')).stdout).toContain('re:hi');
    expect(takeKeys()).toEqual(['second']);
    await expect.poll(servers).toEqual([]);

    const login = {
      id: 'cred_1',
      integrationID: 'anthropic',
      label: 'a',
      active: true,
      value: { type: 'key', key: 'stored' },
    };
    await cli('run', 'opencode', '--', 'auth', 'import', home.write('login.json', JSON.stringify([login])));
    expect((await run()).stderr).toContain('prefers its stored login for anthropic');
    expect(takeKeys()).toEqual([]);
  },
);

test('OpenCode 2 keeps each policy, and has a server of its own in a terminal', async (context) => {
  const { home, cli, start, asked, takeKeys, servers } = await setUpVersion2(context);
  for (const policy of ['none', 'all']) {
    const { stderr } = await cli('prompt', 'opencode', `#run $(touch ${policy})`, '--approve', policy);
    const ran = existsSync(home.path(`project/${policy}`));
    expect([policy, ran, stderr.includes('denied: ')]).toEqual([policy, policy === 'all', policy !== 'all']);
  }
  await start('a', '--terminal');
  expect((await cli('send', 'a', '#typed')).stdout).toBe('confirmed\n');
  await expect.poll(() => asked('#typed')).toBe(true);
  expect(takeKeys()).toEqual([ROW_KEY]);
  await cli('stop', 'a');
  await expect.poll(servers).toEqual([]);
});
