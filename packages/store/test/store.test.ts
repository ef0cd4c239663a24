import { execFileSync } from 'node:child_process';
import { chmodSync, lstatSync, mkdirSync, readdirSync, renameSync, statSync, symlinkSync } from 'node:fs';
import { built, runModule, scratch, type Running, type Scratch } from '@slipway/testkit';
import { expect, test } from 'vitest';
import {
  readRecord,
  setAsideDamaged,
  updateFile,
  updateRecord,
  withLock,
  type RecordFormat,
} from '../src/index.js';

async function holdLock(home: Scratch): Promise<{ holder: Running }> {
  const holder = runModule(
    home,
    `import { withLock } from '${built('store')}';
    await withLock('file', () => new Promise((done) => { console.log('held'); setTimeout(done, 60_000); }));`,
  );
  await new Promise((resolve) => holder.stdout.once('data', resolve));
  return { holder };
}

test('concurrent processes and calls lose no update, and leave nothing behind', async () => {
  const home = scratch();
  const code = `import { updateFile } from '${built('store')}';
    await Promise.all(Array.from({ length: 15 }, () => updateFile('state/count', (now) => String(Number(now ?? 0) + 1))));`;
  const results = await Promise.all(Array.from({ length: 6 }, () => runModule(home, code)));
  expect(results.map(({ stderr }) => stderr).join('')).toBe('');
  expect(home.read('state/count')).toBe('90');
  expect(readdirSync(home.path('state'))).toEqual(['count']);
  expect([
    statSync(home.path('state')).mode & 0o777,
    statSync(home.path('state/count')).mode & 0o777,
  ]).toEqual([0o700, 0o600]);
});

test("a paused owner keeps its lock, and a dead one's is taken over", async () => {
  const home = scratch();
  const { holder } = await holdLock(home);
  holder.kill('SIGSTOP');
  await expect(withLock(home.path('file'), () => 'mine', { timeoutMs: 300 })).rejects.toMatchObject({
    code: 'LOCK_TIMEOUT',
    message: `${home.path('file')} is still locked by process ${holder.pid} after 300 ms`,
  });
  holder.kill('SIGKILL');
  expect(await withLock(home.path('file'), () => 'mine')).toBe('mine');
});

test("a dead owner's id in a new process does not keep the lock", async () => {
  const home = scratch();
  await holdLock(home);
  const [claim = ''] = readdirSync(home.path('file.lock'));
  renameSync(home.path('file.lock', claim), home.path('file.lock', claim.replace(/^\d+/, '1')));
  expect(await withLock(home.path('file'), () => 'mine')).toBe('mine');
});

test('a symlink stays, even a dangling one', async () => {
  const home = scratch();
  symlinkSync('dotfiles/real', home.path('link'));
  await updateFile(home.path('link'), () => 'a');
  await updateFile(home.path('link'), (now) => `${now?.toString()}b`);
  expect(lstatSync(home.path('link')).isSymbolicLink()).toBe(true);
  expect(home.read('dotfiles/real')).toBe('ab');
});

test('a read-only file and an impossible path are refused', async () => {
  const home = scratch({ file: 'kept' });
  chmodSync(home.path('file'), 0o400);
  await expect(updateFile(home.path('file'), () => 'new')).rejects.toMatchObject({ code: 'READ_ONLY' });
  await expect(updateFile(home.path('file/below'), () => 'new')).rejects.toMatchObject({
    code: 'WRITE_FAILED',
  });
  expect(home.read('file')).toBe('kept');
});

const format: RecordFormat<string[]> = {
  version: 2,
  schema: { parse: (data) => (data as string[]).map(String) },
  migrations: { 1: (data) => [data] },
};

test('an older record is migrated, changed and removed', async () => {
  const file = scratch().write('record', '{"version":1,"data":"a"}');
  expect(await updateRecord(file, format, (now = []) => [...now, 'b'])).toEqual(['a', 'b']);
  expect(await readRecord(file, format)).toEqual(['a', 'b']);
  await updateRecord(file, format, () => null);
  expect(await readRecord(file, format)).toBeUndefined();
});

test.for([
  ['{"version":3,"data":[]}', 'NEWER_FORMAT'],
  ['{"version":2,"data":1}', 'CORRUPT'],
  ['{"vers', 'CORRUPT'],
] as const)('%s is refused and left alone', async ([content, code]) => {
  const home = scratch({ record: content });
  await expect(updateRecord(home.path('record'), format, () => [])).rejects.toMatchObject({ code });
  expect(home.read('record')).toBe(content);
});

test.for<[string, (file: string, home: Scratch) => unknown]>([
  ['it is empty', (_file, home) => home.write('record', '')],
  ['it is not JSON', (_file, home) => home.write('record', '{"data": "made-up')],
  ['it is a folder', (file) => mkdirSync(file)],
  ['it is empty', (file) => execFileSync('mkfifo', [file])],
])('a record of which "%s" is true says so, and can be set aside', async ([why, damage]) => {
  const home = scratch();
  const file = home.path('record');
  damage(file, home);
  const failure = { code: 'CORRUPT', message: `${file} is not a valid record: ${why}` };
  await expect(readRecord(file, format)).rejects.toMatchObject(failure);
  await expect(updateRecord(file, format, () => [])).rejects.toMatchObject(failure);

  const aside = await setAsideDamaged(file, format);
  expect(readdirSync(home.home).map((name) => home.path(name))).toEqual([aside]);
  await updateRecord(file, format, () => ['new']);
  expect(await setAsideDamaged(file, format)).toBeUndefined();
});

test('an immutable record is parsed again only when its bytes have changed', async () => {
  const home = scratch();
  const format = {
    version: 1,
    schema: { parse: (data: unknown) => [...(data as number[])] },
    isImmutable: true,
  };
  const written = await updateRecord(home.path('file'), format, () => [1]);
  expect(await readRecord(home.path('file'), format)).toBe(written);
  home.write('file', home.read('file').replace(/1(?=\s+\])/, '2'));
  expect(await readRecord(home.path('file'), format)).toEqual([2]);
});
