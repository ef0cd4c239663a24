import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { built, need, processesOf, scratch, scriptedAgent, smallDisk } from '@slipway/testkit';
import { test, type TestContext } from 'vitest';

// It leaves a child that is in no tree of its own.
const AGENT = ['sh', '-c', '(setsid sleep 987 &); echo up; exec cat'];

// This process cannot enter the disk's namespace, so the built package runs there and takes a call from each line.
const CALLER = `
import { createInterface } from 'node:readline';
import { openSessions } from '${built('sessions')}';
for await (const line of createInterface({ input: process.stdin })) {
  const [method, ...args] = JSON.parse(line);
  const sessions = openSessions({ env: process.env });
  const methods = {
    ...sessions,
    emptyTrash: sessions.trash.empty,
    async restoreAll() { for await (const _ of sessions.restoreAll()); },
  };
  console.log(JSON.stringify(await methods[method](...args).then((value) => ({ value }), ({ message }) => ({ error: message }))));
}`;

async function setUp(context: TestContext) {
  for (const program of ['tmux', 'setsid']) need(context, program);
  const home = scratch({}, undefined, context.onTestFinished);
  const disk = await smallDisk(context, home, {
    agents: { filler: { command: AGENT }, hosted: { acp: scriptedAgent() } },
  });
  const caller = disk.run([process.execPath, '--input-type=module', '-e', CALLER], { input: null });
  const answers = createInterface({ input: caller.stdout });
  async function call(method: string, ...args: unknown[]): Promise<{ value?: unknown; error?: string }> {
    caller.stdin.write(`${JSON.stringify([method, ...args])}\n`);
    return JSON.parse((await once(answers, 'line'))[0]);
  }
  return {
    ...disk,
    expect: context.expect,
    call,
    start: (agent: string, options?: object) =>
      call('start', { agent, name: agent, cwd: home.path('disk/app'), ...options }),
    agents: () => processesOf(home.home).filter(({ argv }) => /^(sleep 987|cat)\b|scripted-agent/.test(argv)),
  };
}

const KINDS = ['bytes', 'files'] as const;

test.concurrent.for(KINDS)('with no %s left, a stop ends all and stands', async (kind, context) => {
  const { expect, sh, fill, call, start, agents } = await setUp(context);
  for (const agent of ['filler', 'hosted']) await start(agent);
  expect(agents().length).toBeGreaterThanOrEqual(3);
  await fill(kind, 'junk');
  expect([await call('stop', 'filler'), await call('stop', 'hosted'), agents()]).toEqual([{}, {}, []]);

  await sh('rm -r junk');
  await call('restoreAll');
  expect((await call('list')).value).toMatchObject([{ state: 'stopped' }, { state: 'stopped' }]);
});

test.concurrent.for(KINDS)(
  'with no %s left, a forced removal sets all aside, and emptying the trash gives the room back',
  async (kind, context) => {
    const { expect, sh, fill, call, start, agents } = await setUp(context);
    await start('filler', { worktree: true });
    await sh('cd slipway/worktrees/filler; echo a > a; git add a; git commit -m work; echo b > a; git add a');
    await fill(kind, 'slipway/worktrees/filler/junk');
    expect([await call('remove', 'filler'), agents().length]).toEqual([{ error: expect.any(String) }, 2]);

    expect([await call('remove', 'filler', { force: true }), agents()]).toMatchObject([
      { value: { warnings: [] } },
      [],
    ]);
    expect(await sh('git -C app log --all --format=%s; ls slipway/trash/*/files')).toMatch(/work.*junk/s);
    await fill(kind, 'more');
    await call('emptyTrash');
    expect(
      await sh('git -C app for-each-ref refs/slipway; ls slipway/trash; echo room > file && cat file'),
    ).toBe('room\n');
  },
);

test.concurrent('when even the reserve is gone, a forced removal ends the agent and says that it removed nothing', async (context) => {
  const { expect, sh, fill, call, start, agents } = await setUp(context);
  await start('filler', { worktree: true });
  await sh('rm -r slipway/run/reserve');
  await fill('bytes', 'junk');
  expect([(await call('remove', 'filler', { force: true })).error, agents()]).toEqual([
    expect.stringMatching(/disk is full. The agent of filler has been ended, but nothing is removed/),
    [],
  ]);
  await sh('rm junk');
  expect((await call('list')).value).toMatchObject([{ state: 'stopped' }]);
});

test.concurrent('the worktree of a setup that has filled the disk goes to the trash', async (context) => {
  const { expect, sh, start } = await setUp(context);
  await start('filler', { worktree: true, setup: 'cat /dev/zero > junk' });
  expect(await sh('ls slipway/worktrees; ls slipway/trash/*/files')).toBe('junk\n');
});
