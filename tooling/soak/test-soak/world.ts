import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { openSessions } from '@slipway/sessions';
import { agentHome, fakeSlack, modelServer, RECORDER, run, scriptedAgent, slipway } from '@slipway/testkit';
import { expect, onTestFinished, type TestContext } from 'vitest';

export const SECRET = 'made-up-marked-secret-5e1f';
/** Each prompt holds one, which names it and its session. */
export const MARK = /#(\w+)-for-(\w+)#/g;

/** The session whose turns hang or ask, and end only through its limits. */
export const STUCK = 'stuck';

export type World = Awaited<ReturnType<typeof createWorld>>;

/** One session in five is the real Claude Code, which confirms. The others record what they get. Every second one runs over ACP. Slipway's home is a small disk. */
export async function createWorld(context: TestContext, count: number) {
  /** `answers`: for each mark, whether each request for it was answered. */
  const api = { isDown: false, generation: 0, isFirstSpent: false, answers: new Map<string, boolean[]>() };
  const model = await modelServer(({ prompt, tools, key }) => {
    const isExpired = !key.endsWith(`-${api.generation}`);
    const isSpent = api.isFirstSpent && key.includes('first');
    const failure = api.isDown ? 'outage' : isExpired ? 'auth' : isSpent ? 'quota' : undefined;
    const mark = [...prompt.matchAll(MARK)].at(-1)?.[1] ?? '';
    if (tools.length > 0) api.answers.set(mark, [...(api.answers.get(mark) ?? []), !failure]);
    return failure ? { failure } : { text: `reply to ${mark}.` };
  });
  const [home, slack] = [agentHome(context, model.url), await fakeSlack()];
  const rows = JSON.parse(home.read('.slipway/preferences.json'))['agent-env-vars'];
  const root = home.path('.slipway');
  execFileSync('mount', ['-t', 'tmpfs', '-o', 'size=32m,nr_inodes=1000,mode=700', 'none', root]);
  onTestFinished(() => void execFileSync('umount', ['-l', root]));

  const names = Array.from({ length: count }, (_, index) => `s${index}`);
  const isReal = (name: string): boolean => names.indexOf(name) % 5 === 0;
  const isAcp = (name: string): boolean => names.indexOf(name) % 2 === 1;
  const channels: Record<string, string> = { C1: 's0', C2: 's1' };
  const secret = { name: 'MARKED_TOKEN', value: SECRET };
  const rowsOf = (account: string) => [
    ...rows.claude,
    secret,
    { name: 'CLAUDE_CODE_MAX_RETRIES', value: '0' },
    { name: 'ANTHROPIC_AUTH_TOKEN', command: `echo made-up-${account}-$(cat ~/generation)` },
  ];
  home.write('generation', '0');
  home.write('second/.claude.json', home.read('.claude.json'));
  home.preferences({
    agents: { rec: { command: RECORDER, acp: scriptedAgent('records') }, second: { extends: 'claude' } },
    'agent-env-vars': {
      claude: rowsOf('first'),
      second: [...rowsOf('second'), { name: 'CLAUDE_CONFIG_DIR', value: home.path('second') }],
      rec: [secret],
    },
    slack: slack.settings(channels),
  });

  const cli = (args: string[], input?: string) => slipway(home, args, { cwd: home.path('project'), input });
  for (const name of names)
    expect(
      await cli([
        'start',
        isReal(name) ? 'claude' : 'rec',
        '--name',
        name,
        isAcp(name) ? '--acp' : '--terminal',
        ...(isReal(name) ? ['--fallback', 'second'] : []),
      ]),
    ).toMatchObject({
      exitCode: 0,
    });
  await cli(['start', 'rec', '--name', STUCK, '--acp', '--max-time', '2s', '--dialog-timeout', '1s']);
  await cli(['daemon', 'start']);
  for (const id of Object.keys(channels))
    await expect.poll(() => readFileSync(`${root}/state/slack/${id}.json`, 'utf8')).toContain('readUntil');

  return {
    api,
    home,
    root,
    slack,
    names,
    isReal,
    isAcp,
    channels,
    cli,
    sessions: openSessions({ env: home.env }),
    tmux: async (...args: string[]) =>
      (await run(home, ['tmux', '-S', `${root}/run/tmux.sock`, ...args])).stdout,
    /** When an agent was killed; `*` for all. */
    kills: [] as { name: string; at: number }[],
  };
}
