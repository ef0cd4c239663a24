import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { CLI, need, processesOf, run, scratch, scriptedAgent } from '@slipway/testkit';
import { expect, test, type TestContext } from 'vitest';

// It leaves a child that is in no tree of its own.
const AGENT = ['sh', '-c', '(setsid sleep 987 &); exec cat'];
const FILL = {
  bytes: 'cat /dev/zero > "$1/junk"',
  files: 'mkdir -p "$1/junk"; n=0; while touch "$1/junk/$n"; do n=$((n + 1)); done',
};

/** Slipway's home and the repository are on a small disk, in a mount namespace that every command enters. */
async function setUp(context: TestContext) {
  for (const program of ['tmux', 'nsenter', 'setsid']) need(context, program);
  const unshare = [need(context, 'unshare'), '--map-root-user', '--mount'];
  if (spawnSync(unshare[0]!, [...unshare.slice(1), 'mount', '-t', 'tmpfs', 'none', '/mnt']).status !== 0)
    need(context, 'unprivileged namespaces');
  const home = scratch({ 'disk/.keep': '', '.gitconfig': '[user]\nname=a\nemail=a@b\n' });
  const mount = 'mount -t tmpfs -o size=8m,nr_inodes=400,mode=700 none disk && echo $$ && exec sleep 600';
  const pid = String(await once(run(home, [...unshare, 'sh', '-c', mount]).stdout, 'data')).trim();

  const enter = ['nsenter', '-t', pid, '--user', '--mount', '--preserve-credentials', `--wd=${home.home}`];
  const inside = (argv: string[]) =>
    run(home, [...enter, ...argv], { env: { SLIPWAY_HOME: home.path('disk/slipway') } });
  const sh = (script: string, ...args: string[]) =>
    inside(['sh', '-c', `cd ~/disk; ${script}`, 'sh', ...args]);
  await sh(
    'git init app; git -C app commit --allow-empty -m first; mkdir -m 700 slipway; echo "$1" > slipway/preferences.json',
    JSON.stringify({ agents: { filler: { command: AGENT }, hosted: { acp: scriptedAgent() } } }),
  );
  const cli = (...args: string[]) => inside([...CLI, ...args]);
  return {
    home,
    sh,
    cli,
    start: (agent: string, ...flags: string[]) =>
      cli('start', agent, '--name', agent, '--cwd', home.path('disk/app'), ...flags),
    agents: () => processesOf(home.home).filter(({ argv }) => /^(sleep 987|cat)\b|scripted-agent/.test(argv)),
  };
}

test.for(['bytes', 'files'] as const)(
  'with no %s left, a stop ends all and stands, and Doctor names the disk',
  async (kind, context) => {
    const { home, sh, cli, start, agents } = await setUp(context);
    await Promise.all([start('filler'), start('hosted', '--acp')]);
    expect(agents().length).toBeGreaterThanOrEqual(3);
    await sh(FILL[kind], '.');

    expect(await cli('doctor', 'disk', 'sessions')).toMatchObject({
      exitCode: 1,
      stdout: expect.stringContaining(
        `The disk at ${home.path('disk')}, which holds ${home.path('disk/slipway')}, is full`,
      ),
    });
    const stops = await Promise.all([cli('stop', 'filler'), cli('stop', 'hosted')]);
    expect([stops.map(({ exitCode, stderr }) => [exitCode, stderr]), agents()]).toEqual([
      [
        [0, ''],
        [0, ''],
      ],
      [],
    ]);

    await sh('rm -r junk');
    await cli('restore');
    expect(JSON.parse((await cli('ls', '--json')).stdout).sessions).toMatchObject([
      { state: 'stopped' },
      { state: 'stopped' },
    ]);
  },
);

test.for(['bytes', 'files'] as const)(
  'with no %s left, rm --force sets all aside, and emptying the trash gives the room back',
  async (kind, context) => {
    const { sh, cli, start, agents } = await setUp(context);
    await start('filler', '--worktree');
    await sh('cd slipway/worktrees/filler; echo a > a; git add a; git commit -m work; echo b > a; git add a');
    await sh(FILL[kind], 'slipway/worktrees/filler');
    expect([(await cli('rm', 'filler')).exitCode, agents().length]).toEqual([1, 2]);

    expect([await cli('rm', 'filler', '--force'), agents()]).toMatchObject([{ exitCode: 0, stderr: '' }, []]);
    expect((await sh('git -C app log --all --format=%s; ls slipway/trash/*/files')).stdout).toMatch(
      /work.*junk/s,
    );
    await sh(FILL[kind].replaceAll('junk', 'more'), '.');
    await cli('doctor', 'trash', '--fix', '--yes');
    expect(
      (await sh('git -C app for-each-ref refs/slipway; ls slipway/trash; echo room > file && cat file'))
        .stdout,
    ).toBe('room\n');
  },
);

test('when even the reserve is gone, rm --force ends the agent and says that it removed nothing', async (context) => {
  const { sh, cli, start, agents } = await setUp(context);
  await start('filler', '--worktree');
  await sh(`rm -r slipway/run/reserve; ${FILL.bytes}`, '.');
  expect([(await cli('rm', 'filler', '--force')).stderr, agents()]).toEqual([
    expect.stringMatching(/disk is full. The agent of filler has been ended, but nothing is removed/),
    [],
  ]);
  await sh('rm junk');
  expect((await cli('ls')).stdout).toContain('stopped');
});

test('the worktree of a setup that has filled the disk goes to the trash', async (context) => {
  const { sh, start } = await setUp(context);
  await start('filler', '--worktree', '--setup', 'cat /dev/zero > junk');
  expect((await sh('ls slipway/worktrees; ls slipway/trash/*/files')).stdout).toBe('junk\n');
});
