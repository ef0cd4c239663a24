import { commit, git, gitServer } from '@slipway/testkit';
import { expect, test } from 'vitest';
import { setUp } from './setup.js';

test("git in a session of Claude Code sends the managed credential, and none of the user's", async (context) => {
  const { home, start, ask } = await setUp(context, 'claude', [
    '--',
    '--permission-mode',
    'default',
    '--allowedTools',
    'Bash',
  ]);
  const { url, received } = await gitServer(home, 'bot:made-up-token');
  await commit(home, 'origin');
  await commit(home, 'project');
  await git(home, 'project', 'remote', 'add', 'origin', `${url}/origin`);
  home.write('.netrc', 'machine 127.0.0.1 login me password own\n');
  await git(home, '', 'config', '--global', 'http.extraHeader', `Authorization: Basic ${btoa('me:header')}`);
  await git(home, '', 'config', '--global', `url.${url.replace('//', '//me:rule@')}/.insteadOf`, `${url}/`);
  home.preferences({
    ...JSON.parse(home.read('.slipway/preferences.json')),
    git: { credentials: [{ url, username: 'bot', value: 'made-up-token' }] },
  });

  await start('a');
  await ask('a', '#run $(git fetch origin)');
  expect(received).toEqual(['bot:made-up-token']);
  expect(await git(home, 'project', 'branch', '--remotes')).toContain('origin/main');
});
