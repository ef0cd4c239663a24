// Each limit just under and just over. The attachment's is in slack-bridge, the transcript line's in transcripts,
// and those of a pane are in sessions.
import { need, scratch, scriptedAgent, slipway } from '@slipway/testkit';
import { expect, test } from 'vitest';

const MB = 1024 * 1024;
const refusal = (limit: string) => ({ failed: true, stderr: expect.stringContaining(limit) });

test('preferences of 5 MB', async () => {
  const home = scratch();
  const list = (bytes: number) => {
    home.write('.slipway/preferences.json', `${'{"notify":"'.padEnd(bytes - 2, 'x')}"}`);
    return slipway(home, ['vars', 'list']);
  };
  expect(await list(5 * MB + 1)).toMatchObject(refusal('5 MB'));
  expect(await list(5 * MB)).toMatchObject({ exitCode: 0 });
  expect(await slipway(home, ['vars', 'unset', 'claude', 'A'])).toMatchObject(refusal('5 MB'));
});

test('a variable of 128 kB', async () => {
  const home = scratch();
  home.preferences({ agents: { sh: { command: ['sh', '-c', 'echo ${#A}; exec cat'] } } });
  const most = 128 * 1024 - 'A=\0'.length;
  const set = (length: number) => slipway(home, ['vars', 'set', 'sh', 'A'], { input: 'x'.repeat(length) });
  expect(await set(most + 1)).toMatchObject(refusal('128 kB'));
  await set(most);
  expect((await slipway(home, ['run', 'sh'])).stdout).toBe(`${most}\n`);
});

test('a prompt of 1 MB', async () => {
  const home = scratch();
  home.preferences({ agents: { acp: { acp: scriptedAgent() } } });
  const most = 'é'.repeat(MB / 2);
  for (const command of ['send a', 'prompt acp', 'schedule add a --cron @yearly'])
    expect(await slipway(home, [...command.split(' '), '-'], { input: `${most}x` })).toMatchObject(
      refusal('1 MB'),
    );
  expect((await slipway(home, ['prompt', 'acp', '-'], { input: most })).exitCode).toBe(0);
});

test('an ACP message of 32 MB', async () => {
  const home = scratch();
  home.preferences({ agents: { acp: { acp: scriptedAgent() } } });
  expect(await slipway(home, ['prompt', 'acp', `huge ${32 * MB + 1}`])).toMatchObject(refusal('32 MB'));
  const { exitCode, stdout } = await slipway(home, ['prompt', 'acp', `huge ${32 * MB}`]);
  expect([exitCode, stdout.length > 32 * MB - 300]).toEqual([0, true]);
});

test("a home whose socket's path just fits", async (context) => {
  need(context, 'tmux');
  const home = scratch();
  const room = (process.platform === 'linux' ? 107 : 103) - `${home.home}//run/daemon.sock`.length;
  const start = (length: number) =>
    slipway(home, ['daemon', 'start'], { env: { SLIPWAY_HOME: home.path('x'.repeat(length)) } });
  expect(await start(room + 1)).toMatchObject(refusal("bytes for a socket's path"));
  expect(await start(room)).toMatchObject({ exitCode: 0 });
});
