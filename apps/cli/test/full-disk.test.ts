import { CLI, need, RECORDER, scratch, smallDisk } from '@slipway/testkit';
import { expect, test } from 'vitest';

test.for(['bytes', 'files'] as const)(
  'with no %s left, Doctor names the disk, and stop, rm and the fix of the trash still run',
  async (kind, context) => {
    need(context, 'tmux');
    const home = scratch();
    const disk = await smallDisk(context, home, { agents: { rec: { command: RECORDER } } });
    const cli = (line: string) => disk.run([...CLI, ...line.split(' ')]);
    await cli(`start rec --name a --cwd ${home.path('disk/app')} --worktree`);
    await disk.fill(kind, 'slipway/worktrees/a/junk');

    expect(await cli('doctor disk sessions')).toMatchObject({
      exitCode: 1,
      stdout: expect.stringContaining(
        `The disk at ${home.path('disk')}, which holds ${home.path('disk/slipway')}, is full`,
      ),
    });
    for (const line of ['stop a', 'rm a --force'])
      expect(await cli(line)).toMatchObject({ exitCode: 0, stderr: '' });
    await disk.fill(kind, 'more');
    await cli('doctor trash --fix --yes');
    expect(await disk.sh('ls slipway/trash; echo room > file && cat file')).toBe('room\n');
  },
);
