import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { needSshTerminal, processesOf, shellHome, SHELLS } from '@slipway/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { captureOnHost, findFreePort, forwardPort, runInTerminal } from '../src/index.js';
import { setUpHost } from './host.js';

const ODD = [
  '',
  'a b',
  "it's",
  '"$HOME"',
  '`id`;$(id)',
  '!!',
  '\\n',
  'line\nend',
  '*',
  '-x',
  '--host',
  'é\x1e',
];

test.for(SHELLS.map(({ name }) => name))(
  'arguments, streams and the exit code are exact under %s',
  async (shell, context) => {
    const { far, options } = await setUpHost(context, shellHome(context, shell));
    const args = ['sh', '-c', 'printf "<%s>" "$@"; cat; echo oops >&2; exit 255', 'sh', ...ODD];
    expect(await captureOnHost(far, { args }, { stdin: Buffer.from('in\0put') }, options)).toEqual({
      stdout: `${ODD.map((word) => `<${word}>`).join('')}in\0put`,
      stderr: 'oops\n',
      exitCode: 255,
      signal: null,
    });
  },
);

test('what start-up files print is left out, a connection is shared, and ssh gets no row and no argument', async (context) => {
  const there = shellHome(context, 'zsh', {
    '.zshenv': 'printf "hello {"; echo noise >&2; trap "echo bye" EXIT',
  });
  const { far, here, options, sshd } = await setUpHost(context, there);
  here.write('ssh-bin/ssh', here.read('ssh-bin/ssh').replace('echo "$@"', 'echo "$@" $ROW'));
  const env = { ...options.env, SLIPWAY_ROW_NAMES: 'ROW', ROW: 'made-up-row' };
  for (const word of ['made-up-one', 'made-up-two'])
    expect(await captureOnHost(far, { args: ['echo', word] }, {}, { ...options, env })).toMatchObject({
      stdout: `${word}\n`,
      stderr: '',
    });
  expect(sshd.log().match(/Accepted publickey/g)).toHaveLength(1);
  expect(here.read('ssh-argv')).not.toMatch(/made-up|StrictHost|Forward| -A/);
});

test.for(['abort', 'cut'] as const)('after %s, nothing runs on the host', async (how, context) => {
  const { far, there, self, options, cut } = await setUpHost(context);
  // What was printed before the command began is not the cause of its end.
  there.script('.slipway/bin/slipway', `echo 'agent: Connection refused' >&2; exec ${self.join(' ')} "$@"`);
  const running = (word: string) => processesOf(there.home).filter(({ argv }) => argv.includes(word));
  const stop = new AbortController();
  const args = ['sh', '-c', 'trap "" TERM; sleep 777 & sleep 777'];
  const command = captureOnHost(far, { args }, {}, { ...options, signal: stop.signal });
  await expect.poll(() => running('sleep 777').length).toBe(3);
  if (how === 'cut') cut();
  else stop.abort();
  await expect(command).rejects.toMatchObject(
    how === 'cut' ? { code: 'CONNECTION_LOST' } : { name: 'AbortError' },
  );
  await expect.poll(() => [...running('sleep 777'), ...running('hosts serve')]).toEqual([]);
});

test('a command can have a terminal', async (context) => {
  needSshTerminal(context);
  const { far, options } = await setUpHost(context);
  expect(await runInTerminal(far, { args: ['sh', '-c', 'test -t 0 && exit 7'] }, options)).toMatchObject({
    exitCode: 7,
  });
});

test('a port is forwarded until the signal aborts', async (context) => {
  const { far, options } = await setUpHost(context);
  const server = createServer((_, response) => response.end('hello')).listen(0, '127.0.0.1');
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, 'listening');
  const ports = { here: await findFreePort(), there: (server.address() as AddressInfo).port };
  const get = async () => (await fetch(`http://127.0.0.1:${ports.here}`)).text();
  const stop = new AbortController();
  let answer = '';
  async function onReady(): Promise<void> {
    answer = await get();
    stop.abort();
  }
  await expect(
    forwardPort(far, { ...ports, onReady }, { ...options, signal: stop.signal }),
  ).rejects.toMatchObject({ name: 'AbortError' });
  expect(answer).toBe('hello');
  await expect(get()).rejects.toThrow('fetch failed');
});
