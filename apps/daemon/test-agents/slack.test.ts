import { existsSync } from 'node:fs';
import { agentHome, fakeSlack, modelServer, slipway, startDaemon } from '@slipway/testkit';
import { expect, test } from 'vitest';

const FROM_COMMAND = 'made-up-value-of-a-command';

test('from a Slack message through the real Claude Code and back', async (context) => {
  let release = (): void => {};
  const model = await modelServer(async ({ prompt, afterTool }) => {
    const word = [...prompt.matchAll(/#(\w+)/g)].at(-1)?.[1];
    if (word === 'hold') await new Promise<void>((resolve) => (release = resolve));
    if (word === 'tool' && !afterTool) return { command: 'touch made' };
    return { text: word === 'hold' ? `**Done** <!channel> ${FROM_COMMAND}` : 'Made it.' };
  });
  const [home, slack] = [agentHome(context, model.url), await fakeSlack()];
  const cli = (...args: string[]) => slipway(home, args, { cwd: home.path('project') });
  home.preferences({
    ...JSON.parse(home.read('.slipway/preferences.json')),
    slack: slack.settings({ C1: 'a' }),
  });
  await cli('vars', 'set', 'claude', 'OTHER', '--command', `cat ${home.write('vault', FROM_COMMAND)}`);
  await cli('start', 'claude', '--name', 'a', '--', '--permission-mode', 'default');
  const { pid } = await startDaemon(home);
  await expect.poll(() => home.read('.slipway/state/slack/C1.json')).toContain('readUntil');
  const latest = () => expect.poll(() => slack.shown().at(-1), { timeout: 30_000 });

  slack.say('please #hold');
  await latest().toBe('👀 [is working…]');
  await expect
    .poll(() =>
      model.requests.some(({ prompt, sideReply }) => !sideReply && prompt.includes('name-U1: please #hold')),
    )
    .toBe(true);
  process.kill(pid, 'SIGKILL');
  release();
  await cli('wait', 'a');
  await startDaemon(home);
  await expect.poll(() => slack.shown()).toEqual(['*Done* &lt;!channel&gt; [redacted]']);

  slack.say('now a #tool');
  await latest().toContain('a is waiting for an answer');
  slack.click(slack.messages.at(-1)?.blocks?.[1]?.elements?.[0]?.value);
  await expect.poll(() => slack.shown(), { timeout: 30_000 }).toContain('Made it.');
  expect(existsSync(home.path('project/made'))).toBe(true);
  expect(slack.messages.filter(({ thread_ts: thread }) => thread)).toMatchObject([
    { text: '*Bash* `touch made`' },
  ]);

  slack.say('and #hold again');
  await latest().toBe('👀 [is working…]');
  slack.say('stop');
  await latest().toBe('⏹️ Stopped by name-U1.');
  expect([slack.shown().filter((text) => /👀|outside/.test(text)), slack.statuses.size]).toEqual([[], 0]);
});
