import { inTerminal, processesOf, recorded, scriptedAgent } from '@slipway/testkit';
import { refusalOf, test, type Open } from '../real-sessions.js';

const SECRET = 'made-up-secret-7f3a';

const setUp = (open: Open, ...quirks: string[]) =>
  open({
    agents: {
      mine: { acp: scriptedAgent('records', ...quirks) },
      gone: { acp: ['sh', '-c', 'echo no licence >&2; exit 7'] },
    },
    'agent-env-vars': { mine: [{ name: 'API_KEY', value: SECRET }] },
  });

test('an agent that ignores an interrupt is replaced', async ({ expect, open }) => {
  const { sessions, start, reply } = setUp(open);
  await start('mine');
  await sessions.send('a', 'deaf');
  expect(await sessions.interrupt('a')).toMatchObject({ interrupted: true });
  expect(await reply('hello')).toBe('hello');
});

test('`now` and `raw` are refused by name, and a stop ends all that the agent started', async ({
  expect,
  open,
}) => {
  const { home, sessions, start, reply } = setUp(open, 'children');
  await start('mine');
  for (const option of ['now', 'raw'])
    expect(await refusalOf(sessions.send('a', 'hello', { [option]: true }))).toMatch(
      new RegExp(`cannot.*Nothing was sent.*--${option}`, 's'),
    );
  expect(await reply('serve')).toBe('serving');
  await sessions.stop('a');
  await expect.poll(() => processesOf(home.home)).toEqual([]);
});

test('a prompt is confirmed only by an answer, and is sent once', async ({ expect, open }) => {
  const { home, sessions, start, status, receipts } = setUp(open);
  const { pid } = (await start('mine')).session;
  for (const _ of [1, 2])
    expect((await sessions.send('a', 'hello', { id: 'one' })).receipt).toBe('confirmed');
  expect((await sessions.send('a', 'silent', { timeoutMs: 1 })).receipt).toBe('pasted');
  expect((await sessions.send('a', 'next')).receipt).toBe('queued');
  process.kill(pid!, 'SIGKILL');
  await expect.poll(status).toMatchObject({ state: 'exited' });
  await sessions.restore('a');
  await sessions.wait('a');
  expect(await receipts()).toEqual(['confirmed', 'unconfirmed', 'confirmed']);
  expect(recorded(home, 'a')).toEqual(['hello', 'silent', 'next']);
});

test('a reply has its late text and its messages, and no notice', async ({ expect, open }) => {
  const { start, reply, messages } = setUp(open);
  await start('mine');
  expect([await reply('late'), await reply('parts')]).toEqual(['early and late', 'One.\n\nTwo.']);
  expect(await messages()).toContain('notice: A remark');
});

test('the settings of a start hold after a restart, and no value is stored', async ({ expect, open }) => {
  const { home, sessions, start, reply } = setUp(open);
  await start('mine', { model: 'large', effort: 'high', approve: 'reads' });
  expect(await reply('env API_KEY')).toBe('[redacted]');
  await sessions.restart('a');
  expect(JSON.parse(await reply('state'))).toMatchObject({
    model: 'large',
    thought_level: 'high',
    mode: 'default',
  });
  expect([await reply('ask read'), await reply('ask execute')]).toEqual(['allow_once', 'reject_once']);
  expect(home.filesHolding(SECRET)).toEqual(['.slipway/preferences.json']);
});

test('a request to execute or to edit waits, with all that it would do', async ({ expect, open }) => {
  const { sessions, start } = setUp(open);
  await start('mine');
  const wholes = { execute: `echo ${'x'.repeat(7000)}; the end`, edit: `-old\n+${'x'.repeat(7000)}` };
  for (const [kind, whole] of Object.entries(wholes)) {
    expect((await sessions.ask('a', `ask ${kind} 7000`)).dialog?.text).toContain(whole);
    expect(await sessions.answer('a', 'allow')).toBe('allow_once');
    expect(await refusalOf(sessions.answer('a', 'allow'))).toContain('is not waiting');
  }
});

test('replayed history is not logged again', async ({ expect, open }) => {
  const { sessions, start, reply, messages } = setUp(open, 'legacy');
  await start('mine');
  expect(await sessions.ask('a', 'crash')).toMatchObject({
    outcome: 'crashed',
    error: expect.stringContaining('boom with [redacted]'),
  });
  await sessions.restart('a');
  expect(await reply('hello')).toBe('hello');
  expect((await messages()).join()).not.toContain('earlier');
});

test.for(['forgets', 'cannot-resume'])(
  'an agent that %s gets a new conversation, and the old id is kept',
  async (quirk, { expect, open }) => {
    const { sessions, start, reply, status } = setUp(open, quirk);
    await start('mine');
    await reply('hello');
    const { conversationId } = await status();
    expect(await sessions.restart('a')).toMatchObject({
      session: { state: 'running', lostConversationIds: [conversationId] },
      warnings: [{ code: 'NOT_RESUMED', message: expect.stringContaining(conversationId!) }],
    });
  },
);

test.for([
  { agent: 'mine', quirk: 'logged-out', cause: 'slipway login mine' },
  { agent: 'mine', model: 'vast', cause: 'has no model "vast"' },
  { agent: 'gone', cause: 'no licence' },
])(
  'a start that fails says $cause, and leaves nothing',
  async ({ agent, quirk = '', model, cause }, { expect, open }) => {
    const { start, states } = setUp(open, quirk);
    expect(await refusalOf(start(agent, { model }))).toContain(cause);
    expect(await states()).toBe('');
  },
);

test('an attached terminal shows the conversation, and takes prompts and answers', async ({
  expect,
  open,
  skip,
}) => {
  const { home, connect, start, reply, messages } = setUp(open);
  await start('mine');
  await reply('from outside');
  const { command, args, env } = await connect({ env: { ...home.env, TERM: 'xterm-256color' } }).planAttach(
    'a',
  );
  const terminal = inTerminal({ skip }, home, [command, ...args], { env });
  await expect.poll(terminal.screen).toContain('from outside');
  terminal.type('ask edit\r');
  await expect.poll(terminal.screen).toContain('allow, deny or a number');
  terminal.type('deny\r');
  await expect
    .poll(async () => (await messages()).join('\n'))
    .toMatch(/prompt: ask edit\n.*text: reject_once$/s);
  terminal.type('\x02d');
  expect(await terminal.exited).toBe(0);
});

test('a dropped prompt is sent again whole, and its conversation can be read after a fresh one', async ({
  expect,
  open,
}) => {
  const { sessions, start, messages } = setUp(open, 'forgets');
  await start('mine');
  const long = `${'word '.repeat(400)}last`;
  await sessions.send('a', 'hang');
  const { id } = await sessions.send('a', long);
  await sessions.interrupt('a');
  expect((await sessions.history({ session: 'a', id })).turns).toMatchObject([{ text: long }]);
  expect(await sessions.resend('a', { failed: true, since: '90' })).toMatchObject([{ receipt: 'queued' }]);
  await sessions.wait('a');
  await sessions.restart('a', { fresh: true });
  const { conversationId } = (await sessions.history()).turns.at(-1)!;
  expect(await messages({ conversationId })).toContain(`prompt: ${long}`);
  expect(await messages()).toEqual([]);
});

test('a queue goes on by itself after its drainer is killed, and the drainer then ends', async ({
  expect,
  open,
}) => {
  const { home, sessions, connect, start } = setUp(open);
  await start('mine');
  await sessions.ask('a', 'ask execute');
  await connect({ drainCommand: undefined }).send('a', 'behind it');
  const drainers = () => processesOf(home.home).filter(({ argv }) => argv.includes('drainer'));
  await expect.poll(drainers).not.toEqual([]);
  for (const { pid } of drainers()) process.kill(pid, 'SIGKILL');
  await connect({ drainCommand: ['true'] }).answer('a', 'allow');
  await expect.poll(() => recorded(home, 'a')).toContain('behind it');
  await expect.poll(drainers, { interval: 100 }).toEqual([]);
});

test('a prompt that a frozen agent never read is not confirmed, and a wait that gives up has its id', async ({
  expect,
  open,
}) => {
  const { home, sessions, start, receipts } = setUp(open);
  await start('mine');
  const agents = processesOf(home.home).filter(({ argv }) => argv.includes('scripted-agent'));
  for (const { pid } of agents) process.kill(pid, 'SIGSTOP');
  await expect(sessions.ask('a', 'hello', { id: 'x', timeoutMs: 300 })).rejects.toMatchObject({
    code: 'TIMEOUT',
    receipt: { id: 'x' },
  });
  for (const { pid } of agents) process.kill(pid, 'SIGKILL');
  await expect
    .poll(() => sessions.history())
    .toMatchObject({ turns: [{ receipt: 'unconfirmed', outcome: 'crashed' }] });
  expect(await receipts()).toEqual(['unconfirmed']);
});

test('a supervisor restarts one after a crash, and its schedule fires', async ({ expect, open }) => {
  const { sessions, start, status, supervise, messages } = setUp(open);
  expect((await start('mine')).session.transport).toBe('acp');
  supervise();
  await sessions.send('a', 'crash');
  await expect.poll(status, { interval: 200 }).toMatchObject({ state: 'running', restarts: 1 });
  await sessions.schedules.add({ name: 'tick', session: 'a', cron: '@daily', text: 'parts' });
  expect(await sessions.schedules.run('tick')).toMatchObject({ last: { receipt: 'confirmed' } });
  await expect.poll(messages).toContain('notice: A remark');
});
