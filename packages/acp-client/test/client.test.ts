import { setTimeout as delay } from 'node:timers/promises';
import { processesOf, scratch, scriptedAgent, type Scratch } from '@slipway/testkit';
import { expect, onTestFinished, test } from 'vitest';
import {
  connectAgent,
  type AcpAgent,
  type AcpSession,
  type ConnectOptions,
  type PromptOptions,
} from '../src/index.js';

async function connect(
  quirks: string[] = [],
  home: Scratch = scratch(),
  options: Partial<ConnectOptions> = {},
): Promise<AcpAgent> {
  const [command = '', ...args] = scriptedAgent(...quirks);
  const agent = await connectAgent({
    command,
    args,
    cwd: home.home,
    env: { ...home.env, API_KEY: 'made-up-secret' },
    ...options,
  });
  onTestFinished(() => agent.close());
  return agent;
}
const open = async (...quirks: string[]): Promise<AcpSession> => (await connect(quirks)).newSession();

test('banners and escape sequences on stdout do no harm', async () => {
  const log: string[] = [];
  const session = await (
    await connect(['noisy'], scratch(), { onLog: (line) => log.push(line) })
  ).newSession();
  expect(await session.prompt('héllo')).toEqual({ stopReason: 'end_turn', text: 'héllo' });
  expect(log).toEqual(['Welcome!', '{"level":"info"}']);
});

test('updates are handled in order, all before the turn ends, and a malformed one is skipped', async () => {
  let seen = '';
  const { text } = await (
    await open()
  ).prompt('count', {
    async onUpdate(update) {
      await delay(seen.length % 4);
      if (update.sessionUpdate === 'agent_message_chunk' && update.content.type === 'text')
        seen += update.content.text;
    },
  });
  expect([seen, text]).toEqual(Array(2).fill(Array.from({ length: 50 }, (_, index) => `${index} `).join('')));
});

test.for([
  ['loadSession', [], 1],
  ['resumeSession', [], 0],
  ['resumeSession', ['legacy'], 1],
] as const)('%s %j keeps replay apart', async ([method, quirks, replayed]) => {
  const session = await (await connect([...quirks]))[method]('s1');
  expect((await session.prompt('new')).text).toBe('new');
  expect(session.replay).toHaveLength(replayed);
});

test('settings and MCP servers reach the agent, in the mode that asks', async () => {
  const agent = await connect();
  const mcpServers = [{ name: 'files', command: '/bin/files', args: [], env: [] }];
  const session = await agent.newSession({ model: 'Large', effort: 'high', mcpServers });
  expect(JSON.parse((await session.prompt('state')).text)).toMatchObject({
    model: 'large',
    thought_level: 'high',
    mode: 'default',
    mcpServers,
  });
  expect(session.settings.model).toEqual({
    current: 'large',
    choices: [
      { id: 'small', name: 'SMALL' },
      { id: 'large', name: 'LARGE' },
    ],
  });

  await expect(session.set('model', 'vast')).rejects.toMatchObject({
    code: 'INVALID_OPTION',
    message: 'The agent has no model "vast". It has small, large',
  });
  await expect(
    agent.newSession({ mcpServers: [{ type: 'http', name: 'web', url: '', headers: [] }] }),
  ).rejects.toMatchObject({ code: 'UNSUPPORTED' });
});

test('an agent with only the older list of models can be set too', async () => {
  const session = await open('legacy');
  await session.set('model', 'large');
  expect(JSON.parse((await session.prompt('state')).text).model).toBe('large');
  await expect(session.set('effort', 'high')).rejects.toMatchObject({ code: 'UNSUPPORTED' });
});

test.for<[PromptOptions['onPermission'], string]>([
  [undefined, 'reject_once'],
  [({ toolCall }) => toolCall.kind === 'read', 'allow_once'],
  [() => 'allow_always', 'allow_always'],
  [() => 'no-such-option', 'reject_once'],
])('permission %# gives the right option', async ([onPermission, text]) => {
  expect((await (await open()).prompt('ask read', { onPermission })).text).toBe(text);
});

test('a cancel answers an open question, and a callback that throws fails the turn', async () => {
  const session = await open();
  const onPermission = (): Promise<boolean> => new Promise(() => session.cancel());
  expect((await session.prompt('ask edit', { onPermission })).text).toBe('cancelled');
  await expect(session.prompt('hang', { onUpdate: () => Promise.reject(new Error('mine')) })).rejects.toThrow(
    'mine',
  );
});

test.for(['hang', 'deaf'])('a turn that goes "%s" can be cancelled, and has a deadline', async (word) => {
  const session = await open();
  const controller = new AbortController();
  // An agent that is deaf is waited for until the grace ends.
  const grace = word === 'deaf' ? { cancelGraceMs: 200 } : {};
  const turn = session.prompt(word, {
    ...grace,
    signal: controller.signal,
    onUpdate: () => controller.abort(),
  });
  await expect(session.prompt('second')).rejects.toMatchObject({ code: 'BUSY' });
  expect(await turn).toEqual({ stopReason: 'cancelled', text: 'started' });
  await expect(session.prompt(word, { ...grace, timeoutMs: 50 })).rejects.toMatchObject({ code: 'TIMEOUT' });
});

test('a missing login is a typed error', async () => {
  await expect(open('logged-out')).rejects.toMatchObject({
    code: 'AUTH_REQUIRED',
    details: { authMethods: [{ id: 'web', name: 'Web' }] },
  });
});

test.for([
  [-32000, 'AUTH_REQUIRED'],
  [401, 'AUTH_REQUIRED'],
  [-32603, 'AUTH_REQUIRED'],
  [-32602, 'AGENT_ERROR'],
] as const)('error %i is %s', async ([rpcCode, code]) => {
  await expect((await open()).prompt(`reject ${rpcCode}`)).rejects.toMatchObject({
    code,
    message: expect.stringContaining('401 for [redacted]'),
  });
});

test('a limit has its cause, and the time of a reset that was told in that turn', async () => {
  const session = await open();
  const resetsAt = Math.round(Date.now() / 1000) + 3600;
  await expect(session.prompt(`limit ${resetsAt}`)).rejects.toMatchObject({
    code: 'AGENT_ERROR',
    details: { cause: 'limit', resetAt: resetsAt * 1000, rpcCode: -32603 },
  });
  await expect(session.prompt('reject 429')).rejects.toMatchObject({
    details: { cause: 'limit', resetAt: undefined },
  });
});

test('each turn has its own tokens and cost, and says how full the context is', async () => {
  const session = await open();
  await session.prompt('spend 1000');
  expect(await session.prompt('spend 500')).toEqual({
    stopReason: 'end_turn',
    text: 'spent',
    tokens: { input: 500, output: 1, cached: 10 },
    cost: 0.5,
    usage: { used: 1, size: 200_000 },
  });
  expect(await session.prompt('free')).toEqual({ stopReason: 'end_turn', text: 'free' });
});

test("the first total of a resumed session includes its past, and so is no turn's cost", async () => {
  const session = await (await connect()).resumeSession('s1');
  const turns = [await session.prompt('spend 1000'), await session.prompt('spend 2000')];
  expect(turns.map(({ cost }) => cost)).toEqual([undefined, 2]);
});

test('a crash gives the status and stderr, although a child holds stdout', async () => {
  const home = scratch();
  const session = await (await connect(['children'], home)).newSession();
  const crash = { code: 'CRASHED', details: { exitCode: 3, stderr: 'boom with [redacted]' } };
  await expect(session.prompt('crash')).rejects.toMatchObject(crash);
  await expect(session.prompt('again')).rejects.toMatchObject(crash);
  await expect.poll(() => processesOf(home.home)).toEqual([]);
});

test('closing ends the children, and the turn', async () => {
  const home = scratch();
  const agent = await connect(['children'], home);
  const session = await agent.newSession();
  await expect(session.prompt('deaf', { onUpdate: () => agent.close() })).rejects.toMatchObject({
    code: 'CLOSED',
  });
  await expect.poll(() => processesOf(home.home)).toEqual([]);
});

test.for([
  ['mute', 'TIMEOUT', 200],
  ['future', 'PROTOCOL', 30_000],
] as const)('a %s agent fails the handshake, and is ended', async ([quirk, code, timeoutMs]) => {
  const home = scratch();
  await expect(connect([quirk], home, { timeoutMs })).rejects.toMatchObject({ code });
  await expect.poll(() => processesOf(home.home)).toEqual([]);
});

test('a malformed answer, an oversized message and a missing program are named', async () => {
  await expect(open('sloppy')).rejects.toThrow("The agent's answer to session/new has a bad sessionId");
  await expect((await open()).prompt('huge')).rejects.toThrow('over the limit of 32 MB');
  await expect(connect([], scratch(), { command: '/no/such' })).rejects.toMatchObject({
    code: 'SPAWN_FAILED',
  });
});

test.for([
  ['late', 'early and late'],
  ['parts', 'One.\n\nTwo.'],
] as const)('the turn "%s" gives its whole reply, and no notice', async ([prompt, reply]) => {
  expect((await (await open()).prompt(prompt)).text).toBe(reply);
});
