import { connectHomes, scratch } from '@slipway/testkit';
import { expect, test } from 'vitest';
import { askAll, readAnswer } from '../src/index.js';
import { hostOf, setUpHost } from './host.js';

const parse = (json: unknown) => json;

test('each host has its own answer or its own error', async (context) => {
  const { here, self, options, addHost } = await setUpHost(context);
  const odd = scratch();
  odd.script('.slipway/bin/slipway', 'echo "{]"');
  await connectHomes(context, here, 'odd', odd);
  addHost('down', 'Port 1');
  const hosts = ['odd', 'far', 'down'].map(hostOf);
  expect(
    await askAll(hosts, { args: ['echo', '[1]'] }, { ...options, self, parse, timeoutMs: 30_000 }),
  ).toMatchObject([
    { name: 'local', reachable: true, answer: [1] },
    { name: 'odd', reachable: false, error: 'odd did not answer as Slipway does' },
    { name: 'far', reachable: true, version: '9.9.9', answer: [1] },
    { name: 'down', reachable: false, error: expect.stringContaining('no route') },
  ]);
});

test.for([{ timeoutMs: 500 }, { timeoutMs: 30_000, contactTimeoutMs: 500 }])(
  'a host that hangs is given up with %j',
  async (limits, context) => {
    const { far, there, options } = await setUpHost(context);
    there.script('.slipway/bin/slipway', 'sleep 600');
    expect(await askAll([far], { args: [] }, { ...options, ...limits, parse })).toMatchObject([
      { reachable: false, error: 'far did not answer within 0.5 s' },
    ]);
  },
);

test("an answer that is no JSON gives the host's own error, or else the advice to install", () => {
  const read = (stderr: string) => () =>
    readAnswer(hostOf('far'), { stdout: '', stderr, exitCode: 1, signal: null }, parse);
  expect(read('slipway: error: No luck\n  Try again.')).toThrow(
    expect.objectContaining({ code: 'FAILED', message: 'On far: No luck', hint: 'Try again.' }),
  );
  expect(read('')).toThrow(
    expect.objectContaining({
      code: 'BAD_ANSWER',
      hint: '`slipway hosts install far` puts this build there.',
    }),
  );
});
