import { existsSync, readdirSync, renameSync } from 'node:fs';
import { run, scratch, type Scratch } from '@slipway/testkit';
import { expect, onTestFinished, test, vi } from 'vitest';
import {
  createWorktree,
  readSetAside,
  recoverWorktree,
  removeWorktree,
  restoreWorktree,
  type WorktreeError,
} from '../src/index.js';

const GIT_CONFIG = '[user]\nname=a\nemail=a@b\n[init]\ndefaultBranch=main\n[protocol "file"]\nallow=always\n';
const TAG = 'Signature: 8a477f597d28d172789f06886806bc55';
const PAUSE = "GIT_SEQUENCE_EDITOR='sed -i.old 1s/pick/edit/' git rebase -i --autostash HEAD~1";

async function sh(home: Scratch, folder: string, script: string): Promise<string> {
  const helper = 'c() { echo "$2" > "$1"; git add -f "$1"; git commit -qm "$1"; }';
  const { stdout, stderr, exitCode } = await run(home, ['sh', '-ec', `${helper}\n${script}`], {
    cwd: home.path(folder),
  });
  if (exitCode !== 0) throw new Error(`${script}: ${stderr}`);
  return stdout;
}

async function setUp() {
  const home = scratch({
    '.gitconfig': GIT_CONFIG,
    '.config/git/ignore': '.env\n*.local.json\nnode_modules\ncache*/\nnested/\n',
  });
  await sh(
    home,
    '',
    'git init lib; cd lib; c code code; git init ../app; cd ../app; c one one; git submodule add ../lib; c two two',
  );
  const add = (name: string, base?: string) =>
    createWorktree(
      { repository: home.path('app'), path: home.path(name), branch: `agent/${name}`, base },
      home,
    );
  const tree = await add('tree');
  const aside = home.path('aside');
  return {
    home,
    tree,
    add,
    aside,
    remove: (more: Partial<Parameters<typeof removeWorktree>[0]> = {}) =>
      removeWorktree({ ...tree, setAside: { folder: aside }, ...more }, home),
    collect: () =>
      sh(home, 'app', 'git worktree prune; git reflog expire --expire=now --all; git gc -q --prune=now'),
  };
}

test.for([
  [
    'a commit that differs from a merged one in white space',
    'c p.py "  x"; cd ../app; c p.py x',
    /1 unmerged commit: \w+ p.py/,
  ],
  [
    'a tagged commit in a submodule',
    'cd lib; c own own; git tag v1; git checkout -q HEAD~1',
    /The submodule lib .* \w+ own/,
  ],
  ['an autostash', `echo more >> one; ${PAUSE}`, /middle of a rebase, and its autostash/],
] as const)('%s is refused', async ([, work, message]) => {
  const { home, remove } = await setUp();
  await sh(home, 'tree', work);
  await expect(remove()).rejects.toThrow(message);
});

test('a refusal names all that is at stake', async () => {
  const { home, remove } = await setUp();
  await sh(home, 'tree', 'c new new; touch a b; git worktree lock --reason mine .; cd lib; c own own');
  const { stakes = [] } = (await remove({ usedBy: ['b'] }).catch((error: unknown) => error)) as WorktreeError;
  expect(stakes.map(({ kind, items }) => `${kind} ${items.length}`)).toEqual([
    'changes 3',
    'commits 1',
    'submodule 1',
    'locked 1',
    'used 1',
  ]);
});

test.for([
  ['git worktree lock ../tree', 'is locked'],
  [
    'git -C ../tree submodule deinit --all; rm -r .git/worktrees/tree/modules; git worktree move ../tree ../far',
    'was moved to',
  ],
  ['rm -rf .git/worktrees/tree', 'is not a worktree'],
] as const)('after `%s`, force moves nothing', async ([change, message]) => {
  const { home, remove } = await setUp();
  await sh(home, 'app', change);
  await expect(remove({ force: true })).rejects.toMatchObject({
    code: 'WORKTREE_IN_USE',
    message: expect.stringContaining(message),
  });
});

test('only what is provably rebuilt is deleted, and hand-written files are also kept apart', async () => {
  const { home, remove } = await setUp();
  const files = {
    'lib/.env': 'kept',
    'src/build/config.local.json': 'kept',
    'cache-false/CACHEDIR.TAG': 'kept',
    'cache-true/CACHEDIR.TAG': TAG,
    'src/node_modules/x/index.js': 'rebuilt',
  };
  for (const [path, content] of Object.entries(files)) home.write(`tree/${path}`, content);
  await remove({ keepIgnored: { folder: home.path('kept') } });
  const left = (folder: string) => Object.keys(files).filter((path) => existsSync(home.path(folder, path)));
  expect([left('aside/files'), left('kept')]).toEqual(Array(2).fill(Object.keys(files).slice(0, 3)));
});

test('a commit that two worktrees share outlives their removal at once', async () => {
  const { home, tree, add, collect } = await setUp();
  await sh(home, 'tree', 'c shared shared');
  const trees = [tree, await add('twin', 'agent/tree')];
  await Promise.allSettled(trees.map((each) => removeWorktree(each, home)));
  await collect();
  expect(await sh(home, 'app', 'git log --all --format=%s')).toContain('shared');
});

test('what is set aside by default goes after 30 days, with its refs', async () => {
  const { home, tree, add } = await setUp();
  let folder = '';
  await removeWorktree({ ...tree, setAside: { onSetAside: (path) => (folder = path) } }, home);
  const { refs, gitFolder } = (await readSetAside(folder))!;
  const isLeft = async () => [
    existsSync(folder),
    existsSync(gitFolder),
    (await sh(home, 'app', `git for-each-ref ${refs}`)) !== '',
  ];
  onTestFinished(() => void vi.useRealTimers());
  for (const days of [29, 2]) {
    vi.setSystemTime(Date.now() + days * 86_400_000);
    await removeWorktree(await add('tree'), home);
    expect(await isLeft()).toEqual(Array(3).fill(days === 29));
  }
});

test('it comes back beside a worktree that has taken its name, and not over one', async () => {
  const { home, add, aside, remove } = await setUp();
  await sh(home, 'tree', 'git branch -u main; cd lib; c own own');
  await remove({ force: true });
  await sh(home, 'app', 'git worktree add --detach ../other/tree');
  const successor = await add('tree');
  await expect(recoverWorktree(aside, home)).rejects.toThrow('exists again');
  await removeWorktree(successor, home);
  await recoverWorktree(aside, home);
  expect(await sh(home, 'tree', 'git status -sb; git -C lib log -1 --format=%s')).toBe(
    '## agent/tree...main\n M lib\nown\n',
  );
});

test('it comes back detached if the branch that it left has gone on', async () => {
  const { home, aside, remove } = await setUp();
  await remove({ keepBranch: true });
  await sh(home, 'app', 'git switch agent/tree; c later later; git switch main');
  await recoverWorktree(aside, home);
  expect(await sh(home, 'tree', 'git status -sb')).toBe('## HEAD (no branch)\n');
});

test("neither a failed creation nor a repair deletes git's folder for a worktree that is missing", async () => {
  const { home, tree, aside, collect } = await setUp();
  await sh(home, 'tree', 'git switch -d; c detached detached');
  renameSync(tree.path, home.path('elsewhere'));
  await expect(createWorktree({ ...tree, branch: 'other' }, home)).rejects.toThrow(
    'missing but already registered',
  );
  await restoreWorktree({ ...tree, setAside: { folder: aside } }, home);
  await collect();
  expect(await sh(home, 'app', 'git log --all --format=%s')).toContain('detached');
});

// Each step may fail, as a merge does at a conflict, and leaves the state as it falls. `$n` differs each time.
const STEPS = [
  'c file$n $n',
  'echo $n >> one',
  'echo $n > "new $n"',
  'echo staged$n > two; git add two; echo $n > two',
  'echo gone$n > gone; git add gone; rm gone',
  'echo $n > later$n; git add -N later$n',
  'mkdir -p deep; echo $n > deep/$n; git add deep; git write-tree',
  'c lost$n $n; git reset -q --hard HEAD~1',
  'git switch -d; c detached$n $n',
  `c paused$n $n; echo stashed$n >> one; ${PAUSE}`,
  'git branch side$n; c one ours$n; git switch side$n; c one theirs$n; git switch -; git merge side$n; git branch -D side$n',
  'git update-ref refs/worktree/own$n $(git commit-tree -m $n HEAD^{tree})',
  'git update-index --split-index',
  'echo $n > .env; mkdir -p src/build; echo $n > src/build/a.local.json; ln -sf one link',
  'cd lib; c own$n $n; git tag v$n; git checkout -q HEAD~1; echo $n > .env',
  'cd lib; echo $n >> code; git stash',
  'git worktree add -d nested/n$n; cd nested/n$n; c inner $n; echo staged$n > inner; git add inner; echo $n > inner',
  'git -C ../app merge agent/tree',
  'touch "$(git rev-parse --git-dir)/index.lock"',
];

// Every file, every staged blob, and every commit that a ref, a reflog or a paused operation names, with its content.
const SNAPSHOT = `
  find . -type f -exec cksum {} + | sort; find . -type l | sort
  for folder in . lib nested/*; do test -e $folder/.git || continue; (
    cd $folder; own=$(git rev-parse --git-dir)
    git --no-optional-locks status --porcelain=v2 --branch
    git ls-files -s | cut -d' ' -f2 | git cat-file --batch-check
    git log --format='%H %s' --raw HEAD $(git rev-list -g HEAD) $(git for-each-ref --format='%(objectname)' refs/worktree refs/tags refs/stash) \
      $(cat $own/rebase-merge/autostash $own/MERGE_HEAD 2>/dev/null)
  ); done
  git rev-parse agent/tree; git fsck --no-dangling --no-reflogs >&2`;

const SEEDS = Number(process.env.SLIPWAY_SEEDS ?? 5);

test.for(Array.from({ length: SEEDS }, (_, index) => index + 1))(
  'seed %i: after any removal, all can be had back or nothing has changed',
  async (seed) => {
    let state = Math.imul(seed, 0x9e3779b1) >>> 0;
    const below = (limit: number): number => {
      state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
      return Math.floor((state / 2 ** 32) * limit);
    };
    const { home, aside, remove, collect } = await setUp();
    // Any five seeds in a row take every step.
    const steps = [
      ...Array.from({ length: below(5) }, () => STEPS[below(STEPS.length)]),
      ...STEPS.filter((_, index) => index % 5 === seed % 5),
    ];
    await sh(home, 'tree', steps.map((step, n) => `(n=${n}; ${step}) || true`).join('\n'));
    const before = await sh(home, 'tree', SNAPSHOT);

    const isSetAside = (more: Parameters<typeof remove>[0]) =>
      remove(more).then(
        () => true,
        () => false,
      );
    const failing = { force: true, beforeMove: () => Promise.reject(new Error('It will not stop')) };
    if (!(await isSetAside(below(2) ? failing : {}))) {
      expect([await sh(home, 'tree', SNAPSHOT), existsSync(aside)], steps.join('\n')).toEqual([
        before,
        false,
      ]);
      await remove({ force: true });
    }
    expect([existsSync(home.path('tree')), await sh(home, 'app', 'git branch --list "agent/*"')]).toEqual([
      false,
      '',
    ]);
    await collect();
    await recoverWorktree(aside, home);
    expect(await sh(home, 'tree', SNAPSHOT), steps.join('\n')).toBe(before);
    expect([
      await sh(home, 'app', 'git for-each-ref refs/slipway'),
      readdirSync(home.path('app/.git/slipway/trash')),
    ]).toEqual(['', []]);
  },
);
