import { createResolver } from '@slipway/launch';
import { loadRecord, patchRecord, saveRecord, type SessionRecord } from '@slipway/session-store';
import { need, scratch, scriptedAgent, scriptedTerminal } from '@slipway/testkit';
import { expect, test, type TestContext } from 'vitest';
import { createTransportContext, createTransports, Survey } from '../src/index.js';

async function start(testContext: TestContext, kind: 'terminal' | 'acp') {
  need(testContext, 'tmux');
  const home = scratch();
  home.preferences({ agents: { claude: { command: scriptedTerminal() }, mine: { acp: scriptedAgent() } } });
  const context = createTransportContext(home.env);
  const transports = createTransports(context);
  const transport = transports[kind];
  const now = Date.now();
  const record: SessionRecord = {
    ...(kind === 'acp' ? { agent: 'mine', transport: kind } : { agent: 'claude' }),
    name: 'a',
    cwd: home.home,
    args: [],
    env: {},
    desired: 'running',
    createdAt: now,
    startedAt: now,
  };
  const prepared = await transport.prepare(await createResolver({ env: home.env, cwd: home.home }), record);
  const run = await prepared.beginRun(record);
  await saveRecord(context, 'a', { ...record, ...run.changes });
  await patchRecord(context, record, await run.start());
  const observe = async () => transport.observe(await loadRecord(context, 'a'), new Survey());
  await expect.poll(observe).toMatchObject({ state: 'running', turn: 'idle', isAlive: true });
  return { context, transports, transport, observe };
}

test.for(['terminal', 'acp'] as const)(
  '%s: a prompt arrives, and the end leaves nothing',
  async (kind, context) => {
    const { transports, transport, observe } = await start(context, kind);
    const prompt = { id: 'p', attemptId: 'p', text: 'hello there' };
    const { after } = await transport.submit(await observe(), prompt);
    const readTypes = async () =>
      (await transport.readEvents((await observe()).record, after!)).events.map(({ type }) => type);
    await expect.poll(readTypes).toEqual(expect.arrayContaining(['prompt', 'text', 'turn-ended']));
    expect(await transport.findArrival(await observe(), prompt, after)).toMatchObject({
      receipt: 'confirmed',
    });
    expect([...((await transports.terminal.listRunning?.(new Survey())) ?? [])]).toEqual([
      ['a', (await observe()).pid],
    ]);

    await transport.end(await observe());
    expect(await observe()).toMatchObject({ state: 'lost', isAlive: false });
  },
);

test("a host's conversation comes back as a change, and a prompt that it never had is safe to submit", async (context) => {
  const { context: store, transport, observe } = await start(context, 'acp');
  const observation = await observe();
  expect(observation.changes).toEqual({ conversation: { id: expect.any(String) } });
  expect((await loadRecord(store, 'a')).conversation).toBeUndefined();
  const prompt = { id: 'p', attemptId: 'p', text: 'never sent' };
  expect(await transport.findArrival(observation, prompt)).toMatchObject({ receipt: 'queued' });
  await expect(transport.answer(observation, 'allow')).rejects.toMatchObject({ code: 'NOT_WAITING' });
});
