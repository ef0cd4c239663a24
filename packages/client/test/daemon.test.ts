import { need, recorded, scratch, scriptedAgent, slipway, startDaemon } from '@slipway/testkit';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { ClientError, createClient, operations } from '../src/index.js';

async function connect() {
  const home = scratch();
  home.preferences({
    agents: { scripted: { acp: scriptedAgent('records') } },
  });
  const { url, token } = await startDaemon(home);
  return { home, url, token, client: createClient({ socket: home.path('.slipway/run/daemon.sock') }) };
}

async function collect<T>(events: AsyncIterable<T>): Promise<T[]> {
  const all = [];
  for await (const event of events) all.push(event);
  return all;
}

test('calls, streams and refusals are the same over the socket, the port and a WebSocket', async () => {
  const { home, url, token, client: overSocket } = await connect();
  vi.stubGlobal('WebSocket', WebSocket);
  onTestFinished(() => void vi.unstubAllGlobals());
  const clients = [
    overSocket,
    createClient({ url: `${url}/`, token: `${token}\n` }),
    createClient({ url, token: () => token, webSocket: true }),
  ];

  for (const client of clients) {
    expect(await client.sessions.list()).toEqual({ sessions: [] });
    expect((await client.schedules.preview({ cron: '0 9 * * *', timeZone: 'Etc/GMT+1' })).times).toHaveLength(
      3,
    );
    expect(await client.sessions.history({ failed: true, limit: 1, session: undefined })).toMatchObject({
      turns: [],
    });
    expect((await collect(client.doctor.run({ ids: ['preferences'] }))).at(-1)?.type).toBe('done');
    await expect(collect(client.doctor.run({ ids: ['nothing'] }))).rejects.toMatchObject({
      code: 'UNKNOWN_CHECK',
    });
    await expect(client.sessions.status('a')).rejects.toMatchObject({
      status: 404,
      fix: { action: 'start-session' },
    });
    await expect(client.sessions.history({ limit: 0 })).rejects.toMatchObject({
      status: 400,
      issues: [{ path: ['limit'] }],
    });

    const leave = new AbortController();
    for await (const event of client.daemon.events({ signal: leave.signal }))
      if (event.type === 'sessions') leave.abort();
    await expect(client.sessions.list({ signal: leave.signal })).rejects.toBe(leave.signal.reason);
  }
  await expect(createClient({ url, token: 'wrong' }).daemon.status()).rejects.toMatchObject({ status: 401 });

  await slipway(home, ['daemon', 'stop']);
  for (const client of clients) {
    await expect(client.daemon.status()).rejects.toBeInstanceOf(ClientError);
    await expect(collect(client.daemon.events())).rejects.toMatchObject({ code: 'NO_ANSWER' });
  }
});

test('a session is started, asked and removed', async (context) => {
  need(context, 'tmux');
  const { home, client } = await connect();
  const { sessions } = client;
  const started = await sessions.start({ name: 'a', agent: 'scripted', approve: 'all' });
  // Parsing drops what a schema does not know.
  expect(operations.sessions.start.output.parse(started)).toEqual(started);
  expect(await sessions.ask('a', { text: 'env SLIPWAY_SESSION' })).toMatchObject({
    outcome: 'ended',
    text: 'a',
  });

  const slow = { text: 'split SLIPWAY_SESSION 1500', id: 'a/b ?' };
  await expect(sessions.ask('a', { ...slow, timeoutMs: 500 })).rejects.toMatchObject({
    code: 'TIMEOUT',
    promptId: slow.id,
  });
  expect(await sessions.ask('a', slow)).toMatchObject({ outcome: 'ended', receipt: { id: slow.id } });
  expect(recorded(home, 'a')).toEqual(['env SLIPWAY_SESSION', slow.text]);

  const history = await sessions.history({ session: 'a' });
  expect(operations.sessions.history.output.parse(history)).toEqual(history);
  await sessions.stop('a');
  await expect(sessions.interrupt('a')).rejects.toMatchObject({
    status: 409,
    fix: { action: 'restart-session', session: 'a' },
  });

  home.write('.slipway/state/sessions/a.json', '{ broken');
  await expect(sessions.remove('a')).rejects.toMatchObject({ code: 'CORRUPT', status: 409 });
  expect((await sessions.remove('a', { force: true })).setAside).not.toEqual([]);
});

test('a dropped prompt is read whole and sent again, and a conversation is read by its id', async (context) => {
  need(context, 'tmux');
  const { home, client } = await connect();
  const { sessions } = client;
  await sessions.start({ name: 'a', agent: 'scripted' });
  await sessions.ask('a', { text: 'the first' });
  const conversationId = (await sessions.history()).turns[0]?.conversationId;
  await expect(sessions.conversation('a', { conversationId: 'other' })).rejects.toMatchObject({
    status: 400,
  });
  const { events } = await sessions.conversation('a', { conversationId });
  expect(events).toContainEqual(expect.objectContaining({ type: 'prompt', text: 'the first' }));

  const long = { id: 'long/1', text: 'word '.repeat(200).trim() };
  const slow = { text: 'hang' };
  for (const prompt of [slow, slow, long]) await sessions.send('a', prompt);
  expect(await sessions.interrupt('a', { keepQueue: true })).toEqual({ interrupted: true, dropped: [] });
  expect((await sessions.unqueue('a', long.id)).dropped).toMatchObject([long]);
  expect((await sessions.history({ session: 'a', id: long.id })).turns).toMatchObject([long]);
  expect((await sessions.resend('a', { ids: [long.id] })).receipts).toMatchObject([{ receipt: 'queued' }]);
  await expect.poll(() => recorded(home, 'a').filter((text) => text === slow.text)).toHaveLength(2);
  await sessions.interrupt('a', { keepQueue: true });
  await expect.poll(() => recorded(home, 'a').at(-1)).toBe(long.text);

  const waiting = sessions.ask('a', { ...slow, id: 'cut' }).catch((error: unknown) => error);
  await expect.poll(() => recorded(home, 'a').at(-1)).toBe(slow.text);
  await slipway(home, ['daemon', 'stop']);
  expect(await waiting).toMatchObject({ code: 'NO_ANSWER', promptId: 'cut' });
});
