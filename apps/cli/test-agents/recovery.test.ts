import { readdirSync } from 'node:fs';
import type { History } from '@slipway/sessions';
import { agentHome, modelServer, slipway } from '@slipway/testkit';
import { expect, test, type TestContext } from 'vitest';

const KEY_NAMES: Record<string, string> = { claude: 'ANTHROPIC_AUTH_TOKEN', codex: 'MOCK_KEY' };

/** The agent's key comes from a command. `second` is another account of it, and the other agent has a key of its own. */
async function setUp(context: TestContext, agent: string, transport?: string) {
  const refusals = new Map<string, 'auth' | 'quota'>();
  const answers: { mark: string; key: string; prompt: string; history: string }[] = [];
  const hooks = { before: (_mark: string, _afterTool: boolean): unknown => undefined };
  const model = await modelServer(({ key, prompt, history, afterTool, tools }) => {
    const mark = [...history.matchAll(/#(p\d)/g)].at(-1)?.[1] ?? '';
    const isTurn = tools.length > 0 && !prompt.includes('ONLY the suggestion');
    if (isTurn) hooks.before(mark, afterTool);
    const failure = refusals.get(key);
    if (failure) return { failure };
    if (!isTurn) return { text: prompt.includes('word OK') ? 'OK' : '' };
    if (/#p\d works$/.test(prompt.trim()) && !afterTool && !prompt.includes('do not repeat')) {
      const command = `echo ${mark} >> work`;
      // Over ACP, Codex has to ask its way out of a sandbox that lets it only read.
      return agent === 'claude' || transport === '--acp'
        ? { command }
        : { tool: { name: 'exec_command', input: { cmd: command } } };
    }
    answers.push({ mark, key, prompt, history });
    return { text: `Answered ${mark}.` };
  });
  const home = agentHome(context, model.url);
  const other = agent === 'claude' ? 'codex' : 'claude';
  const rows = JSON.parse(home.read('.slipway/preferences.json'))['agent-env-vars'];
  const rowsOf = (id: string, source: object) => [
    ...rows[id],
    { name: KEY_NAMES[id], ...source },
    { name: 'CLAUDE_CODE_MAX_RETRIES', value: '0' },
  ];
  home.preferences({
    agents: { second: { extends: agent } },
    'agent-env-vars': {
      [agent]: rowsOf(agent, { command: 'cat ~/token' }),
      second: rowsOf(agent, { value: 'made-up-second' }),
      [other]: rowsOf(other, { value: 'made-up-other' }),
    },
  });
  home.write('token', 'made-up-old');
  const config = home
    .read('.codex/config.toml')
    .replace('wire_api', 'request_max_retries = 0\nstream_max_retries = 0\nwire_api');
  for (const folder of ['.codex', '.slipway/agents/second']) home.write(`${folder}/config.toml`, config);
  const cli = (...args: string[]) => slipway(home, args, { cwd: home.path('project') });
  return { home, model, cli, other, refusals, answers, hooks };
}

test.for([
  ['claude', '--terminal'],
  ['claude', '--acp'],
  ['codex', '--terminal'],
  ['codex', '--acp'],
])(
  '%s %s outlives an expired key and two limits in a queue of five',
  async ([agent = '', transport = ''], context) => {
    const { home, cli, other, refusals, answers, hooks } = await setUp(context, agent, transport);
    home.write('.slipway/agents/second/.claude.json', home.read('.claude.json'));
    const allow =
      agent === 'claude' ? ['--', '--permission-mode', 'acceptEdits'] : ['--', '--ask-for-approval', 'never'];
    const flags = [
      '--name',
      'a',
      transport,
      '--fallback',
      `second,${other}`,
      ...(transport === '--acp' ? ['--approve', 'all'] : allow),
    ];
    expect(await cli('start', agent, ...flags)).toMatchObject({ exitCode: 0 });
    hooks.before = (mark, afterTool) => {
      if (mark === 'p2' && afterTool) {
        refusals.set('made-up-old', 'auth');
        home.write('token', 'made-up-new');
      }
      if (mark === 'p3') refusals.set('made-up-new', 'quota');
      if (mark === 'p4' && afterTool) refusals.set('made-up-second', 'quota');
    };

    for (const text of ['#p1 hello', '#p2 works', '#p3 hello', '#p4 works']) await cli('send', 'a', text);
    expect(await cli('send', 'a', '#p5 hello', '--wait', '--timeout', '150s')).toMatchObject({
      stdout: 'Answered p5.\n',
      exitCode: 0,
    });
    expect(answers.map(({ mark, key }) => `${mark} ${key.slice(8)}`)).toEqual([
      'p1 old',
      'p2 new',
      'p3 second',
      'p4 other',
      'p5 other',
    ]);
    expect(home.read('project/work')).toBe('p2\np4\n');
    expect([answers[2]?.history.includes('Answered p1'), answers[2]?.prompt.includes('take over')]).toEqual([
      true,
      false,
    ]);
    expect(answers[3]?.prompt).toMatch(/Answered p3.*echo p4.*The request:\s+#p4 works/s);

    const { turns, events }: History = JSON.parse((await cli('history', '--json')).stdout);
    expect(turns.map(({ outcome, attempts }) => `${outcome} ${attempts}`)).toEqual(
      [1, 2, 2, 2, 1].map((count) => `ended ${count}`),
    );
    expect(events.map(({ type }) => type)).toEqual(['started', 'restarted', 'moved', 'moved']);
    expect(JSON.parse((await cli('ls', '--json')).stdout).sessions).toMatchObject([
      { agent: other, preferredAgent: agent },
    ]);
    const [, id = ''] = /--conversation (\S+)/.exec(answers[3]?.prompt ?? '') ?? [];
    expect((await cli('logs', 'a', '--conversation', id)).stdout).toContain('Answered p1');
  },
);

test.for(['claude', 'codex'])(
  "Doctor verifies %s's key, and finds the dialog that a fallback would meet",
  async (agent, context) => {
    const { home, model, cli, refusals } = await setUp(context, agent);
    const check = async (...args: string[]) =>
      JSON.parse((await cli('doctor', ...args, '--json')).stdout).checks[0];
    expect(await check(agent, '--verify')).toMatchObject({ data: { verified: { result: 'accepted' } } });
    expect(
      model.requests.flatMap(({ tools }) => tools.filter((name) => /bash|shell|exec|write|edit/i.test(name))),
    ).toEqual([]);
    expect(
      readdirSync(home.path(`.${agent}`), { recursive: true, encoding: 'utf8' }).filter((name) =>
        name.endsWith('.jsonl'),
      ),
    ).toEqual([]);
    refusals.set('made-up-old', 'auth');
    expect(await check(agent, '--verify')).toMatchObject({
      status: 'fail',
      summary: expect.stringContaining('refused'),
    });
    refusals.set('made-up-old', 'quota');
    expect(await check(agent, '--verify')).toMatchObject({ data: { verified: { result: 'limit' } } });

    home.write(
      '.slipway/agents/second/config.toml',
      home.read('.codex/config.toml').replace(/\[projects.*/s, ''),
    );
    await cli('start', agent, '--name', 'a', '--fallback', 'second');
    expect(await check('fallbacks')).toMatchObject({
      status: 'warn',
      summary: expect.stringContaining('whether to trust'),
    });
  },
);
