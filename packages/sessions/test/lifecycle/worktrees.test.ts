import { existsSync, readdirSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs';
import { commit, git, need, processesOf, recorded, RECORDER, run } from '@slipway/testkit';
import type { Started, StartOptions } from '../../src/index.js';
import { refusalOf, test, type Open } from '../real-sessions.js';

const TREE = '.slipway/worktrees/a';
const PREFERENCES = {
  agents: { rec: { command: RECORDER }, goose: { command: RECORDER } },
  'agent-env-vars': { rec: [{ name: 'KEY', value: 'made-up-secret' }] },
  slack: { channels: { C1: 'a' } },
};

const warningsOf = ({ warnings }: Started): string =>
  warnings.map(({ message, hint }) => `${message} ${hint}`).join('\n');

async function setUp(open: Open, files?: Record<string, string>) {
  const real = open(PREFERENCES, { files });
  const { home } = real;
  const cwd = await commit(home, 'app');
  home.write('app/.git/info/exclude', '.env*\nsecrets/\nnode_modules/\n.worktreeinclude\n');
  return {
    ...real,
    startInTree: (options?: Partial<StartOptions>, agent = 'rec') =>
      real.start(agent, { cwd, worktree: true, ...options }),
    branches: () => git(home, 'app', 'branch', '--format=%(refname:short)'),
  };
}

test('`ensure` is safe to repeat, even at once, and a worktree with work is kept', async ({
  expect,
  open,
}) => {
  const { home, sessions, connect, startInTree, states, branches } = await setUp(open);
  const ensure = () =>
    connect().start({ name: 'a', agent: 'rec', cwd: home.path('app'), worktree: true, ensure: true });
  expect((await Promise.all([ensure(), ensure(), ensure()])).filter(({ launched }) => launched)).toHaveLength(
    1,
  );
  await sessions.stop('a');
  expect(await ensure()).toMatchObject({
    launched: true,
    session: { branch: 'slipway/a', cwd: home.path(TREE) },
  });

  const work = home.write(`${TREE}/work`, '');
  expect([await refusalOf(sessions.remove('a')), await states()]).toEqual([
    expect.stringContaining('uncommitted'),
    'a running',
  ]);
  rmSync(work);
  await sessions.remove('a');
  expect([await states(), await branches()]).toEqual(['', 'main']);
  await expect.poll(() => processesOf(home.home)).toEqual([]);

  expect(await refusalOf(startInTree({ name: 'b' }, 'pi'))).toContain('pi was not found');
  expect([await states(), existsSync(home.path('.slipway/worktrees/b'))]).toEqual(['', false]);
});

test('included files are copied with their modes, and a removal keeps what was written by hand', async ({
  expect,
  open,
  skip,
}) => {
  need({ skip }, 'direnv');
  const { home, sessions, startInTree } = await setUp(open, { '.bashrc': 'eval "$(direnv hook bash)"' });
  home.write('app/.worktreeinclude', '.envrc\r\nsecrets/*.pem\r\n');
  home.write('app/secrets/a.pem', 'a', 0o400);
  for (const file of ['.env', '.envrc', 'secrets/other']) home.write(`app/${file}`, 'export A=1');
  const warnings = warningsOf(await startInTree());
  for (const words of ['Git ignores .env,', 'direnv allow']) expect(warnings).toContain(words);
  expect([
    statSync(home.path(TREE, 'secrets/a.pem')).mode & 0o777,
    existsSync(home.path(TREE, 'secrets/other')),
  ]).toEqual([0o400, false]);

  for (const file of ['.env', 'node_modules/x/index.js']) home.write(`${TREE}/${file}`, 'by hand');
  const { kept } = await sessions.remove('a');
  expect(kept.map((file) => [file.split('/').at(-1), readFileSync(file, 'utf8')])).toEqual([
    ['.env', 'by hand'],
  ]);
});

test("`setup` runs once in the session's environment, and after a failure the same start works", async ({
  expect,
  open,
}) => {
  const { home, sessions, start, startInTree, branches } = await setUp(open);
  let output = '';
  const options = {
    setup: 'touch made; echo "$KEY on $SLIPWAY_PORT"; echo $SLIPWAY_PORT >> ~/ports; test -e ~/mended',
    onSetupOutput: (text: string) => (output += text),
  };
  expect(await refusalOf(startInTree(options))).toContain('status 1');
  expect(output).toMatch(/^\[redacted\] on \d+\n/);
  expect([await branches(), existsSync(home.path(TREE))]).toEqual(['main', false]);

  home.write('mended', '');
  await startInTree(options);
  await Promise.all([sessions.restart('a'), ...['b', 'c'].map((name) => start('rec', { name }))]);
  const ports = await Promise.all(
    ['a', 'b', 'c'].map(
      async (name) => (await sessions.planExec(name, { command: ['true'] })).env.SLIPWAY_PORT,
    ),
  );
  expect([home.read('ports'), new Set(ports).size]).toEqual([`${ports[0]}\n`.repeat(2), 3]);
});

test('`base` begins a new branch, and an existing `branch` outlives its session', async ({
  expect,
  open,
}) => {
  const { home, sessions, startInTree, branches } = await setUp(open);
  await commit(home, 'app', 'later');
  await startInTree({ base: 'HEAD~1', branch: 'feature' });
  expect(existsSync(home.path(TREE, 'later'))).toBe(false);
  await sessions.remove('a');
  await git(home, 'app', 'branch', 'mine');
  await startInTree({ branch: 'mine' });
  await commit(home, TREE, 'work');
  await sessions.remove('a');
  expect(await branches()).toBe('main\nmine');
});

test('a bare repository works, from itself and from a worktree beside it, and a failing hook is a warning', async ({
  expect,
  open,
}) => {
  const { home, sessions, startInTree } = await setUp(open);
  await run(home, ['git', 'clone', '--bare', 'app', 'bare.git']);
  await git(home, 'bare.git', 'worktree', 'add', '../beside', 'main');
  home.script('bare.git/hooks/post-checkout', 'echo no luck >&2; exit 1');
  for (const folder of ['bare.git', 'beside']) {
    expect(warningsOf(await startInTree({ cwd: home.path(folder) }))).toContain('no luck');
    await sessions.remove('a');
    expect(existsSync(home.path(TREE))).toBe(false);
  }
});

test("a worktree that would lose its repository's key from direnv starts nothing, until a row gives it", async ({
  expect,
  open,
  skip,
}) => {
  const files = {
    '.bashrc': 'export ANTHROPIC_API_KEY=made-up-personal\neval "$(direnv hook bash)"',
    'acme/.envrc': 'export ANTHROPIC_API_KEY=made-up-client',
  };
  const { home, start } = open(PREFERENCES, { files });
  const options = { cwd: await commit(home, 'acme/app'), worktree: true };
  await run(home, [need({ skip }, 'direnv'), 'allow', 'acme']);

  const refusal = await refusalOf(start('goose', options));
  expect(refusal).toContain('ANTHROPIC_API_KEY');
  expect(refusal).not.toContain('made-up');
  expect(existsSync(home.path(TREE))).toBe(false);

  const rows = { '~/acme': { goose: [{ name: 'ANTHROPIC_API_KEY', value: 'made-up-client' }] } };
  home.preferences({ ...PREFERENCES, 'folder-env-vars': rows });
  expect((await start('goose', options)).session.state).toBe('running');
});

test('a mise.toml that is trusted only in the repository is reported, and its key is not lost', async ({
  expect,
  open,
  skip,
}) => {
  const mise = need({ skip }, 'mise');
  const files = {
    '.bashrc': `eval "$(${mise} activate bash)"`,
    '.config/mise/config.toml': '[settings]\noffline = true\n',
  };
  const { home, start } = open(PREFERENCES, { files });
  const options = { cwd: await commit(home, 'app'), worktree: true };
  home.write('app/.worktreeinclude', 'mise.toml');
  home.write('app/.git/info/exclude', 'mise.toml');
  home.write('app/mise.toml', '[env]\nANTHROPIC_API_KEY = "made-up-client"\n');
  await run(home, [mise, 'trust', 'app']);
  await expect(start('goose', options)).rejects.toMatchObject({
    hint: expect.stringContaining('mise trust'),
  });

  home.write('app/mise.toml', '[env]\nMARK = "yes"\n');
  expect((await start('goose', options)).warnings).toContainEqual(
    expect.objectContaining({ code: 'MISE_UNTRUSTED' }),
  );
});

test('a failed removal changes nothing, and a forced one is undone with its queue, schedule and channel', async ({
  expect,
  open,
}) => {
  const { home, sessions, startInTree } = await setUp(open);
  await startInTree();
  await commit(home, TREE, 'work');
  home.write(`${TREE}/draft`, 'draft');
  await sessions.schedules.add({ session: 'a', name: 's', cron: '@yearly', text: 'text' });
  const look = async () => [
    (await sessions.list()).map(({ state, pid }) => [state, pid]),
    (await sessions.schedules.list())[0]?.paused,
    home.read('.slipway/preferences.json').includes('C1'),
    await git(home, 'app', 'for-each-ref'),
  ];
  const before = await look();
  expect(await refusalOf(sessions.remove('a'))).toMatch(
    /uncommitted changes, such as draft.*1 unmerged commit: \w+ work/s,
  );
  home.write('.slipway/trash', 'a file in its place');
  expect(await refusalOf(sessions.remove('a', { force: true }))).not.toBe('');
  expect(await look()).toEqual(before);
  rmSync(home.path('.slipway/trash'));

  await sessions.stop('a');
  const long = 'long '.repeat(300).trim();
  await sessions.send('a', long, { hold: true });
  expect((await sessions.remove('a', { force: true })).trash).toMatchObject({
    folder: expect.stringMatching(/trash\/a-\d+$/),
    worktree: { branch: 'slipway/a' },
  });
  await git(home, 'app', 'gc', '--prune=now');
  expect(await sessions.trash.restore('a')).toMatchObject({
    queued: 1,
    resumedSchedules: ['s'],
    linkedChannels: ['C1'],
  });
  await sessions.restart('a');
  await expect.poll(() => recorded(home, 'a')).toEqual([long]);
  expect([
    home.read(`${TREE}/draft`),
    await git(home, 'app', 'for-each-ref'),
    readdirSync(home.path('.slipway/trash')),
  ]).toEqual(['draft', before[3], []]);
});

test('a worktree with another session in it stays, and the trash goes only when asked or after 30 days', async ({
  expect,
  open,
}) => {
  const { home, sessions, start, startInTree } = await setUp(open);
  await startInTree();
  const cwd = home.path(TREE);
  await Promise.all([startInTree({ name: 'b', cwd }), start('rec', { name: 'c', cwd })]);
  expect(await refusalOf(sessions.remove('a'))).toContain('is in use by the session c');
  expect(await sessions.remove('a', { force: true })).toMatchObject({
    warnings: [{ code: 'WORKTREE_KEPT' }],
  });
  const { trash } = await sessions.remove('b');
  expect([existsSync(cwd), await sessions.trash.list()]).toMatchObject([
    true,
    [{ name: 'a' }, { name: 'b' }],
  ]);

  renameSync(trash!.folder, home.path(`.slipway/trash/b-${Date.now() - 31 * 86_400_000}`));
  await sessions.stop('c');
  expect([await git(home, 'app', 'for-each-ref', 'refs/slipway'), await sessions.trash.list()]).toMatchObject(
    ['', [{ name: 'a' }]],
  );
  await sessions.trash.empty();
  expect(readdirSync(home.path('.slipway/trash'))).toEqual([]);
});

test('of two sessions that share a commit and are removed at once, one is refused', async ({
  expect,
  open,
}) => {
  const { home, connect, startInTree } = await setUp(open);
  await startInTree();
  await commit(home, TREE, 'shared');
  await startInTree({ name: 'b', base: 'slipway/a' });
  const refusals = await Promise.all(['a', 'b'].map((name) => refusalOf(connect().remove(name))));
  expect(refusals.sort()).toEqual(['', expect.stringContaining('1 unmerged commit')]);
});
