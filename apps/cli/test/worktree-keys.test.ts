import { existsSync } from 'node:fs';
import { commit, need, RECORDER, run, scratch, slipway } from '@slipway/testkit';
import { expect, test } from 'vitest';

test("a worktree that would lose its repository's key from direnv starts nothing, until a row gives it", async (context) => {
  need(context, 'tmux');
  const home = scratch({
    '.bashrc': 'export ANTHROPIC_API_KEY=made-up-personal\neval "$(direnv hook bash)"',
    'acme/.envrc': 'export ANTHROPIC_API_KEY=made-up-client',
  });
  const agents = { goose: { command: RECORDER } };
  home.preferences({ agents });
  await commit(home, 'acme/app');
  await run(home, [need(context, 'direnv'), 'allow', 'acme']);
  const start = () => slipway(home, ['start', 'goose', '--name', 'a', '--cwd', 'acme/app', '--worktree']);

  const refused = await start();
  expect(refused).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('ANTHROPIC_API_KEY') });
  expect(refused.stderr).not.toContain('made-up');
  expect(existsSync(home.path('.slipway/worktrees/a'))).toBe(false);

  const rows = { '~/acme': { goose: [{ name: 'ANTHROPIC_API_KEY', value: 'made-up-client' }] } };
  home.preferences({ agents, 'folder-env-vars': rows });
  expect((await start()).exitCode).toBe(0);
});
