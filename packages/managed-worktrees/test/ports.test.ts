import { once } from 'node:events';
import { createServer } from 'node:net';
import { scratch } from '@slipway/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { reservePorts } from '../src/index.js';

test('a block that is reserved, stored or partly in use goes to nobody else', async () => {
  const home = scratch();
  const options = { file: home.path('ports.json'), seed: home.home };
  const ports = await Promise.all(['a', 'b', 'c'].map((name) => reservePorts(name, options)));
  expect(new Set(ports).size).toBe(3);

  const server = createServer().listen(ports[0]! + 9, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const listTaken = async () => [ports[1]!, ports[2]!];
  expect(ports).not.toContain(
    await reservePorts('d', { ...options, file: home.path('new.json'), listTaken }),
  );
});
