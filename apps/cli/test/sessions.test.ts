import type { Receipt, Started } from '@slipway/sessions';
import {
  CLI,
  inTerminal,
  processesOf,
  recorded,
  RECORDER,
  run,
  scriptedTerminal,
  slipway,
  type Scratch,
} from '@slipway/testkit';
import { test } from 'vitest';
import { sessionHome } from './session-home.js';

// Asks first, as agents do in a new folder, and then records.
const ASKER = [
  'sh',
  '-c',
  'printf "Trust this folder? (y/n)"; read word; clear; exec "$@"',
  'sh',
  ...RECORDER,
];
const PREFERENCES = {
  agents: {
    rec: { command: RECORDER },
    asker: { command: ASKER },
    echo: { command: ['sh', '-c', 'echo "$*" >> ~/args', 'sh'] },
    claude: { command: scriptedTerminal() },
  },
};

const tmux = async (home: Scratch, ...args: string[]): Promise<string> =>
  (await run(home, ['tmux', '-S', home.path('.slipway/run/tmux.sock'), ...args])).stdout;

test.concurrent('a session is reached by several senders at once, and by exec, shell and attach', async (context) => {
  const { expect, home, cli, out } = sessionHome(context, PREFERENCES);
  await cli('start rec --name a --env OWN=1');
  const texts = ['-0\nline', '-1\nline', '-2\nline', '-3\nline'];
  const sent = await Promise.all(texts.map((input) => slipway(home, ['send', 'a', '-'], { input })));
  expect(sent.map(({ stdout }) => stdout)).toEqual(texts.map(() => 'pasted\n'));
  await expect.poll(() => recorded(home, 'a').sort()).toEqual(texts);
  expect(await cli('send a hi --wait')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('cannot read the replies of rec'),
  });

  expect(await cli('exec --session a --env MORE=2 printenv OWN MORE')).toMatchObject({
    stdout: '1\n2\n',
    stderr: '',
  });
  const shell = inTerminal(context, home, [...CLI, 'shell', 'a', '--env', 'MORE=3']);
  shell.type('echo "$OWN $MORE" > out; exit\n');
  await shell.exited;
  expect(home.read('out')).toBe('1 3\n');

  const sized = ['sh', '-c', 'stty rows 24 cols 80; exec "$@"', 'sh'];
  const terminal = inTerminal(context, home, [...sized, ...CLI, 'attach', 'a']);
  await expect.poll(terminal.screen).toMatch(/Ctrl-b and then d.*ready/s);
  terminal.type('\x02');
  await cli('ls');
  terminal.type('d');
  expect([await terminal.exited, await out('ls')]).toEqual([0, expect.stringContaining('running')]);
});

test.concurrent('at a dialog `wait` exits with 3, and a drainer delivers the queue after the answer', async (context) => {
  const { expect, home, cli, out, json } = sessionHome(context, PREFERENCES);
  expect(await out('start asker --name a')).toContain('a is waiting.');
  const { id } = await json<Receipt>('send a removed');
  await cli('send a expired --ttl 1ms');
  await cli('send a !ls --raw');
  await cli('queue rm a', id);
  expect(await json('queue ls')).toMatchObject({ queue: [{ session: 'a', text: '!ls' }] });
  expect((await cli('wait a')).exitCode).toBe(3);
  const drainers = () => processesOf(home.home).filter(({ argv }) => argv.includes('queue drain'));
  await expect.poll(drainers).not.toEqual([]);

  await cli('answer a yes');
  await expect.poll(() => recorded(home, 'a')).toEqual(['!ls']);
  await expect.poll(drainers, { interval: 100 }).toEqual([]);
  expect(await out('queue ls a --receipts')).toMatch(/failed.*\n.*failed.*\n.*pasted/);
});

test.concurrent('--ensure keeps the arguments without a bare --, and what does not run exits with 1', async (context) => {
  const { expect, home, cli } = sessionHome(context, PREFERENCES);
  await cli('start echo --name a -- --first');
  expect(await cli('start echo --name a --ensure')).toMatchObject({ exitCode: 1, stderr: '' });
  expect((await cli('start echo --name a --ensure --')).stderr).toContain('that a had: --first');
  expect(home.read('args')).toBe('--first\n--first\n\n');
  expect(await cli('send a hello --json')).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining('"receipt": "failed"'),
  });

  await tmux(home, 'kill-server');
  home.preferences({ ...PREFERENCES, 'agent-env-vars': { echo: [{ name: 'KEY', command: 'false' }] } });
  expect(await cli('restore')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('a: The command for KEY'),
  });
});

test.concurrent("an agent's terminal takes a first prompt and a compaction, and a draft in the way is named", async (context) => {
  const { expect, home, out, json } = sessionHome(context, PREFERENCES);
  expect(await json<Started>('start claude --name a --terminal --prompt first')).toMatchObject({
    session: { transport: 'terminal' },
    receipt: { receipt: 'confirmed' },
  });
  expect(await out('logs a')).toBe('> first\nre:first\n\n');
  expect(await out('compact a --then next')).toBe('confirmed\nconfirmed\n');
  await out('wait a');

  await tmux(home, 'send-keys', '-t', '=a:', 'mine', 'C-s', 'second');
  await expect.poll(() => tmux(home, 'capture-pane', '-p', '-t', '=a:')).toContain('❯ second');
  expect(await out('send a hello')).toMatch(/^queued .* half-typed draft/);
  expect(await out('ls')).toContain('half-typed draft');
});
