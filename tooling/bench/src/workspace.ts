import { strict as assert } from 'node:assert';
import { join } from 'node:path';
import { openWorkspace } from '@slipway/workspace';
import { finish, inScratchHome, race, type Figure } from './measure.js';

const CONCURRENCY = 8;
const NAMES = Array.from({ length: 50 }, (_, index) => `all/r${index}`);
const FILES = Object.fromEntries(
  Array.from({ length: 100 }, (_, index) => [`origin/d${index % 10}/f${index}`, String(index)]),
);

const SET_UP = `set -e; cd origin; git init -q -b main; git add .; git -c user.name=a -c user.email=a@example.invalid commit -qm first; cd ..
for name; do git clone -q origin "$name"; git -C "$name" switch -qc work; echo changed > "$name/d0/f0"; done`;

export function benchWorkspace(): Promise<Figure[]> {
  return inScratchHome(FILES, async ({ cwd, env }) => {
    await finish(['sh', '-c', SET_UP, 'sh', ...NAMES], { cwd, env });
    const workspace = await openWorkspace({ root: join(cwd, 'all'), env, target: 'origin/main' });

    const bare = (): Promise<unknown> => {
      const queue = NAMES.values();
      const work = async (): Promise<void> => {
        for (const name of queue) await finish(['git', 'status'], { cwd: join(cwd, name), env });
      };
      return Promise.all(Array.from({ length: CONCURRENCY }, work));
    };
    const poll = async (): Promise<void> =>
      assert.equal(
        (await workspace.poll()).filter(({ files, ahead }) => files?.length === 1 && ahead === 0).length,
        50,
      );
    return [
      { name: 'a poll of 50 repositories / 50 git status', ...(await race(20, poll, bare)), limit: 1.3 },
    ];
  });
}
