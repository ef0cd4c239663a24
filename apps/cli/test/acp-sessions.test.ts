import {
  CLI,
  inTerminal,
  need,
  processesOf,
  recorded,
  scratch,
  scriptedAgent,
  slipway,
  startDaemon,
} from '@slipway/testkit';
import { expect, test, type TestContext } from 'vitest';

const SECRET = 'made-up-secret-7f3a';

function setUp(context: TestContext, ...quirks: string[]) {
  need(context, 'tmux');
  const home = scratch();
  home.preferences({
    agents: {
      mine: { acp: scriptedAgent('records', ...quirks) },
      pi: { acp: scriptedAgent() },
      gone: { acp: ['sh', '-c', 'echo no licence >&2; exit 7'] },
    },
    'agent-env-vars': { mine: [{ name: 'API_KEY', value: SECRET }] },
  });
  const cli = (...args: string[]) => slipway(home, args);
  const json = async (...args: string[]) => JSON.parse((await cli(...args, '--json')).stdout);
  return {
    home,
    cli,
    json,
    start: async (...flags: string[]) =>
      expect(await cli('start', 'mine', '--name', 'a', ...flags)).toMatchObject({ exitCode: 0 }),
    ask: async (text: string): Promise<string> => (await cli('send', 'a', text, '--wait')).stdout,
    status: async () => (await json('ls')).sessions[0],
  };
}

test('a reply has its late text and its messages, and no notice', async (context) => {
  const { cli, start, ask } = setUp(context);
  await start();
  for (const [text, reply] of [
    ['late', 'early and late\n'],
    ['parts', 'One.\n\nTwo.\n'],
  ] as const)
    expect([await ask(text), (await cli('prompt', 'mine', text)).stdout]).toEqual([reply, reply]);
  expect((await cli('logs', 'a')).stdout).toContain('[A remark]');
});

test('the settings of a start hold after a restart, and no value is stored', async (context) => {
  const { home, cli, start, ask } = setUp(context);
  await start('--model', 'large', '--effort', 'high', '--approve', 'reads');
  expect(await ask('env API_KEY')).toBe('[redacted]\n');
  await cli('restart', 'a');
  expect(JSON.parse(await ask('state'))).toMatchObject({
    model: 'large',
    thought_level: 'high',
    mode: 'default',
  });
  expect([await ask('ask read'), await ask('ask execute')]).toEqual(['allow_once\n', 'reject_once\n']);
  expect(home.filesHolding(SECRET)).toEqual(['.slipway/preferences.json']);
});

test('a prompt is confirmed only by an answer, and is sent once', async (context) => {
  const { home, cli, json, start, status } = setUp(context);
  await start();
  for (const _ of [1, 2]) expect((await json('send', 'a', 'hello', '--id', 'one')).receipt).toBe('confirmed');
  expect((await json('send', 'a', 'silent', '--timeout', '1s')).receipt).toBe('pasted');
  expect((await json('send', 'a', 'next')).receipt).toBe('queued');
  process.kill((await status()).pid, 'SIGKILL');
  await expect.poll(status).toMatchObject({ state: 'exited' });
  await cli('restore', 'a');
  await cli('wait', 'a');
  expect((await json('queue', 'ls', '--receipts')).receipts).toMatchObject(
    ['confirmed', 'unconfirmed', 'confirmed'].map((receipt) => ({ receipt })),
  );
  expect(recorded(home, 'a')).toEqual(['hello', 'silent', 'next']);
});

test.for([
  ['execute', `echo ${'x'.repeat(7000)}; the end`],
  ['edit', `-old\n+${'x'.repeat(7000)}`],
])('a request to %s waits, with all that it would do', async ([kind, whole], context) => {
  const { cli, json, start } = setUp(context);
  await start();
  expect((await json('send', 'a', `ask ${kind} 7000`, '--wait')).dialog.text).toContain(whole);
  expect(await json('answer', 'a', 'allow')).toEqual({ choice: 'allow_once' });
  expect((await cli('answer', 'a', 'allow')).stderr).toContain('is not waiting');
});

test('an agent that ignores an interrupt is replaced', async (context) => {
  const { cli, json, start, ask } = setUp(context);
  await start();
  await cli('send', 'a', 'deaf');
  expect(await json('interrupt', 'a')).toMatchObject({ interrupted: true });
  expect(await ask('hello')).toBe('hello\n');
});

test('replayed history is not logged again', async (context) => {
  const { cli, start, ask } = setUp(context, 'legacy');
  await start();
  expect((await cli('send', 'a', 'crash', '--wait')).stderr).toContain('boom with [redacted]');
  await cli('restart', 'a');
  expect(await ask('hello')).toBe('hello\n');
  expect((await cli('logs', 'a')).stdout).not.toContain('earlier');
});

test.for(['forgets', 'cannot-resume'])(
  'an agent that %s gets a new conversation, and the old id is kept',
  async (quirk, context) => {
    const { json, start, ask, status } = setUp(context, quirk);
    await start();
    await ask('hello');
    const { conversationId } = await status();
    expect(await json('restart', 'a')).toMatchObject({
      session: { state: 'running', lostConversationIds: [conversationId] },
      warnings: [{ code: 'NOT_RESUMED', message: expect.stringContaining(conversationId) }],
    });
  },
);

test.for<[string[], string, string?]>([
  [['mine'], 'slipway login mine', 'logged-out'],
  [['mine', '--model', 'vast'], 'has no model "vast"'],
  [['mine', '--mode', 'auto', '--approve', 'none'], 'acts without asking'],
  [['gone'], 'no licence'],
  [['pi', '--acp', '--approve', 'none'], 'pi never asks'],
  [['claude', '--model', 'large'], '"model" cannot be set for a session in a terminal'],
])('start %j names its cause, and leaves nothing', async ([args, cause, quirk = ''], context) => {
  const { cli, status } = setUp(context, quirk);
  expect(await cli('start', ...args, '--name', 'a')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining(cause),
  });
  expect(await status()).toBeUndefined();
});

test('--now and --raw are refused by name, and stop ends all that the agent started', async (context) => {
  const { home, cli, start, ask } = setUp(context, 'children');
  await start();
  for (const flag of ['--now', '--raw'])
    expect((await cli('send', 'a', 'hello', flag)).stderr).toMatch(
      new RegExp(`cannot.*Nothing was sent.*${flag}`, 's'),
    );
  expect(await ask('serve')).toBe('serving\n');
  await cli('stop', 'a');
  await expect.poll(() => processesOf(home.home)).toEqual([]);
});

test('attach shows the conversation, and takes prompts and answers', async (context) => {
  const { home, cli, start, ask } = setUp(context);
  await start();
  await ask('from outside');
  const terminal = inTerminal(context, home, [...CLI, 'attach', 'a']);
  await expect.poll(terminal.screen).toContain('from outside');
  terminal.type('ask edit\r');
  await expect.poll(terminal.screen).toContain('allow, deny or a number');
  terminal.type('deny\r');
  await expect.poll(async () => (await cli('logs', 'a')).stdout).toMatch(/> ask edit\n.*\nreject_once\n/s);
  terminal.type('\x02d');
  expect(await terminal.exited).toBe(0);
});

test('the daemon starts one, fires its schedule, and restarts it after a crash', async (context) => {
  const { home, cli, status } = setUp(context);
  const daemon = await startDaemon(home);
  expect(await daemon.json('POST /sessions', { name: 'a', agent: 'mine', model: 'large' })).toMatchObject({
    session: { transport: 'acp' },
  });
  await cli('send', 'a', 'crash');
  await expect.poll(status).toMatchObject({ state: 'running', restarts: 1 });
  await daemon.json('POST /schedules', { name: 'tick', session: 'a', cron: '@daily', text: 'parts' });
  expect(await daemon.json('POST /schedules/tick/run', {})).toMatchObject({ last: { receipt: 'confirmed' } });
  await expect
    .poll(async () => (await daemon.json('GET /sessions/a/conversation')).events)
    .toContainEqual(expect.objectContaining({ type: 'notice', text: 'A remark' }));
});
