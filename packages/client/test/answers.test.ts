import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import { scratch } from '@slipway/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { createClient } from '../src/index.js';

async function answering(answer: (response: ServerResponse) => void) {
  const socket = scratch().path('socket');
  const server = createServer((_, response) => answer(response)).listen(socket);
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, 'listening');
  return createClient({ socket });
}

test("a newer daemon's words and fields pass, and its new events are skipped", async () => {
  const notice = { type: 'notice', notice: { type: 'new', session: 'ä', message: '', more: 1 } };
  const bytes = Buffer.from(`data: {"type":"new"}\n\ndata: ${JSON.stringify(notice)}\n\n`);
  const client = await answering((response) => {
    for (const byte of bytes) response.write(Buffer.of(byte));
    response.end();
  });
  const events = [];
  for await (const event of client.daemon.events()) events.push(event);
  expect(events).toEqual([notice]);
});

test.for(['<html>', '{"sessions":7}'])('%s is no answer to a list', async (body) => {
  const client = await answering((response) => response.end(body));
  await expect(client.sessions.list()).rejects.toMatchObject({ code: 'BAD_ANSWER' });
});

test('a stream that falls silent, or ends before its reply, is no answer', async () => {
  const silent = await answering((response) => response.write('{"type":"ping"}\n'));
  const ended = await answering((response) => response.end('{"type":"ping"}\n'));
  for (const { sessions } of [silent, ended])
    await expect(sessions.ask('a', { text: 'x' }, { silenceMs: 100 })).rejects.toMatchObject({
      code: 'NO_ANSWER',
      promptId: expect.any(String),
    });
});

test.for(['', '.', '..'])('"%s" in a path cannot lead to another route', async (id) => {
  const client = await answering((response) => response.end('{"dropped":[]}'));
  await expect(client.sessions.unqueue('a', id)).rejects.toMatchObject({ code: 'INVALID_INPUT' });
});
