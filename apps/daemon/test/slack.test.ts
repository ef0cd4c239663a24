import { fakeSlack, need, recorded, RECORDER, runDaemon, scratch, slipway } from '@slipway/testkit';
import { expect, test } from 'vitest';

test('the daemon runs the bridge once it is set up, keeps its tokens from agents, and outlives a revoked one', async (context) => {
  need(context, 'tmux');
  const slack = await fakeSlack();
  const home = scratch({ '.bash_profile': `export ALSO=${slack.botToken}` });
  const cli = (...args: string[]) => slipway(home, args);
  const agents = { rec: { command: RECORDER } };
  home.preferences({ agents });
  const { pid, json } = await runDaemon(home);
  await json('POST /sessions', { name: 'a', agent: 'rec' });
  expect(JSON.parse((await cli('slack', 'manifest')).stdout).oauth_config.scopes.bot.join()).toBe(
    slack.scopes,
  );

  home.preferences({ agents, slack: slack.settings({}) });
  expect((await cli('slack', 'link', '#dev', 'a')).stderr).toContain("is not a channel's id");
  expect((await cli('slack', 'link', 'C1', 'a')).exitCode).toBe(0);
  expect((await cli('slack', 'link', 'C2', 'a')).stderr).toContain('a is linked to C1 already');
  await expect.poll(() => home.read('.slipway/state/slack/C1.json')).toContain('readUntil');
  slack.say('!hello');
  await expect.poll(() => recorded(home, 'a')).toEqual(['name-U1: !hello']);
  expect((await cli('doctor', 'slack')).stdout).toMatch(/^pass +Slack +slipway at Test, in 1 channel/);
  expect((await cli('exec', '--session', 'a', '--', 'env')).stdout).not.toMatch(/made-up-(bot|app)/);

  slack.tokens.clear();
  slack.drop();
  await expect.poll(async () => JSON.stringify(await json('GET /status'))).toContain('token_revoked');
  expect((await cli('slack', 'status')).stderr).toContain('token_revoked');
  expect((await cli('doctor', 'slack')).exitCode).toBe(1);
  slack.say('meanwhile');
  slack.tokens.add(slack.botToken).add(slack.appToken);
  await expect.poll(() => recorded(home, 'a').at(-1), { timeout: 30_000 }).toBe('name-U1: meanwhile');
  expect(await json('GET /status')).toMatchObject({ pid, problems: [] });
  expect((await cli('slack', 'unlink', 'C1')).stdout).toBe('Unlinked C1.\n');
  expect(home.filesHolding(slack.appToken)).toEqual(['.slipway/preferences.json']);
});
