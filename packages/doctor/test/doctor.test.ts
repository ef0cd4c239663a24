import { PassThrough } from 'node:stream';
import { setTimeout as delay } from 'node:timers/promises';
import { advise, plainWording } from '@slipway/errors';
import { processesOf, scratch, type Scratch } from '@slipway/testkit';
import { expect, test } from 'vitest';
import {
  runChecks,
  runFix,
  type Check,
  type CheckResult,
  type PassOptions,
  type Progress,
} from '../src/index.js';

const pass = (
  checks: Check[],
  home: Scratch = scratch(),
  options: Partial<PassOptions> = {},
): Promise<CheckResult[]> => runChecks(checks, { env: home.env, cwd: home.home, ...options });
const sh = (id: string, script: string, more: Partial<Check> = {}): Check => ({
  id,
  run: async ({ exec }) => ({ status: 'pass', summary: (await exec(['sh', '-c', script])).stdout }),
  ...more,
});

test('checks run side by side within the bound, and are reported in order', async () => {
  const events: Progress[] = [];
  const checks = [40, 0, 20, 0, 0].map((ms, index): Check => ({
    id: `c${index}`,
    run: () => delay(ms, { status: 'pass', summary: '' }),
  }));
  const results = await pass(checks, scratch(), {
    concurrency: 2,
    onProgress: (event) => events.push(event),
  });

  let running = 0;
  const most = Math.max(
    ...events.map(({ type }) => (running += { planned: 0, started: 1, finished: -1 }[type])),
  );
  expect([most, events[0]?.type, events.length]).toEqual([2, 'planned', 11]);
  expect(results.map(({ id }) => id)).toEqual(['c0', 'c1', 'c2', 'c3', 'c4']);
});

test('one that throws or hangs spoils no other, and leaves no process', async () => {
  const home = scratch();
  const throws: Check['run'] = ({ exec }) => {
    void exec(['sleep', '60']);
    throw new Error('oops');
  };
  const results = await pass(
    [
      { id: 'throws', run: throws },
      sh('hangs', 'trap "" TERM; sleep 60 & wait', { timeoutMs: 300 }),
      { id: 'empty', run: (() => {}) as never },
      sh('fine', 'sleep 60 & printf ok'),
    ],
    home,
  );
  expect(results.map(({ status, summary }) => `${status} ${summary}`)).toEqual([
    'error The check broke: oops',
    'error The check broke: no answer in 0.3 s',
    'error The check broke: it returned no status',
    'pass ok',
  ]);
  await expect.poll(() => processesOf(home.home)).toEqual([]);
});

test("an overlay beats the environment, is no other check's, and is redacted", async () => {
  const home = scratch({ '.profile': 'export A=rc', '.bashrc': 'export A=rc' });
  const script = 'printf "%s %s" "$A" "${B-none}"; echo $HIDDEN $MY_TOKEN >&2';
  const overlay = { A: 'own', B: null, HIDDEN: 'made-up-secret' };
  const [first, second] = await pass([sh('a', script, { overlay }), sh('b', script)], home, {
    env: { ...home.env, A: 'base', B: 'base', MY_TOKEN: 'made-up-token' },
  });
  expect([first?.summary, second?.summary]).toEqual(['own none', 'base base']);
  expect(first?.raw).toContain('[redacted] [redacted]');
  expect(JSON.stringify(first)).not.toContain('made-up');
});

test('an abort ends every check', async () => {
  const home = scratch();
  const controller = new AbortController();
  const running = pass([sh('a', 'touch up; sleep 60'), sh('b', 'touch never')], home, {
    concurrency: 1,
    signal: controller.signal,
  });
  await expect.poll(() => home.read('up')).toBe('');
  controller.abort(new Error('enough'));
  await expect(running).rejects.toThrow('enough');
  expect(home.filesHolding('')).toEqual(['up']);
  await expect.poll(() => processesOf(home.home)).toEqual([]);
});

test('a fix streams a prompt, takes a pasted code, has the overlay, and can be cancelled', async () => {
  const home = scratch();
  const command = ['sh', '-c', 'printf "Code for $WHO: "; read code; test "$code" = 42'];
  const [result] = await pass(
    [
      {
        id: 'a',
        overlay: { WHO: 'me' },
        run: () => ({ status: 'fail', summary: '', fix: { description: 'Log in', command } }),
      },
    ],
    home,
  );
  const answer = (code: string): Promise<unknown> | undefined => {
    const stdin = new PassThrough();
    return result?.fix?.run({
      stdin,
      onOutput: (text) => text === 'Code for me: ' && stdin.write(`${code}\n`),
    });
  };
  expect([await answer('42'), await answer('7')]).toEqual([
    { ok: true },
    { ok: false, error: 'sh ended with status 1' },
  ]);

  const controller = new AbortController();
  await expect(
    result?.fix?.run({
      stdin: new PassThrough(),
      signal: controller.signal,
      onOutput: () => controller.abort(new Error('no')),
    }),
  ).rejects.toThrow('no');
  await expect.poll(() => processesOf(home.home)).toEqual([]);
});

test('advice is redacted, put in the wording of the pass, and kept as data', async () => {
  const fix = { action: 'login', agent: 'codex' } as const;
  const check: Check = {
    id: 'a',
    overlay: { KEY: 'made-up-secret' },
    run: () => ({ status: 'fail', summary: '', advice: [advise`Drop made-up-secret. ${fix} is better.`] }),
  };
  const [result] = await runChecks([check], { env: {}, cwd: '/', wording: plainWording });
  expect(result?.advice).toEqual([expect.stringContaining(". The agent's login is better.")]);
  expect(result?.hints).toMatchObject([{ fix }]);
  expect(JSON.stringify(result)).not.toContain('made-up-secret');
});

test('a program that cannot be started is an answer', async () => {
  const run: Check['run'] = async ({ exec }) => ({
    status: 'fail',
    summary: '',
    data: { ...(await exec(['no-such-program'])) },
  });
  const [result] = await pass([{ id: 'a', run }]);
  const startFailure = expect.stringMatching(/^Cannot start no-such-program .*ENOENT$/);
  expect(result).toMatchObject({ status: 'fail', data: { exitCode: 127, stdout: '', startFailure } });
  expect(result?.raw).toContain('ENOENT');
});

test('results and progress can be cloned, whatever a check returns', async () => {
  const fix = { description: 'Mend it', apply() {} };
  const finding = { status: 'fail', summary: '', fix, data: { count: 1, read() {} }, more() {} } as const;
  const events: Progress[] = [];
  const results = await pass([{ id: 'a', run: () => finding }], scratch(), {
    onProgress: (event) => events.push(structuredClone(event)),
  });
  expect(structuredClone(results)).toMatchObject([{ fix: { description: 'Mend it' }, data: { count: 1 } }]);
  expect(events).toHaveLength(3);
});

test('a fix is run by the id or the clone of its result, and only as it was shown', async () => {
  const home = scratch();
  const fix = { description: 'Note it', command: ['sh', '-c', 'printf x >> ran'] };
  const results = await pass([{ id: 'a', run: () => ({ status: 'fail', summary: '', fix }) }], home);
  const clones = structuredClone(results);
  expect([await runFix(results, 'a'), await runFix(results, clones[0]!)]).toEqual([
    { ok: true },
    { ok: true },
  ]);

  const refused = await Promise.all([
    runFix(results, 'b'),
    runFix(results, { id: 'a', fix: { ...fix, description: 'Another' } }),
    runFix(results, { id: 'a', fix: { ...fix, command: ['touch', 'other'] } }),
    runFix(clones, 'a'),
  ]);
  expect(refused.map(({ error }) => error)).toEqual([
    'b offers no fix',
    'a no longer offers that fix',
    'a no longer offers that fix',
    'A clone cannot run its fix. Give runFix the results themselves',
  ]);
  expect([home.read('ran'), home.filesHolding('')]).toEqual(['xx', ['ran']]);
});
