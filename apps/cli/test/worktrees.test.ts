import { existsSync, readFileSync, statSync } from 'node:fs';
import { commit, git, need, RECORDER, run, scratch, slipway } from '@slipway/testkit';
import { expect, test, type TestContext } from 'vitest';

const TREE = '.slipway/worktrees/a';

async function setUp(context: TestContext, files: Record<string, string> = {}) {
  need(context, 'tmux');
  const home = scratch(files);
  home.preferences({
    agents: { rec: { command: RECORDER } },
    'agent-env-vars': { rec: [{ name: 'KEY', value: 'made-up-secret' }] },
  });
  await commit(home, 'app');
  home.write('app/.git/info/exclude', '.env*\nsecrets/\nnode_modules/\n.worktreeinclude\n');
  const cli = (...args: string[]) => slipway(home, args);
  return {
    home,
    cli,
    start: (...flags: string[]) => cli('start', 'rec', '--name', 'a', '--cwd', 'app', '--worktree', ...flags),
    branches: () => git(home, 'app', 'branch', '--format=%(refname:short)'),
  };
}

test('included files are copied with their modes, and a removal keeps what was written by hand', async (context) => {
  const { home, cli, start } = await setUp(context, { '.bashrc': 'eval "$(direnv hook bash)"' });
  need(context, 'direnv');
  home.write('app/.worktreeinclude', '.envrc\r\nsecrets/*.pem\r\n');
  home.write('app/secrets/a.pem', 'a', 0o400);
  for (const file of ['.env', '.envrc', 'secrets/other']) home.write(`app/${file}`, 'export A=1');
  const { stderr } = await start();
  expect([stderr.includes('Git ignores .env,'), stderr.includes('direnv allow')]).toEqual([true, true]);
  expect([
    statSync(home.path(TREE, 'secrets/a.pem')).mode & 0o777,
    existsSync(home.path(TREE, 'secrets/other')),
  ]).toEqual([0o400, false]);

  for (const file of ['.env', 'node_modules/x/index.js']) home.write(`${TREE}/${file}`, 'by hand');
  const { kept } = JSON.parse((await cli('rm', 'a', '--json')).stdout);
  expect(kept.map((file: string) => [file.split('/').at(-1), readFileSync(file, 'utf8')])).toEqual([
    ['.env', 'by hand'],
  ]);
});

test("--setup runs once in the session's environment, and after a failure the same start works", async (context) => {
  const { home, cli, start, branches } = await setUp(context);
  const setup = [
    '--setup',
    'touch made; echo "$KEY on $SLIPWAY_PORT"; echo $SLIPWAY_PORT >> ~/ports; test -e ~/mended',
  ];
  expect(await start(...setup)).toMatchObject({
    exitCode: 1,
    stderr: expect.stringMatching(/\[redacted\] on \d+\n.*status 1/s),
  });
  expect([await branches(), existsSync(home.path(TREE))]).toEqual(['main', false]);

  home.write('mended', '');
  await start(...setup);
  await Promise.all([cli('restart', 'a'), ...['b', 'c'].map((name) => cli('start', 'rec', '--name', name))]);
  const ports = await Promise.all(
    ['a', 'b', 'c'].map(
      async (name) => (await cli('exec', '--session', name, '--', 'printenv', 'SLIPWAY_PORT')).stdout,
    ),
  );
  expect([home.read('ports'), new Set(ports).size]).toEqual([ports[0]!.repeat(2), 3]);
});

test('--base begins a new branch, and an existing --branch outlives its session', async (context) => {
  const { home, cli, start, branches } = await setUp(context);
  await commit(home, 'app', 'later');
  await start('--base', 'HEAD~1', '--branch', 'feature');
  expect(existsSync(home.path(TREE, 'later'))).toBe(false);
  await cli('rm', 'a');
  await git(home, 'app', 'branch', 'mine');
  await start('--branch', 'mine');
  await commit(home, TREE, 'work');
  expect([(await cli('rm', 'a')).exitCode, await branches()]).toEqual([0, 'main\nmine']);
});

test('a bare repository works, from itself and from a worktree beside it, and a failing hook is a warning', async (context) => {
  const { home, cli, start } = await setUp(context);
  await run(home, ['git', 'clone', '--bare', 'app', 'bare.git']);
  await git(home, 'bare.git', 'worktree', 'add', '../beside', 'main');
  home.script('bare.git/hooks/post-checkout', 'echo no luck >&2; exit 1');
  for (const cwd of ['bare.git', 'beside']) {
    expect(await start('--cwd', cwd)).toMatchObject({
      exitCode: 0,
      stderr: expect.stringContaining('no luck'),
    });
    expect([(await cli('rm', 'a')).exitCode, existsSync(home.path(TREE))]).toEqual([0, false]);
  }
});
