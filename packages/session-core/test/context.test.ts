import { loadRecord, saveRecord } from '@slipway/session-store';
import { scratch } from '@slipway/testkit';
import { createTransports } from '@slipway/transports';
import { expect, test } from 'vitest';
import { asDrainer, Context, isOwnCursor, runScript, signCursor } from '../src/index.js';

async function setUp() {
  const home = scratch();
  home.preferences({ 'agent-env-vars': { claude: [{ name: 'MY_TOKEN', value: 'made-up-secret' }] } });
  const context = new Context({ env: home.env }, createTransports, { file: '/dev/null' });
  for (const name of 'ab')
    await saveRecord(context, name, {
      name,
      agent: 'claude',
      cwd: home.home,
      args: [],
      env: {},
      desired: 'stopped',
      createdAt: 1,
      startedAt: 1,
    });
  return { context, a: await loadRecord(context, 'a'), b: await loadRecord(context, 'b') };
}

test('a cursor holds only for the session and the file that it was signed for', async () => {
  const { context, a, b } = await setUp();
  const cursor = await signCursor(context, a, { file: '/one', offset: 0 });
  const asked = [
    [a, cursor],
    [b, cursor],
    [a, { ...cursor, file: '/other' }],
  ] as const;
  expect(await Promise.all(asked.map(([record, given]) => isOwnCursor(context, record, given)))).toEqual([
    true,
    false,
    false,
  ]);
});

test("a script has the session's rows, and its output does not", async () => {
  const { context, a } = await setUp();
  const script = { command: 'echo $MY_TOKEN; exit ${#MY_TOKEN}', purpose: 'test', timeoutMs: 60_000 };
  expect(await runScript(context, a, script)).toMatchObject({
    exitCode: 14,
    stdout: expect.stringContaining('[redacted'),
  });
});

test('a session has one drainer at a time', async () => {
  const { context } = await setUp();
  const tryBoth = () => Promise.all(['a', 'b'].map((name) => asDrainer(context, name, async () => name, 0)));
  expect(await asDrainer(context, 'a', tryBoth, 0)).toEqual([undefined, 'b']);
});
