import { existsSync, mkdirSync } from 'node:fs';
import { scriptedAgent } from '@slipway/testkit';
import { test, type TestContext } from 'vitest';
import { sessionHome } from './session-home.js';

const CREW = `sessions:
  fixer:
    agent: mine
    cwd: app
    allow: [edit, "run:npm test"]
    maxTime: 30m
    slack: C0123ABCD
    schedules:
      red-build:
        cron: "0/15 * * * ?"
        if: ./failed-runs.sh
        onChange: true
        prompt: |
          Mend it.
  scout:
    agent: mine
`;

function setUp(context: TestContext) {
  const tools = sessionHome(context, { agents: { mine: { acp: scriptedAgent() } } });
  mkdirSync(tools.home.path('team/app'), { recursive: true });
  async function apply(text: string, ...flags: string[]): Promise<string> {
    tools.home.write('team/crew.yaml', text);
    const { stdout, stderr, failed } = await tools.cli('apply team/crew.yaml', ...flags);
    return failed ? stdout + stderr : stdout;
  }
  const startTimes = async () =>
    (await tools.json<{ sessions: { startedAt: string }[] }>('ls')).sessions.map(
      ({ startedAt }) => startedAt,
    );
  return { ...tools, apply, startTimes };
}

test.concurrent('a crew is made once, keeps a pause and a stop, and what is shown can be applied', async (context) => {
  const { home, expect, cli, out, json, apply, startTimes } = setUp(context);
  await cli('start mine --name scout --cwd team');
  expect(JSON.parse(await apply(CREW, '--dry-run', '--json'))).toEqual({
    changes: [
      { kind: 'session', name: 'fixer', action: 'create' },
      { kind: 'schedule', name: 'red-build', action: 'create' },
    ],
  });
  expect(await startTimes()).toHaveLength(1);
  expect(await apply(CREW)).toBe('create session fixer\ncreate schedule red-build\n');
  expect(JSON.parse(home.read('.slipway/preferences.json')).slack.channels).toEqual({ C0123ABCD: 'fixer' });

  const before = await startTimes();
  await cli('schedule pause red-build');
  await cli('stop scout');
  expect([await apply(CREW), await startTimes()]).toEqual(['Nothing to change.\n', before]);
  expect(await apply(CREW.replace('Mend it', 'Mend it well'))).toBe('update schedule red-build (prompt)\n');
  expect(await json('show')).toMatchObject({
    sessions: {
      fixer: { cwd: home.path('team/app'), schedules: { 'red-build': { paused: true } } },
      scout: { stopped: true },
    },
  });
  home.write('shown.yaml', await out('show'));
  expect(await json('apply shown.yaml --dry-run')).toEqual({ changes: [] });
});

test.concurrent('a changed setting waits for the running turn, and is in force for the next prompt', async (context) => {
  const { home, expect, cli, out, apply } = setUp(context);
  const crew = (more: string): string => `sessions:\n  a:\n    agent: mine\n${more}`;
  await apply(crew('    model: large\n'));
  await cli('send a', 'sh until test -e ~/go; do sleep 0.05; done');
  const reply = out('send a state --wait');
  expect(await apply(crew('    effort: high\n'))).toMatch(/^update session a \(.*\), after its running turn/);
  home.write('go', '');
  expect(JSON.parse(await reply)).toMatchObject({ model: 'small', thought_level: 'high' });
  expect(await apply(crew('    effort: high\n'))).toBe('Nothing to change.\n');
});

test.concurrent('every problem is named with its line, and nothing is made', async (context) => {
  const { expect, apply, startTimes } = setUp(context);
  const faulty = CREW.replace('maxTime', 'max-time')
    .replace('0/15 * * * ?', '0 0 30 2 *')
    .replace(/mine\n$/, 'mein\n');
  expect((await apply(faulty)).match(/crew\.yaml:\d+:.*/g)).toEqual([
    expect.stringMatching(/:6:.*nearest is "maxTime"/),
    expect.stringMatching(/:10:.*never/),
    expect.stringMatching(/:16:.*mein/),
  ]);
  expect(await startTimes()).toEqual([]);
});

test.concurrent('an apply that was killed goes on, and --prune takes only what was its own', async (context) => {
  const { home, expect, cli, out, apply } = setUp(context);
  await cli('start mine --name other');
  home.write('team/crew.yaml', CREW);
  const killed = cli('apply team/crew.yaml');
  await expect
    .poll(() => existsSync(home.path('.slipway/state/sessions/fixer.json')), { interval: 5 })
    .toBe(true);
  killed.kill('SIGKILL');
  await killed;
  await apply(CREW);
  expect([await apply(CREW), await out('send fixer --wait', 'sh printf here')]).toEqual([
    'Nothing to change.\n',
    'here\n',
  ]);

  expect(await apply('sessions: {}')).toBe('Nothing to change.\n');
  expect(await apply('sessions: {}', '--prune')).toBe(
    'remove session fixer\nremove session scout\nremove schedule red-build\n',
  );
  expect(await out('ls')).toMatch(/^NAME.*\nother.*\n$/);
});
