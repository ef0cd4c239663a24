import { connectAgent } from '@slipway/acp-client';
import {
  CLI,
  inTerminal,
  need,
  processesOf,
  scratch,
  scriptedAgent,
  slipway,
  startSshd,
  type Scratch,
} from '@slipway/testkit';
import { expect, test } from 'vitest';

const HELLO = '{"jsonrpc":"2.0","id":1,"method":"initialize","params":{}}\n';

function withAgent(...quirks: string[]): Scratch {
  const home = scratch({ '.bash_profile': 'echo banner; cat; export API_KEY=made-up-from-rc' });
  home.preferences({
    agents: { mine: { acp: scriptedAgent(...quirks) } },
    'agent-env-vars': { mine: [{ name: 'API_KEY', value: 'made-up-from-row' }] },
  });
  return home;
}

test('prompt puts the reply on stdout, from an argument or stdin', async () => {
  const expected = { exitCode: 0, stdout: 'made-up-from-row\n', stderr: 'session s1\n' };
  expect(await slipway(withAgent('noisy'), ['prompt', 'mine', 'env API_KEY'])).toMatchObject(expected);
  expect(
    await slipway(withAgent(), ['prompt', 'mine', '-', '--resume', 's1'], { input: 'env API_KEY' }),
  ).toMatchObject(expected);
});

test('--json gives one event a line', async () => {
  const { stdout } = await slipway(withAgent(), ['prompt', 'mine', 'ask edit', '--json']);
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { type: 'session', sessionId: 's1' },
    { type: 'update', update: { sessionUpdate: 'tool_call' } },
    { type: 'permission', allowed: false },
    { type: 'text', text: 'reject_once' },
    { type: 'end', stopReason: 'end_turn' },
  ]);
});

test.for([
  ['none', 'read', 'reject'],
  ['reads', 'read', 'allow'],
  ['reads', 'execute', 'reject'],
  ['all', 'execute', 'allow'],
  ['ask', 'read', 'reject'],
] as const)('--approve %s with a request to %s: %s', async ([approve, kind, answer]) => {
  const result = await slipway(withAgent(), ['prompt', 'mine', `ask ${kind}`, '--approve', approve]);
  expect(result).toMatchObject({
    stdout: `${answer}_once\n`,
    stderr: expect.stringContaining('tool: Touch the file'),
  });
});

test.for([
  ['y\n', 'allow_once', 0],
  ['\x03', 'cancelled', 130],
] as const)('at a terminal it asks, and takes %j', async ([keys, reply, exitCode], context) => {
  const terminal = inTerminal(context, withAgent(), [...CLI, 'prompt', 'mine', 'ask edit']);
  await expect.poll(terminal.screen).toContain('Allow Touch the file? [y/N]');
  terminal.type(keys);
  expect([await terminal.exited, terminal.screen()]).toEqual([exitCode, expect.stringContaining(reply)]);
});

test('Ctrl-C cancels the turn, and leaves no process', async () => {
  const home = withAgent('children');
  const child = slipway(home, ['prompt', 'mine', 'hang', '--json']);
  child.stdout.on('data', (chunk: Buffer) => chunk.includes('started') && child.kill('SIGINT'));
  expect(await child).toMatchObject({
    signal: 'SIGINT',
    stdout: expect.stringContaining('"stopReason":"cancelled"'),
  });
  await expect.poll(() => processesOf(home.home)).toEqual([]);
});

test.for<[string[], string, string?, string?]>([
  [['prompt', 'mine', 'hang', '--timeout', '1s'], 'The agent did not'],
  [['prompt', 'mine', 'crash'], 'boom with [redacted]'],
  [['prompt', 'mine', 'hi', '--model', 'vast'], 'has no model "vast". It has small, large'],
  [['prompt', 'mine', '-'], 'over the limit of 1 MB', '', 'x'.repeat(1024 * 1024 + 1)],
  [['options', 'mine'], 'slipway login mine', 'logged-out'],
])('%j fails clearly', async ([args, message, quirk = '', input]) => {
  expect(await slipway(withAgent(quirk), args, { input })).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining(message),
  });
});

test('options lists what can be chosen', async () => {
  const { stdout } = await slipway(withAgent('legacy'), ['options', 'mine']);
  expect(stdout).toBe('--model\n*  small  small\n   large  large\n');
});

test('acp has only protocol on stdout, and ends with its client', async () => {
  const home = withAgent('noisy', 'children');
  const { stdout, stderr } = await slipway(home, ['acp', 'mine'], { input: HELLO });
  expect([JSON.parse(stdout), stderr]).toMatchObject([
    { id: 1, result: { protocolVersion: 1 } },
    expect.stringContaining('Welcome!'),
  ]);
  await expect.poll(() => processesOf(home.home)).toEqual([]);
});

test('acp exits as its agent does, even while the client stays', async () => {
  const home = scratch();
  home.preferences({
    agents: { mine: { acp: ['sh', '-c', 'exit 5'] }, gone: { acp: ['no-such'] }, tui: { command: ['true'] } },
  });
  const codes = await Promise.all(
    ['mine', 'gone', 'tui'].map(async (id) => (await slipway(home, ['acp', id], { input: null })).exitCode),
  );
  expect(codes).toEqual([5, 127, 125]);
});

test("over ssh, the agent has the remote host's rows", async (context) => {
  const [remote, local] = [withAgent(), scratch()];
  const sshd = await startSshd(context, remote);
  await slipway(remote, ['doctor', 'launcher']);

  const args = [
    '-F',
    local.write('config', sshd.host('remote')),
    'remote',
    '.slipway/bin/slipway',
    'acp',
    'mine',
  ];
  const agent = await connectAgent({
    command: need(context, 'ssh'),
    args,
    cwd: local.home,
    env: { ...local.env, API_KEY: 'local' },
  });
  expect((await (await agent.newSession()).prompt('env API_KEY')).text).toBe('made-up-from-row');
  await agent.close();
  await expect.poll(() => processesOf(remote.home).filter(({ argv }) => argv.includes('node'))).toEqual([]);
});
