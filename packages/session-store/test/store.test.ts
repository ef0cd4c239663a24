import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { advance, type NewPrompt } from '@slipway/prompt-queue';
import { scratch } from '@slipway/testkit';
import { expect, test } from 'vitest';
import * as files from '../src/index.js';

const RECORD: files.SessionRecord = {
  name: 'a',
  agent: 'claude',
  cwd: '/',
  args: [],
  env: {},
  desired: 'running',
  createdAt: 1,
  startedAt: 1,
};

function open() {
  const home = scratch();
  const clock = { now: 0 };
  const store = files.openStore({ state: home.path('state'), run: home.path('run') }, () => clock.now);
  const add = (prompt: NewPrompt) =>
    files.changeQueue(store, 'a', (state) => advance(state, { type: 'added', prompt }, 0).state);
  return { home, clock, store, add };
}

test('a patch from an earlier run is dropped', async () => {
  const { store } = open();
  await files.saveRecord(store, 'a', { ...RECORD, startedAt: 2 });
  await files.patchRecord(store, RECORD, { desired: 'stopped' });
  expect((await files.loadRecord(store, 'a')).desired).toBe('running');
  await files.patchRecord(store, { ...RECORD, startedAt: 2 }, { desired: 'stopped' });
  expect((await files.loadRecord(store, 'a')).desired).toBe('stopped');
});

test("a bad name, an unknown one and another session's record are refused", async () => {
  const { home, store } = open();
  await files.saveRecord(store, 'a', RECORD);
  writeFileSync(files.recordFileOf(store, 'copy'), home.read('state/sessions/a.json') ?? '');
  await expect(files.loadRecord(store, '../a')).rejects.toMatchObject({ code: 'INVALID_INPUT' });
  await expect(files.loadRecord(store, 'b')).rejects.toMatchObject({ hint: 'The sessions are a, copy.' });
  await expect(files.loadRecord(store, 'copy')).rejects.toMatchObject({
    code: 'CORRUPT',
    fix: { action: 'remove-session', session: 'copy' },
  });
});

test('a long prompt waits in a file of its own, which goes with the queue', async () => {
  const { home, store, add } = open();
  const text = 'long '.repeat(100_000);
  await add({ id: 'p', text });
  const { prompts } = await files.readQueue(store, 'a');
  expect(home.read('state/queues/a.json')?.length).toBeLessThan(2000);
  expect(await files.loadText(store, 'a', prompts[0]!)).toBe(text);
  await files.changeQueue(store, 'a', () => null);
  expect(
    readdirSync(home.path('state/queues'), { recursive: true }).filter((path) => path !== 'a.d'),
  ).toEqual([]);
});

test('a prompt reads as done once its time has passed, with nothing written', async () => {
  const { clock, store, add } = open();
  await add({ id: 'p', text: 'soon', expiresAt: 10 });
  expect((await files.readQueue(store, 'a')).prompts[0]?.phase).toBe('queued');
  clock.now = 11;
  expect((await files.readQueue(store, 'a')).prompts[0]?.phase).toBe('done');
});

test('only a damaged queue is set aside, and its bytes are kept', async () => {
  const { store, add } = open();
  await add({ id: 'p', text: 'hi' });
  expect(await files.setQueueAside(store, 'a')).toBeUndefined();
  writeFileSync(files.queueFileOf(store, 'a'), '{"vers');
  await expect(files.readQueue(store, 'a')).rejects.toMatchObject({ code: 'CORRUPT' });
  expect(existsSync((await files.setQueueAside(store, 'a')) ?? '')).toBe(true);
  expect((await files.readQueue(store, 'a')).prompts).toEqual([]);
});

test('a session comes back from the trash with its queue', async () => {
  const { home, store, add } = open();
  const entry = { name: 'a', folder: home.path('trash/a-1') };
  await files.saveRecord(store, 'a', RECORD);
  await add({ id: 'p', text: 'hi' });
  await files.saveSessionFiles(store, entry);
  await files.saveRecord(store, 'a', null);
  await files.changeQueue(store, 'a', () => null);
  expect([await files.listNames(store), await files.readCreationTime(entry)]).toEqual([[], 1]);
  await files.bringSessionFilesBack(store, entry);
  expect(await files.loadRecord(store, 'a')).toEqual(RECORD);
  expect((await files.readQueue(store, 'a')).prompts).toMatchObject([{ id: 'p', text: 'hi' }]);
});

test('a later start changes only what it names', () => {
  const start = { name: 'a', agent: 'claude', cwd: '/' };
  const first = files.mergeChoices({}, files.readChoices({ ...start, approve: 'none', env: { A: '1' } }));
  const given = files.readChoices({ ...start, model: 'm', env: { B: '2' }, compactAt: '150k' });
  expect(files.mergeChoices(first, given)).toEqual({
    args: [],
    env: { A: '1', B: '2' },
    settings: { approve: 'none', model: 'm' },
    compactAt: '150000',
  });
  expect(() => files.readChoices({ ...start, compactAt: '70' })).toThrow('no size at which to compact');
});
