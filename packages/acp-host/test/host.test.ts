import { appendFileSync, rmSync, statSync } from 'node:fs';
import { run, scratch, scriptedAgent, type Scratch } from '@slipway/testkit';
import { readEvents } from '@slipway/transcripts';
import { expect, test } from 'vitest';
import {
  blankSealed,
  unseal,
  connectHost,
  planHost,
  readDelivery,
  readStartFailure,
  type HostOptions,
} from '../src/index.js';

async function startHost(home: Scratch, options: Partial<HostOptions> = {}) {
  const [socket, journal] = [home.path('run/socket'), home.path('journal')];
  const { argv, env } = await planHost({ argv: scriptedAgent(), env: home.env, socket, journal, ...options });
  const client = connectHost(socket);
  return {
    child: run(home, argv, { env }),
    client,
    journal,
    idle: () => expect.poll(client.status).toMatchObject({ turn: 'idle' }),
    events: async () => (await readEvents(journal, 'journal')).events,
  };
}

test("the agent gets exactly the given environment, and Node's options do not reach the host", async () => {
  const home = scratch();
  const env = { ...home.env, NODE_OPTIONS: '--require /missing' };
  await (
    await startHost(home, { argv: ['sh', '-c', 'env > seen'], env })
  ).child;
  expect(home.read('seen').trim().split('\n').sort()).toEqual(
    Object.entries({ ...env, PWD: home.home })
      .map((pair) => pair.join('='))
      .sort(),
  );
});

test('it takes one prompt at a time, and the same one once, on a private socket', async () => {
  const home = scratch();
  const { client, journal, idle, events } = await startHost(home);
  await idle();
  const offset = await client.prompt('a', 'silent');
  expect([await client.prompt('a', 'silent'), await readDelivery(journal, 'a')]).toEqual([
    offset,
    { state: 'open', offset },
  ]);
  await expect(client.prompt('b', 'hello')).rejects.toMatchObject({ code: 'BUSY' });
  expect([await client.cancel(), await client.cancel()]).toEqual([true, false]);
  expect(await events()).toMatchObject([{ type: 'prompt', id: 'a' }, { type: 'interrupted' }]);
  expect(statSync(home.path('run/socket')).mode & 0o777).toBe(0o600);
});

test('the next host closes the turn and the half line of one that was killed', async () => {
  const home = scratch();
  const first = await startHost(home);
  await first.idle();
  await first.client.prompt('a', 'silent');
  first.child.kill('SIGKILL');
  await first.child;
  appendFileSync(first.journal, '{"type":"te');
  const second = await startHost(home, { conversationId: 's1' });
  await second.idle();
  expect(await second.events()).toMatchObject([
    { type: 'prompt' },
    { type: 'error' },
    { type: 'turn-ended' },
  ]);
  expect(await readDelivery(first.journal, 'a')).toMatchObject({ state: 'unanswered' });
});

test('an agent that hangs at its handshake is given up, with the cause', async () => {
  const { child, journal } = await startHost(scratch(), { argv: scriptedAgent('mute'), startTimeoutMs: 300 });
  expect((await child).exitCode).toBe(1);
  expect(await readStartFailure(journal, 0)).toMatchObject({
    code: 'TIMEOUT',
    message: expect.stringContaining('initialize'),
  });
});

test('a secret is in the journal only sealed, and opens for whoever has it', async () => {
  const home = scratch();
  const { client, idle, events } = await startHost(home, { env: { ...home.env, API_KEY: 'made-up-key' } });
  await idle();
  await client.prompt('a', 'it is made-\nup-key.');
  await idle();
  const { text } = (await events()).find((event) => event.type === 'text')!;
  expect([
    blankSealed(unseal(text, ['another'])),
    unseal(text, ['made-up-key']),
    await client.reveal(text),
  ]).toEqual(['it is [redacted].', 'it is made-\nup-key.', 'it is made-\nup-key.']);
  expect(home.filesHolding('up-key')).toEqual([]);
});

test('it listens again when its socket has been removed', async () => {
  const home = scratch();
  const { idle } = await startHost(home);
  await idle();
  rmSync(home.path('run'), { recursive: true });
  await idle();
  expect(statSync(home.path('run/socket')).mode & 0o777).toBe(0o600);
});

test("a tool's input is cut at its limit, and the journal says so", async () => {
  const { client, idle, events } = await startHost(scratch(), { approve: 'all' });
  await idle();
  await client.prompt('a', 'ask execute 100000');
  await expect.poll(async () => (await events()).at(-1)?.type).toBe('turn-ended');
  const tools = (await events()).flatMap((event) => (event.type === 'tool' ? [event.text] : []));
  expect(tools).toEqual([expect.stringMatching(/^echo x+\n\[\d+ more characters are not recorded]$/)]);
});
