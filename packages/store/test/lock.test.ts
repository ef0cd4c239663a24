import { spawnSync } from 'node:child_process';
import { readdirSync, utimesSync } from 'node:fs';
import { built, need, processesOf, run, scratch, type Scratch } from '@slipway/testkit';
import { expect, test, type TestContext } from 'vitest';
import { hasUnseenOwner, withLock } from '../src/index.js';

const RENAMED = ['--uts'];
const CONTAINER = ['--uts', '--pid', '--fork', '--mount-proc'];

function isolated(context: TestContext, flags: string[], code: string): string[] {
  const argv = [need(context, 'unshare'), '--map-root-user', ...flags];
  if (spawnSync(argv[0]!, [...argv.slice(1), 'true']).status !== 0) need(context, 'unprivileged namespaces');
  const rename = 'hostname "other-$$" && "$@"; exit';
  const module = `import { withLock } from '${built('store')}'; import * as fs from 'node:fs'; ${code}`;
  return [...argv, 'sh', '-c', rename, 'sh', process.execPath, '--input-type=module', '-e', module];
}

// A plain file, whose name has no boot id.
const WITHOUT_BOOT_ID = `const [claim] = fs.readdirSync('file.lock');
  fs.writeFileSync('file.lock/' + claim.replace(/\\w+_/, ''), ''); fs.rmSync('file.lock/' + claim);`;

async function holdElsewhere(
  context: TestContext,
  home: Scratch,
  flags: string[],
  more = '',
): Promise<number> {
  const code = `await withLock('file', () => new Promise((done) => { ${more} console.log('held'); setTimeout(done, 60_000); }));`;
  const holder = run(home, isolated(context, flags, code));
  await new Promise((resolve) => holder.stdout.once('data', resolve));
  return processesOf(home.home).find(({ argv }) => argv.startsWith(process.execPath))!.pid;
}

const take = (home: Scratch, timeoutMs: number): Promise<unknown> =>
  withLock(home.path('file'), () => 'mine', { timeoutMs }).catch(({ code }) => code);

test.for([
  ['under another host name', RENAMED],
  ['in another container', CONTAINER],
] as const)('an owner %s keeps its lock while paused, and loses it when dead', async ([, flags], context) => {
  const home = scratch();
  const pid = await holdElsewhere(context, home, [...flags]);
  process.kill(pid, 'SIGSTOP');
  expect(await take(home, 200)).toBe('LOCK_TIMEOUT');
  process.kill(pid, 'SIGKILL');
  expect(await take(home, 5000)).toBe('mine');
  expect(readdirSync(home.home)).toEqual([]);
});

test("one container can tell whether another's owner lives", async (context) => {
  const home = scratch();
  const pid = await holdElsewhere(context, home, CONTAINER);
  const takeInContainer = async (timeoutMs: number): Promise<string> => {
    const code = `console.log(await withLock('file', () => 'mine', { timeoutMs: ${timeoutMs} }).catch(({ code }) => code))`;
    return (await run(home, isolated(context, CONTAINER, code))).stdout;
  };
  process.kill(pid, 'SIGSTOP');
  expect(await takeInContainer(200)).toBe('LOCK_TIMEOUT\n');
  process.kill(pid, 'SIGKILL');
  expect(await takeInContainer(5000)).toBe('mine\n');
});

test('a claim with no boot id under another host name stands while it lives, and never in silence after that', async (context) => {
  const home = scratch();
  const pid = await holdElsewhere(context, home, CONTAINER, WITHOUT_BOOT_ID);
  expect([await take(home, 200), await hasUnseenOwner(home.path('file'))]).toEqual(['LOCK_TIMEOUT', false]);
  process.kill(pid, 'SIGKILL');
  // Only outside any container is it certain that no process has the lock.
  await expect
    .poll(async () => (await take(home, 50)) === 'mine' || hasUnseenOwner(home.path('file')))
    .toBe(true);
});

test("another kernel's claim stands, unless it is from before this machine started", async () => {
  const home = scratch();
  const claim = home.write('file.lock/7-aaaa-bbbb-cccc_dddd_eeee', '');
  expect([await take(home, 50), await hasUnseenOwner(home.path('file'))]).toEqual(['LOCK_TIMEOUT', true]);
  utimesSync(claim, 1, 1);
  expect(await take(home, 50)).toBe('mine');
});

test('the calls of one process get the lock in order, and one that gives up holds up none', async () => {
  const file = scratch().path('file');
  const order: number[] = [];
  const calls = Array.from({ length: 500 }, (_, index) =>
    withLock(file, () => void order.push(index), { timeoutMs: index === 400 ? 0 : 30_000 }).catch(() => {}),
  );
  await Promise.all(calls);
  expect(order.filter((index) => index !== 400)).toEqual([...calls.keys()].filter((index) => index !== 400));
});
